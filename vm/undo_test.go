package vm_test

import (
	"strings"
	"testing"

	"pag/internal/load"
	"pag/vm/glue"
)

func TestUndoIsTheEngines(t *testing.T) {
	// Looking must put back the roll, leave out the clear and stop at the key.
	const description = "/PRO 1\n_ _ RANDOM 102\n PRINT 102\n CLS\n ANYKEY\n/PRO 2"
	scripts := map[string]string{
		"nothing to undo": "/undo; count; ; /UNDO; /undo; count",
		"as far as it goes": strings.Repeat("count; roll; ", glue.UndoDepth) +
			strings.Repeat("/undo; ", glue.UndoDepth) + "roll",
		"several at once":    "count; get lamp; north; count;   /deshacer 3; get lamp; /undo 99; count",
		"at the last answer": "count; get caña; die; /undo; get caña; count",
		"after a new game":   "count; get lamp; die; yes; count; /undo; /undo; count; get lamp",
		"a restored state": "count; keep; count; keep; /undo; back; count; /undo 2; " +
			"count; save; a; count; load; a; /undo; count",
		"a restart": "roll; count; keep; get lamp; north; /restart; roll; back; count; /undo 4; count; back; " +
			"die; /reiniciar; get lamp",
		"a look": "roll; /look; roll; north; /mirar; /undo; /1",
	}
	for name, script := range scripts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, superglus := range []bool{false, true} {
				game := sceGame{superglus: superglus, processes: description}
				trial{game: game.load(t), input: lines(script)}.compare(t)
			}
		})
	}
}

func TestTheRoomViewIsRepeatedAsOnTheEngine(t *testing.T) {
	game := loaded(t, load.Text("game.adv", "Verb wait win; Room cell 'cell'; Rule wait: => 'Zzz'; win: => Win;"))
	c := trial{game: game, input: lines("/undo; wait; /undo; /look; ; win; /undo; save game; a; load game; a; /restart")}
	c.compare(t)

	p := c.start(t)
	if shown := p.line("/help") + p.line("/save") + p.answer("file", "whole"); strings.Contains(shown, "cell") {
		t.Errorf("the view was repeated in %q", shown)
	}
	p.line("/load")
	wantText(t, p.answer("file", "whole"), "Loaded.", "cell")
}

func TestUndoStopsAtTheOldestLineThatIsKept(t *testing.T) {
	p := trial{game: sceGame{}.load(t)}.start(t)
	for range glue.UndoDepth + 5 {
		p.line("count")
	}
	wantText(t, p.line("/undo 1000"), "Turns undone: 32.", "Yard.")
	wantText(t, p.line("/undo"), "nothing to undo")
	wantText(t, p.line("count"), "count\n6<")
}

func TestOtherSlashCommands(t *testing.T) {
	p := trial{game: sceGame{}.load(t)}.start(t)
	wantText(t, p.line("/help"), "/undo", "/quit")
	wantText(t, p.line("die"), "<13>")
	wantText(t, p.line("/nothing"), "no such command")
	wantText(t, p.line("/save"), "Answer the question first.")
	if p.line("/quit"); p.waitsFor() != "nothing" {
		t.Errorf("after /quit the story waits for a %s", p.waitsFor())
	}
}
