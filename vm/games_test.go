package vm_test

import (
	"fmt"
	"strings"
	"testing"

	"pag/engine/ir"
	"pag/internal/load"
)

// sceGame is a small game around some process tables, which start in process 0. System message n is "<n>".
type sceGame struct {
	superglus bool
	settings  string
	// hall adds a third location, which makes it another game with the same objects.
	hall      bool
	processes string
}

func (g sceGame) load(t testing.TB) *ir.Game {
	t.Helper()
	var text strings.Builder
	fmt.Fprintf(&text, "/CTL\n_\n%s\n/VOC\nNORTH 1 noun\nLAMP 50 noun\nCAÑA 51 noun\n", g.settings)
	for i, verb := range strings.Fields("GET COUNT ROLL DIE SAVE LOAD KEEP BACK ONE TWO THREE FOUR FIVE SIX") {
		fmt.Fprintf(&text, "%s %d verb\n", verb, 20+i)
	}
	text.WriteString("/STX\n")
	for i := range 66 {
		message := map[int]string{30: "Y", 31: "N"}[i]
		if message == "" {
			message = fmt.Sprintf("<%d>", i)
		}
		fmt.Fprintf(&text, "/%d\n%s\n", i, message)
	}
	text.WriteString("/MTX\n/0\nplain\n/1\nloud\n/2\n*\n/OTX\n/0\nA lamp\n/1\nuna caña\n/LTX\n/0\nYard.\n/1\nShed.\n")
	connections := "/CON\n/0\nNORTH 1\n/1\n"
	if g.hall {
		connections = "/2\nHall.\n" + connections + "NORTH 2\n/2\n"
	}
	objects := "/OBJ\n/0 0 1 _ _ LAMP _\n/1 0 1 _ _ CAÑA _\n"
	if g.superglus {
		objects = strings.ReplaceAll(objects, "1 _ _", "1")
	}
	text.WriteString(connections + objects + "/PRO 0\n" + commonRules + g.processes + "\n")
	if !strings.Contains(g.processes, "/PRO 1") {
		text.WriteString("/PRO 1\n/PRO 2\n")
	}
	return loaded(t, load.Text("game.sce", text.String()))
}

const commonRules = `GET _ AUTOG
 DONE
COUNT _ PLUS 100 1
 PRINT 100
 DONE
ROLL _ RANDOM 101
 PRINT 101
 DONE
DIE _ END
SAVE _ SAVE
LOAD _ LOAD
KEEP _ RAMSAVE
 DONE
BACK _ RAMLOAD 255
 DONE
`

// lines joins commands that are written with semicolons between them.
func lines(commands string) string { return strings.ReplaceAll(commands, "; ", "\n") + "\n" }
