// Package examples holds no code, only the test that the example games can be won.
package examples

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pag/internal/cli"
	"pag/internal/load"
	"pag/internal/testenv"
)

var endings = map[string]string{
	"futile.adv": "FANTASTIC!! You've won",
	"game.sce":   "Has ganado.\nTienes 100 puntos de 100.",
}

func TestWalkthroughsWinWhateverTheDice(t *testing.T) {
	for game, ending := range endings {
		walkthrough := testenv.ReadFile(t, strings.TrimSuffix(game, filepath.Ext(game))+".walkthrough")
		for _, dice := range []string{"--dice=low", "--dice=high", "--seed=1"} {
			t.Run(fmt.Sprint(game, " ", dice), func(t *testing.T) {
				var output strings.Builder
				status := cli.Main([]string{"run", dice, game}, strings.NewReader(walkthrough), &output, &output)
				if status != 0 || !strings.Contains(output.String(), ending) {
					t.Errorf("status %d, and no %q in:\n%s", status, ending, &output)
				}
			})
		}
	}
}

func TestExamplesLoadWithoutWarnings(t *testing.T) {
	for game := range endings {
		if faults := load.File(game, load.Options{}).Diagnostics.String(); faults != "" {
			t.Error(faults)
		}
	}
}

func TestRecordingsPass(t *testing.T) {
	for game := range endings {
		var output strings.Builder
		if status := cli.Main([]string{"test", game}, nil, &output, &output); status != 0 {
			t.Error(output.String())
		}
	}
}
