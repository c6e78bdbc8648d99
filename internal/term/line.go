package term

import (
	"slices"
	"strings"
	"syscall"

	"github.com/peterh/liner"

	"pag/engine/ir"
	"pag/internal/session"
)

// editor lets the player write one line, after the prompt on the screen's unfinished row.
type editor interface {
	// press hands it a key, which is none of Enter, Ctrl-C, Ctrl-D and Ctrl-Z.
	press(key)
	// close returns what was written, and leaves the cursor at the start of an empty row. It reports whether it has
	// erased the prompt and the text; if not, they stand on the row above. Only a resumable draft has a cursor.
	close(resumable bool) (written draft, erased bool)
}

// draft is a line that has not been entered. The cursor counts characters.
type draft struct {
	text   string
	cursor int
}

// line is the state of line input. It outlasts a wait, because a tick ends that while the player goes on typing.
type line struct {
	editor editor // nil unless one is open
	want   session.Want
	clock  session.Clock
	drafts map[session.Want]draft
	// prompt is the row that the game's output displaced from a wait that may be resumed.
	prompt  []cell
	history []string
	// run counts the characters since the last editing key, so that an endless paste can be cut short.
	run int
	// spent has the letters that have ended pauses since the last line. They may have been the start of the next.
	spent []rune
}

// epiloguePrompt stands in for the game's prompt once the game is over.
const epiloguePrompt = "> "

// readLine answers a wait for a line.
func (t *Terminal) readLine(wait session.Wait) session.Input {
	l := &t.line
	l.clock.Start(wait)
	switch {
	case wait.Mode&ir.WaitResumed == 0:
		t.makeWay()
		if l.want = wait.For; l.want == session.Epilogue {
			t.screen.endLine()
			t.screen.write(epiloguePrompt, "")
		}
	case l.editor == nil:
		l.want = wait.For
		t.screen.endLine()
		t.screen.restoreRow(l.prompt)
	}
	for !t.gone {
		if l.editor == nil {
			t.openEditor()
		}
		k, ok := t.keyboard.next()
		if !ok {
			if in, ended := t.awaitPlayer(&l.clock, wait.Outside); ended && !t.gone {
				t.cutLineShort(in.Kind)
				return in
			}
			continue
		}
		l.clock.KeyPressed()
		if k == keyEnter {
			text := t.finishLine()
			t.screen.newPage()
			return session.Input{Kind: session.Typed, Text: []byte(text)}
		}
		t.edit(k)
	}
	t.setEditorAside()
	return session.Input{}
}

// edit obeys a key other than Enter.
func (t *Terminal) edit(k key) {
	l := &t.line
	if l.run++; !k.isCharacter() {
		l.run = 0
	}
	switch {
	case k == ctrlC:
		t.leave(syscall.SIGINT)
	case k == ctrlZ:
		t.suspend()
	case k == ctrlD:
		if t.setEditorAside(); l.drafts[l.want].text == "" {
			t.leave(0)
			return
		}
		t.openEditor()
		l.editor.press(keyDelete)
	case l.run <= 2*ir.MaxLine: // enough for the session to refuse it, even if every accent comes apart
		l.editor.press(k)
	}
}

func (t *Terminal) openEditor() {
	t.refresh()
	l := &t.line
	text := l.drafts[l.want]
	delete(l.drafts, l.want)
	complete := t.words.forWait(l.want)
	if hasLiner && t.screen.movable() && t.screen.columns >= roomToType {
		if editor, err := openLiner(t.screen, text, l.history, complete); err == nil {
			l.editor = editor
			return
		}
	}
	l.editor = openTeletype(t.screen, text, l.history, complete, t.device.echoes)
}

// finishLine closes the editor for good, and returns its text. That stays on the screen, and goes into the history.
func (t *Terminal) finishLine() string {
	written, erased := t.line.editor.close(false)
	t.line.editor, t.line.run = nil, 0
	t.refresh()
	written.text, t.line.spent = t.words.mend(t.line.spent, written.text, t.line.want), nil
	if erased {
		t.screen.echo(written.text, t.palette.game[ir.InputStyle])
	} else {
		t.screen.dropRow()
	}
	t.line.remember(written.text)
	return written.text
}

// spend notes a key that has ended a pause.
func (l *line) spend(k key) {
	if l.spent = append(l.spent, rune(k)); !k.beginsText() {
		l.spent = nil
	}
}

// remember adds a command to the history.
func (l *line) remember(text string) {
	if l.want != session.Command && l.want != session.Epilogue || strings.TrimSpace(text) == "" {
		return
	}
	l.history = append(l.history[max(0, len(l.history)+1-liner.HistoryLimit):], text)
	l.history = slices.Compact(l.history)
}

// cutLineShort deals with the editor when something other than the player has ended the wait.
func (t *Terminal) cutLineShort(cause session.InputKind) {
	l := &t.line
	switch {
	case cause == session.Tick: // the editor stays open unless the game prints, and then no pause breaks in
		t.screen.newPage()
	case cause == session.Timeout && l.clock.Mode()&ir.WaitKeepsTyped == 0:
		t.finishLine() // the game wants the text dropped, but the player can call it back from the history
	default:
		t.withdrawEditor()
	}
}

// setEditorAside closes the editor, if one is open, and keeps its draft. The prompt is still the screen's row.
func (t *Terminal) setEditorAside() {
	if l := &t.line; l.editor != nil {
		l.drafts[l.want], _ = l.editor.close(true)
		l.editor = nil
	}
}

// withdrawEditor sets the editor aside together with its prompt, so that output starts on an empty row.
func (t *Terminal) withdrawEditor() {
	if t.line.editor != nil {
		t.setEditorAside()
		t.line.prompt = t.screen.dropRow()
	}
}
