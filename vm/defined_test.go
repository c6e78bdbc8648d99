package vm_test

import (
	"fmt"
	"strings"
	"testing"

	"pag/internal/load"
)

// TestDefinedResults does, on both back ends, the things that crashed the older systems.
func TestDefinedResults(t *testing.T) {
	start := "/CTL\n_\n/VOC\nGO 20 verb\n/STX\n"
	for number := range 61 {
		start += fmt.Sprintf("/%d\n", number)
	}
	start += "/MTX\n/0\n/OTX\n/0\nA bag\n/LTX\n/0\nYard.\n/CON\n/0\n/OBJ\n"
	classic := "/0 0 2 Y _ _ _"
	superglus := "/0 0 2 _ _ 001" + strings.Repeat("0", 29) + " " + strings.Repeat("0", 32)
	for _, test := range []struct{ object, condacts, want string }{
		{classic, "WEIGH 0 60", "18"},
		{superglus, "WEIGH 0 60", "2"},
		{superglus, "LET 60 7 DIV 60 0 MOD 60 0", "7"},
		{superglus, "LET 61 999 LET 60 7 LET @61 5 COPYFF @61 60 MES @61 PROCESS @61", "0"},
		{superglus, "LET 61 999 CREATE @61 COPYOF @61 60", "252"},
	} {
		text := start + test.object + "\n/PRO 0\nGO _ " + test.condacts + "\n PRINT 60\n DONE\n/PRO 1\n/PRO 2\n"
		play := trial{game: loaded(t, load.Text("game.sce", text)), input: "go\n"}
		wantText(t, play.compare(t), test.want)
	}
}
