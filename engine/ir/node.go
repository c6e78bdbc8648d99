package ir

// Kind is what a node does. The constructor of the same name gives each kind's contract.
type Kind uint8

// The node kinds. The comments give the fields that a kind uses, and then its Args.
const (
	KindConst      Kind = iota // Value
	KindLocal                  // Routine, Value (the slot)
	KindLoad                   // Array; index
	KindAdd                    // a, b
	KindSub                    // a, b
	KindMul                    // a, b
	KindDiv                    // a, b
	KindMod                    // a, b
	KindBitAnd                 // a, b
	KindBitOr                  // a, b
	KindBitXor                 // a, b
	KindShiftLeft              // a, b
	KindShiftRight             // a, b
	KindEq                     // a, b
	KindLt                     // a, b
	KindGt                     // a, b
	KindNot                    // a
	KindAnd                    // two or more conditions
	KindOr                     // two or more conditions
	KindChoose                 // condition, then, otherwise
	KindApply                  // Routine; its arguments
	KindFind                   // Array; value, from
	KindSpan                   // Value (the classes); from, to
	KindLookup                 // from, to
	KindAsk                    // Value (the Question); a, b

	KindSeq         // statements
	KindSet         // target (a Local or a Load), value
	KindCopy        // first target (a Load), first source (a Load), count
	KindReset       // Array
	KindIf          // condition, then, otherwise (an empty Seq for nothing)
	KindWhile       // condition, body
	KindBreak       //
	KindSwitch      // selector, then the case for 0, for 1 and so on
	KindCall        // Routine; its arguments
	KindReturn      // in a function, the result
	KindRun         // Table; start point
	KindRequire     // condition
	KindLeave       //
	KindRestart     // start point
	KindUnwind      // Routine
	KindAwait       // seconds, mode
	KindHalt        //
	KindPrint       // Text
	KindPrintNumber // value
	KindPrintName   //
	KindView        // force, body
	KindNotify      // Value (the EventKind); a, b, c

	// NumKinds is the number of kinds, for tests that visit them all.
	NumKinds
)

var kindNames = [NumKinds]string{
	"const", "local", "load", "add", "sub", "mul", "div", "mod", "bitand", "bitor", "bitxor", "shiftleft", "shiftright",
	"eq", "lt", "gt", "not", "and", "or", "choose", "apply", "find", "span", "lookup", "ask",
	"seq", "set", "copy", "reset", "if", "while", "break", "switch", "call", "return", "run", "require", "leave",
	"restart", "unwind", "await", "halt", "print", "printnumber", "printname", "view", "notify",
}

func (k Kind) String() string { return kindNames[k] }

// IsExpr reports whether nodes of this kind have a value. The others are statements.
func (k Kind) IsExpr() bool { return k < KindSeq }

// Node is one step of a routine or of a condact's body. Its Args are evaluated from left to right.
type Node struct {
	Kind    Kind
	Value   int32
	Args    []*Node
	Text    string
	Array   *Array
	Routine *Routine
	Table   *Table
}

// Walk calls visit for the node and all below it, parents first. It does not follow calls.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, arg := range n.Args {
		arg.Walk(visit)
	}
}

// Constant returns the node's value, if it is a constant.
func (n *Node) Constant() (int32, bool) { return n.Value, n.Kind == KindConst }

// Cell returns the one cell that the node reads, if it is a Load with a constant index.
func (n *Node) Cell() (array *Array, index int32, ok bool) {
	if n == nil || n.Kind != KindLoad || n.Args[0].Kind != KindConst {
		return nil, 0, false
	}
	index = n.Args[0].Value
	return n.Array, index, n.Array.Has(index)
}

// IsNothing reports whether the node is the statement that does nothing.
func (n *Node) IsNothing() bool { return n == nil || n.Kind == KindSeq && len(n.Args) == 0 }

// Expr is a node with a value, an int32. As a condition it is true when it is not 0; tests give 1 or 0.
type Expr struct{ *Node }

// Stmt is a node that is run for its effect. The zero Stmt does nothing.
type Stmt struct{ *Node }

// Value is what a constructor takes for an operand: an expression, or a number.
type Value interface{ int | int32 | Expr }

// E returns an operand as an expression.
func E[V Value](v V) Expr {
	switch v := any(v).(type) {
	case int:
		return constant(int32(v))
	case int32:
		return constant(v)
	default:
		return v.(Expr)
	}
}

// smallConstants spares an allocation for nearly every operand of a game.
var smallConstants = func() (nodes [256]Node) {
	for i := range nodes {
		nodes[i].Value = int32(i)
	}
	return nodes
}()

func constant(value int32) Expr {
	if uint32(value) < uint32(len(smallConstants)) {
		return Expr{&smallConstants[value]}
	}
	return Expr{&Node{Kind: KindConst, Value: value}}
}

// Bool returns the constant 1 or 0.
func Bool(b bool) Expr {
	if b {
		return constant(1)
	}
	return constant(0)
}

func node(kind Kind, args ...*Node) *Node { return &Node{Kind: kind, Args: args} }
