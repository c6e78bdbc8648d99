package advgen

// opcode is one code of the compiled format. It fixes some operands, and the others follow it in the file.
type opcode struct {
	code     int32
	form     *form
	operands [2]int32
}

// given marks an operand that follows the code.
const given = -1

func op(code int32, name string, operands ...int32) opcode {
	entry := opcode{code: code, form: formNamed(name)}
	copy(entry.operands[:], operands)
	return entry
}

// In both tables the shorter codes for a form come first. A condition's code is odd, and the next one is its negation.
var (
	conditionCodes = []opcode{
		op(1, "Emptyhanded"), op(3, "Isdark"),
		op(5, "==", 0, 0), op(7, ">", 0, 0),
		op(9, "==", given, 0), op(11, ">", given, 0),
		op(13, "==", 0, given), op(15, ">", 0, given),
		op(17, "Carrying", given), op(19, "Sameroom", given), op(21, "Nearto", given),
		op(23, "Inroom", given), op(25, "Inlimbo", given), op(27, "Location==", given, given),
		op(29, "==", given, given), op(31, ">", given, given),
	}
	actionCodes = []opcode{
		op(1, "Win"), op(2, "Die"), op(3, "Quit"), op(4, "Inventory"),
		op(5, "Darken"), op(6, "Lighten"), op(7, "Refill"), op(8, "Score"),
		op(9, "=", 0, 0), op(10, "=", 0, 1), op(11, "++", 0), op(12, "--", 0), op(13, "Print", 0),
		op(14, "Say", given), op(15, "Print", given),
		op(16, "=", given, 0), op(17, "=", given, 1), op(18, "++", given), op(19, "--", given),
		op(20, "=", 0, given), op(21, "+=", 0, given),
		op(22, "Moveto", given), op(23, "Get", given), op(24, "Drop", given),
		op(25, "Zap", given), op(26, "Fetch", given),
		op(27, "=", given, given), op(28, "+=", given, given),
		op(29, "Location=", given, given), op(30, "<->", given, given),
	}
)

// Facts of the compiled format.
const (
	// wildcard is * as a rule's verb or noun.
	wildcard = 255
	// maxOperand is the highest number in a rule: the original run-time keeps each in a byte.
	maxOperand = 255
	// filler stands in a word list for a meaning that has no word.
	filler = "--"
)
