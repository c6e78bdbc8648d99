package ir

import "slices"

// Routine is a named body of nodes with locals of its own. It may be recursive.
type Routine struct {
	// Name is unique in the game.
	Name string
	// IsFunction tells a routine that gives a value, through [Apply], from a procedure, which [Call] runs.
	IsFunction bool
	// Locals names the slots. The first Params of them are the parameters. The others hold nothing useful until set.
	Locals []string
	Params int
	Body   Stmt
}

// NewProcedure adds a procedure to the game. Its body is given later, so that routines can call each other.
func (g *Game) NewProcedure(name string, params ...string) *Routine {
	routine := &Routine{Name: name, Locals: params, Params: len(params)}
	g.Routines = append(g.Routines, routine)
	return routine
}

// NewFunction adds a function to the game. One that reaches its end without [Result] gives 0.
func (g *Game) NewFunction(name string, params ...string) *Routine {
	routine := g.NewProcedure(name, params...)
	routine.IsFunction = true
	return routine
}

// Local returns the parameter or local of that name, and adds the local if it is new.
func (r *Routine) Local(name string) Expr {
	slot := slices.Index(r.Locals, name)
	if slot < 0 {
		slot = len(r.Locals)
		r.Locals = append(slices.Clip(r.Locals), name)
	}
	return Expr{&Node{Kind: KindLocal, Routine: r, Value: int32(slot)}}
}

// Define gives the routine its body, and returns the routine.
func (r *Routine) Define(body ...Stmt) *Routine {
	r.Body = Seq(body...)
	return r
}

func invocation(kind Kind, routine *Routine, args []Expr) *Node {
	n := &Node{Kind: kind, Routine: routine, Args: make([]*Node, len(args))}
	for i, arg := range args {
		n.Args[i] = arg.Node
	}
	return n
}

// Call runs a procedure.
func Call(procedure *Routine, args ...Expr) Stmt { return Stmt{invocation(KindCall, procedure, args)} }

// Apply is the result of a function. A function may set state, print, ask and call procedures, but neither it nor
// they may run a table or use Require, Leave, Restart, Unwind, Await or Halt.
func Apply(function *Routine, args ...Expr) Expr { return Expr{invocation(KindApply, function, args)} }

// Return ends a procedure.
func Return() Stmt { return Stmt{node(KindReturn)} }

// Result ends a function with its value.
func Result[V Value](value V) Stmt { return Stmt{node(KindReturn, E(value).Node)} }

// Unwind abandons every running routine and table, and starts a procedure that has no parameters.
func Unwind(entry *Routine) Stmt { return Stmt{&Node{Kind: KindUnwind, Routine: entry}} }

// Halt abandons everything: the program is over.
func Halt() Stmt { return Stmt{node(KindHalt)} }
