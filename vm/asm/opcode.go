package asm

// Op is a Glulx opcode.
type Op uint16

// The opcodes that pag uses. mzero is not among them, because glulxa gives it one operand too many.
const (
	Add           Op = 0x10
	Sub           Op = 0x11
	Mul           Op = 0x12
	Div           Op = 0x13
	Mod           Op = 0x14
	BitAnd        Op = 0x18
	BitOr         Op = 0x19
	BitXor        Op = 0x1A
	ShiftL        Op = 0x1C
	UShiftR       Op = 0x1E
	Jump          Op = 0x20
	Jz            Op = 0x22
	Jnz           Op = 0x23
	Jeq           Op = 0x24
	Jne           Op = 0x25
	Jlt           Op = 0x26
	Jge           Op = 0x27
	Jgt           Op = 0x28
	Jle           Op = 0x29
	Jltu          Op = 0x2A
	Jgeu          Op = 0x2B
	Call          Op = 0x30
	Return        Op = 0x31
	Catch         Op = 0x32
	Throw         Op = 0x33
	Copy          Op = 0x40
	ALoad         Op = 0x48
	ALoadS        Op = 0x49
	ALoadB        Op = 0x4A
	AStore        Op = 0x4C
	StreamChar    Op = 0x70
	StreamNum     Op = 0x71
	StreamStr     Op = 0x72
	StreamUniChar Op = 0x73
	JumpAbs       Op = 0x104
	Random        Op = 0x110
	Quit          Op = 0x120
	Glk           Op = 0x130
	SetIOSys      Op = 0x149
	LinearSearch  Op = 0x150
	BinarySearch  Op = 0x151
	CallF         Op = 0x160 // CallF+n takes n arguments, up to MaxCallF
	MCopy         Op = 0x171
)

// MaxCallF is the most arguments that a call can take as operands.
const MaxCallF = 3

// The options of the search opcodes.
const (
	KeyIndirect = 1
	ReturnIndex = 4
)

// Markers stand in the code among the instructions.
const (
	labelMarker Op = 0xFFF0 + iota
	functionMarker
	commentMarker
)

var mnemonics = map[Op]string{
	Add: "add", Sub: "sub", Mul: "mul", Div: "div", Mod: "mod", BitAnd: "bitand", BitOr: "bitor", BitXor: "bitxor",
	ShiftL: "shiftl", UShiftR: "ushiftr", Jump: "jump", Jz: "jz", Jnz: "jnz", Jeq: "jeq", Jne: "jne", Jlt: "jlt",
	Jge: "jge", Jgt: "jgt", Jle: "jle", Jltu: "jltu", Jgeu: "jgeu", Call: "call", Return: "return", Catch: "catch",
	Throw: "throw", Copy: "copy", ALoad: "aload", ALoadS: "aloads", ALoadB: "aloadb", AStore: "astore",
	StreamChar: "streamchar", StreamNum: "streamnum", StreamStr: "streamstr", StreamUniChar: "streamunichar",
	JumpAbs: "jumpabs", Random: "random", Quit: "quit", Glk: "glk", SetIOSys: "setiosys",
	LinearSearch: "linearsearch", BinarySearch: "binarysearch",
	CallF: "callf", CallF + 1: "callfi", CallF + 2: "callfii", CallF + 3: "callfiii", MCopy: "mcopy",
}

// String returns the opcode's name in the specification.
func (op Op) String() string { return mnemonics[op] }

// Negated returns the conditional branch that is taken exactly when this one is not. Glulx numbers them in pairs.
func (op Op) Negated() Op { return op ^ 1 }

// endsFlow reports whether the next instruction never follows this one.
func (op Op) endsFlow() bool {
	return op == Jump || op == Return || op == Throw || op == JumpAbs || op == Quit
}

// appendTo appends the opcode's encoding: one byte if it is below 0x80, and otherwise two.
func (op Op) appendTo(code []byte) []byte {
	if op < 0x80 {
		return append(code, byte(op))
	}
	return append(code, byte(op>>8)|0x80, byte(op))
}

// appendFunctionHeader appends the start of a function with so many locals, each a word.
func appendFunctionHeader(code []byte, locals int32) []byte {
	const argumentsInLocals, mostInOneEntry = 0xC1, 255
	code = append(code, argumentsInLocals)
	for ; locals > 0; locals -= mostInOneEntry {
		code = append(code, WordSize, byte(min(locals, mostInOneEntry)))
	}
	return append(code, 0, 0)
}
