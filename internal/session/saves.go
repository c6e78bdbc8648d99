package session

import (
	"errors"
	"io/fs"

	"pag/engine"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/save"
)

var (
	msgCannotSave = lang.Text{En: "cannot save to %s: %v", Es: "no se puede guardar en %s: %v"}
	msgCannotLoad = lang.Text{En: "cannot load %s: %v", Es: "no se puede cargar %s: %v"}
)

// Open reads a saved game that fits a program.
func Open(program *engine.Program, files Files, name string) (*engine.Save, error) {
	data, err := files.ReadSave(name)
	if err != nil {
		return nil, msgCannotLoad.With(name, err)
	}
	saved, err := engine.DecodeSave(data)
	if err == nil {
		err = program.Fits(saved)
	}
	if err == nil {
		_, err = decodeRun(saved.Arrays[runArray])
	}
	if err != nil {
		return nil, msgCannotLoad.With(name, err)
	}
	return saved, nil
}

// Snapshot returns the whole position as a saved game. At a question, that is the state at the last prompt and the
// inputs since.
func (s *Session) Snapshot() *engine.Save {
	if !s.asking && !s.stop.Halted {
		return s.machine.Save(ir.ResumePrompt)
	}
	start := s.history.lastRun()
	earlier := &Session{options: s.options, history: s.history}
	earlier.options.Engine.Trace, earlier.options.Observe = nil, nil
	earlier.machine = engine.New(s.machine.Program(), (*host)(earlier), earlier.options.Engine)
	earlier.rewind(s.history.played, atPrompt)
	for next := earlier.history.peek(); earlier.history.cursor != start; next = earlier.history.peek() {
		_ = earlier.perform(next) // each of these inputs has been performed before
	}
	saved := earlier.machine.Save(ir.ResumePrompt)
	saved.Arrays[runArray] = encodeRun(s.history.last().inputs[start.input:])
	return saved
}

// Restore has the game go on from a save that fits, as a turn of its own that /undo takes back. It is for a slash
// command, and takes effect when that returns.
func (s *Session) Restore(saved *engine.Save) { s.restore(saved, s.history.begin) }

// restore has the game go on from a save that fits. first adds the first of its inputs to the history.
func (s *Session) restore(saved *engine.Save, first func(input)) {
	first(input{kind: restored, text: saved.Encode()})
	s.forceView = true
	if saved.Resume == ir.ResumePrompt {
		run, _ := decodeRun(saved.Arrays[runArray]) // Open has checked it
		for _, in := range run {
			s.history.add(in)
		}
		s.muted, s.arrival = true, withLook
	}
}

func (s *Session) performRestore(data []byte) error {
	saved, err := engine.DecodeSave(data)
	if err != nil {
		return err
	}
	s.machine.Load(saved)
	if saved.Resume == ir.ResumePrompt {
		return s.reach(s.machine.Prompt())
	}
	return s.reach(s.machine.Loaded())
}

// useFile does what the game's own SAVE, LOAD or TRANSCRIPT asks, and returns the answer. The game has words for a
// failure, but cannot know its cause, so a warning gives that.
func (s *Session) useFile(question ir.Question, name string) (answer input) {
	if name == "" {
		return input{number: ir.FileNoName}
	}
	var err error
	switch question {
	case ir.AskSave:
		err = s.writeSave(name, s.machine.Save(ir.ResumeLoaded))
	case ir.AskTranscript:
		err = s.startTranscript(name)
	default:
		var saved *engine.Save
		if saved, err = Open(s.machine.Program(), s.options.Files, name); err == nil {
			s.machine.LoadWorld(saved)
			answer.text, s.forceView = saved.Encode(), true
		}
	}
	answer.number = fileStatus(question, err)
	missing := question == ir.AskLoad && errors.Is(err, fs.ErrNotExist)
	if err != nil && !missing {
		s.Warn(err)
	}
	return answer
}

func fileStatus(question ir.Question, err error) ir.FileStatus {
	switch {
	case err == nil:
		return ir.FileOK
	case errors.Is(err, save.ErrBadName):
		return ir.FileBadName
	case question != ir.AskLoad:
		return ir.FileFailed
	}
	for _, refusal := range []error{engine.ErrNotSave, engine.ErrDamaged, engine.ErrNewer, engine.ErrForeign} {
		if errors.Is(err, refusal) {
			return ir.FileForeign
		}
	}
	return ir.FileMissing
}

func (s *Session) writeSave(name string, saved *engine.Save) error {
	if err := s.options.Files.WriteSave(name, saved.Encode()); err != nil {
		return msgCannotSave.With(name, err)
	}
	return nil
}

// runArray names the array of a saved game that holds an unfinished run. Each input is its kind, number, detail and
// length of text, and then a cell for each byte of that.
const runArray = "session.run"

func encodeRun(inputs []input) (cells []int32) {
	for _, in := range inputs {
		cells = append(cells, int32(in.kind), in.number, in.detail, int32(len(in.text)))
		for _, b := range in.text {
			cells = append(cells, int32(b))
		}
	}
	return cells
}

func decodeRun(cells []int32) (inputs []input, err error) {
	const header = 4
	for len(cells) > 0 {
		if len(cells) < header || uint32(cells[3]) > uint32(len(cells)-header) {
			return nil, engine.ErrDamaged
		}
		in := input{kind: inputKind(cells[0]), number: cells[1], detail: cells[2]}
		for _, cell := range cells[header:][:cells[3]] {
			in.text = append(in.text, byte(cell))
		}
		if len(inputs) == 0 && !beginsRun(in) || len(inputs) > 0 && in.kind != answered {
			return nil, engine.ErrDamaged
		}
		inputs, cells = append(inputs, in), cells[header+len(in.text):]
	}
	return inputs, nil
}

func beginsRun(in input) bool {
	switch in.kind {
	case started, typed, timedOut:
		return true
	case ticked:
		return in.number == 1
	case restored:
		_, err := engine.DecodeSave(in.text)
		return err == nil
	default:
		return false
	}
}
