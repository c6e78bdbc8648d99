package vm_test

import (
	"flag"
	"testing"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/load"
	"pag/internal/testenv"
)

// playOptions reads a case's flags.
func playOptions(t *testing.T, args []string) engine.Options {
	t.Helper()
	flags := flag.NewFlagSet("case", flag.ContinueOnError)
	seed, dice, name := flags.Int("seed", 1, ""), flags.String("dice", "", ""), flags.String("name", "", "")
	if err := flags.Parse(args); err != nil {
		t.Fatal(err)
	}
	modes := map[string]ir.DiceMode{"low": ir.DiceLow, "high": ir.DiceHigh}
	return engine.Options{Seed: int32(*seed), Dice: modes[*dice], Name: *name}
}

func TestSharedCasesPlayTheSame(t *testing.T) {
	testenv.Program(t, "emglken")
	for _, c := range testenv.Cases(t) {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			game := loaded(t, load.File(c.Game, load.Options{}))
			trial{game: game, options: playOptions(t, c.Flags), input: c.Input}.compare(t)
		})
	}
}
