package cli_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"pag/engine/ir"
	"pag/internal/cli"
	"pag/internal/load"
	"pag/internal/testenv"
)

func TestConformance(t *testing.T) {
	for _, c := range testenv.Cases(t) {
		t.Run(c.Name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			var stdout, stderr strings.Builder
			args := slices.Concat([]string{"run"}, c.Flags, []string{c.Game})
			if status := cli.Main(args, strings.NewReader(c.Input), &stdout, &stderr); status != 0 {
				t.Fatalf("exit status %d: %s", status, &stderr)
			}
			if diff := cmp.Diff(c.Comparable(c.Want), c.Comparable(stdout.String())); diff != "" {
				t.Errorf("-want +got:\n%.2000s", diff)
			}
			if err := ir.Validate(load.File(c.Game, load.Options{}).Game); err != nil {
				t.Error(err)
			}
		})
	}
}
