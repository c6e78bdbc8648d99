package gamegen_test

import (
	"reflect"
	"testing"

	"pag/engine/ir"
	"pag/internal/gamegen"
	"pag/internal/load"
)

func TestGamesAreValid(t *testing.T) {
	for _, dialect := range gamegen.Dialects {
		dialects := map[string]bool{}
		for seed := range uint64(40) {
			game := gamegen.New(dialect, seed, 0)
			result := load.Text(game.Name, game.Source)
			if err := result.Err(); err != nil {
				t.Fatal(err)
			}
			if err := ir.Validate(result.Game); err != nil {
				t.Fatalf("%s: %v", game.Name, err)
			}
			dialects[result.Game.Dialect] = true
		}
		if len(dialects) != 1 {
			t.Errorf("the %s games were read as %v", dialect, dialects)
		}
	}
}

func TestTheSeedDecides(t *testing.T) {
	for _, dialect := range gamegen.Dialects {
		game := gamegen.New(dialect, 1, 20)
		if !reflect.DeepEqual(game, gamegen.New(dialect, 1, 20)) {
			t.Errorf("one seed gave two %s games", dialect)
		}
		if other := gamegen.New(dialect, 2, 20); game.Source == other.Source || game.Input() == other.Input() {
			t.Errorf("two seeds gave the same %s game or commands", dialect)
		}
	}
}
