package term

import (
	"bufio"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pag/engine"
	"pag/engine/ir"
)

// key is a character, a control character, or one of the negative constants below.
type key rune

const (
	ctrlC        key = 'C' & 0x1f
	ctrlD        key = 'D' & 0x1f
	ctrlH        key = 'H' & 0x1f
	ctrlU        key = 'U' & 0x1f
	ctrlW        key = 'W' & 0x1f
	ctrlZ        key = 'Z' & 0x1f
	keyTab       key = '\t'
	keyEnter     key = '\r'
	keyBackspace key = 0x7f
)

const (
	keyUnknown key = -1 - iota
	keyEscape
	keyLeft
	keyRight
	keyUp
	keyDown
	keyHome
	keyEnd
	keyPageUp
	keyPageDown
	keyDelete
	keyBackTab
	keyWordLeft
	keyWordRight
	keyDeleteWord
	keyRubOutWord
	keyF1 // the other function keys count down from it
)

// Glk's codes for the special keys that are not in specialKeys.
const (
	glkUnknown = -1
	glkDelete  = -7
	glkTab     = -9
	glkF1      = -17
)

// specialKeys gives, for each key, Glk's code, what makes liner obey it, and what terminals send for it after ESC.
var specialKeys = map[key]struct {
	glk       int32
	forLiner  string
	sequences []string
}{
	keyLeft:       {-2, "\x02", []string{"[D", "OD"}},
	keyRight:      {-3, "\x06", []string{"[C", "OC"}},
	keyUp:         {-4, "\x10", []string{"[A", "OA"}},
	keyDown:       {-5, "\x0e", []string{"[B", "OB"}},
	keyDelete:     {glkDelete, "\x1b[3~", []string{"[3~"}},
	keyEscape:     {-8, "", []string{""}},
	keyPageUp:     {-10, "", []string{"[5~"}},
	keyPageDown:   {-11, "", []string{"[6~"}},
	keyHome:       {-12, "\x01", []string{"[H", "OH", "[1~", "[7~"}},
	keyEnd:        {-13, "\x05", []string{"[F", "OF", "[4~", "[8~"}},
	keyBackTab:    {glkUnknown, "\x1b[Z", []string{"[Z"}},
	keyWordLeft:   {glkUnknown, "\x1bb", []string{"b", "[1;5D", "[1;3D", "Od"}},
	keyWordRight:  {glkUnknown, "\x1bf", []string{"f", "[1;5C", "[1;3C", "Oc"}},
	keyDeleteWord: {glkUnknown, "\x1bd", []string{"d"}},
	keyRubOutWord: {glkUnknown, "\x17", []string{"\x7f"}},
}

// functionKeys is what terminals send after ESC for F1 to F12.
var functionKeys = []string{"OP", "OQ", "OR", "OS", "[15~", "[17~", "[18~", "[19~", "[20~", "[21~", "[23~", "[24~"}

func (k key) isControl() bool { return k >= 0 && k < ' ' || k == keyBackspace }

func (k key) isCharacter() bool { return k >= ' ' && k != keyBackspace }

// beginsText reports whether a command could start with the key.
func (k key) beginsText() bool { return k.isCharacter() && k != ' ' }

// glkCode returns the answer that the key gives to an [ir.AskKey].
func (k key) glkCode() int32 {
	switch special, known := specialKeys[k]; {
	case known:
		return special.glk
	case k.isCharacter():
		return engine.KeyCode(rune(k))
	case k == keyEnter:
		return ir.KeyEnter
	case k == keyBackspace:
		return glkDelete
	case k == keyTab:
		return glkTab
	case k <= keyF1:
		return glkF1 + int32(k-keyF1)
	default:
		return glkUnknown
	}
}

// keyboard holds the keys that have been typed and not yet used. It reads only when asked for more, so that what is
// typed after the game is over goes to the shell.
type keyboard struct {
	queue   []key
	reading bool
	bursts  chan []key
	// While a read is going on, in and afterReturn are its goroutine's.
	in          *bufio.Reader
	afterReturn bool
}

func newKeyboard(in io.Reader) *keyboard {
	return &keyboard{in: bufio.NewReader(in), bursts: make(chan []key, 1)}
}

// arrivals returns a channel that will give the next keys, all those that come together. Pass them to accept.
func (b *keyboard) arrivals() <-chan []key {
	if !b.reading {
		b.reading = true
		go func() { b.bursts <- b.readBurst() }()
	}
	return b.bursts
}

// accept queues the keys that arrived. It reports false if there are none, because the terminal has been closed.
func (b *keyboard) accept(keys []key) bool {
	b.queue, b.reading = append(b.queue, keys...), false
	return len(keys) > 0
}

// next takes the first key of the queue, if there is one.
func (b *keyboard) next() (key, bool) {
	if len(b.queue) == 0 {
		return 0, false
	}
	k := b.queue[0]
	b.queue = b.queue[1:]
	return k, true
}

func (b *keyboard) holds(k key) bool { return slices.Contains(b.queue, k) }

// remove takes a key out of the queue, and reports whether it was there.
func (b *keyboard) remove(k key) bool {
	at := slices.Index(b.queue, k)
	if at >= 0 {
		b.queue = slices.Delete(b.queue, at, at+1)
	}
	return at >= 0
}

func (b *keyboard) readBurst() (keys []key) {
	for len(keys) == 0 || b.in.Buffered() > 0 {
		r, size, err := b.in.ReadRune()
		if err != nil {
			break
		}
		if r == utf8.RuneError && size == 1 { // the terminal is not set to UTF-8, so most likely to Latin-1
			_ = b.in.UnreadRune()
			latin1, _ := b.in.ReadByte()
			r = rune(latin1)
		}
		endsCRLF := r == '\n' && b.afterReturn
		b.afterReturn = r == '\r'
		switch k := key(r); {
		case endsCRLF:
		case r == '\n':
			keys = append(keys, keyEnter)
		case k == ctrlH:
			keys = append(keys, keyBackspace)
		case r == '\x1b':
			keys = append(keys, keyFor(b.readSequence()))
		case k.isControl() || !unicode.In(r, unicode.Cc, unicode.Cf):
			keys = append(keys, k)
		}
	}
	return keys
}

// readSequence reads what belongs to an ESC that has been read. Nothing does if the Escape key sent it.
func (b *keyboard) readSequence() string {
	waiting, _ := b.in.Peek(b.in.Buffered())
	length := 0
	switch {
	case len(waiting) == 0:
	case waiting[0] == '[': // ECMA-48's control sequence: parameters, and then a final byte
		sequence := []byte{'['}
		for _, _ = b.in.Discard(1); ; {
			c, err := b.in.ReadByte()
			if sequence = append(sequence, c); err != nil || c < ' ' || c >= '@' {
				return string(sequence)
			}
		}
	case waiting[0] == 'O' && len(waiting) > 1:
		length = 2
	case strings.IndexByte("bdf\x7f", waiting[0]) >= 0: // with Alt
		length = 1
	}
	sequence := string(waiting[:length])
	_, _ = b.in.Discard(length)
	return sequence
}

func keyFor(sequence string) key {
	for k, special := range specialKeys {
		if slices.Contains(special.sequences, sequence) {
			return k
		}
	}
	if n := slices.Index(functionKeys, sequence); n >= 0 {
		return keyF1 - key(n)
	}
	return keyUnknown
}
