package syntax

import "pag/sce/txp"

const (
	// numSystemProcesses is how many the run-time calls by itself, and lastProcess the highest number of any.
	numSystemProcesses = 3
	lastProcess        = 255
)

// processCall is a use of a process's number.
type processCall struct {
	token  token
	number int32
}

func (r *reader) readProcesses(sections []*section) {
	r.game.Processes = make([]Process, numSystemProcesses, lastProcess+1)
	for _, section := range sections {
		if r.stopped() {
			return
		}
		s := newScanner(section.lines, section.header.end(), r.null)
		process := r.readProcessHeader(s, section.header)
		process.Entries = r.readEntries(s)
	}
	if items := r.items[txp.Process]; r.dialect == Classic && items.sure() && items.count < numSystemProcesses {
		r.diags.Error(r.endOfSource(), msgFewProcesses, items.count)
		return
	}
	r.checkCalls()
}

// readProcessHeader returns the process that a header opens. That of a faulty header is checked and thrown away.
func (r *reader) readProcessHeader(s *scanner, header token) *Process {
	process := &Process{Pos: r.pos(header)}
	last, ok := r.cutProcessHeader(s, header, process)
	var number int32
	if ok {
		number, ok = r.numberWithin(last, theProcessNumber, 0, lastProcess)
	}
	if !ok {
		r.items[txp.Process].skip()
		return process
	}
	process.Name = r.nameOf(last)
	r.checkProcessNumber(last, number, process.Interrupt)
	slot := r.process(number)
	*slot = *process
	return slot
}

// cutProcessHeader takes what follows the mark /PRO, and returns the number there.
func (r *reader) cutProcessHeader(s *scanner, header token, process *Process) (number token, ok bool) {
	switch digits := txp.LeadingDigits(s.next.text); {
	case !s.onLine(header) && (r.dialect == Classic || !r.grammar.superglusProcess.starts(r, s.next)):
		r.missing(header, aProcess)
	case r.dialect == Classic:
		if digits != "" { // what is ignored may touch the number
			s.next.text, s.next.kind = digits, numberToken
		}
		if tree, taken := r.grammar.classicProcess.read(r, s); tree != nil {
			s.skipLine(header)
			return taken.at(tree.Number), true
		}
	default:
		if tree, taken := r.grammar.superglusProcess.read(r, s); tree != nil {
			process.Interrupt = tree.Interrupt
			return taken.at(tree.Number), true
		}
	}
	return token{}, false
}

// process returns the process with a number, which starts out empty.
func (r *reader) process(number int32) *Process {
	r.game.Processes = r.game.Processes[:max(len(r.game.Processes), int(number)+1)]
	return &r.game.Processes[number]
}

func (r *reader) checkProcessNumber(t token, number int32, interrupt bool) {
	if r.dialect == Classic {
		r.inTurn(txp.Process, t, number)
		return
	}
	if earlier := r.process(number).Pos; earlier.File != nil {
		r.fail(t, msgProcessRepeated, number, earlier)
	} else if following := r.items[txp.Process].following; int64(number) < following && r.items[txp.Process].sure() {
		r.fail(t, msgProcessOrder, number, following-1)
	}
	r.items[txp.Process].add(number)
	if !interrupt {
		return
	}
	if number < numSystemProcesses {
		r.fail(t, msgInterruptTooLow, numSystemProcesses)
	}
	for _, other := range r.game.Processes {
		if other.Interrupt {
			r.fail(t, msgSecondInterrupt, other.Pos)
			break
		}
	}
}

// checkCalls reports the uses of processes that the game lacks. In Superglús such a process is empty.
func (r *reader) checkCalls() {
	for _, call := range r.calls {
		switch {
		case r.stopped():
		case r.dialect == Classic:
			r.checkExists(txp.Process, call.token, call.number)
		case r.process(call.number).Pos.File == nil && !r.items[txp.Process].faulty:
			r.warn(call.token, msgDoesNothing, noProcess.With(spelt(call.token)))
		}
	}
	r.calls = nil
}
