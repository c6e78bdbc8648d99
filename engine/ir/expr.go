package ir

// Compute gives the result of a two-operand kind, from KindAdd to KindGt. It is the definition of each.
func Compute(kind Kind, a, b int32) int32 {
	switch kind {
	case KindAdd:
		return a + b
	case KindSub:
		return a - b
	case KindMul:
		return a * b
	case KindDiv:
		if b != 0 {
			return a / b
		}
	case KindMod:
		if b != 0 {
			return a % b
		}
	case KindBitAnd:
		return a & b
	case KindBitOr:
		return a | b
	case KindBitXor:
		return a ^ b
	case KindShiftLeft:
		return a << uint32(b)
	case KindShiftRight:
		return int32(uint32(a) >> uint32(b))
	default:
		if kind == KindEq && a == b || kind == KindLt && a < b || kind == KindGt && a > b {
			return 1
		}
	}
	return 0
}

func arithmetic(kind Kind, a, b Expr) Expr {
	x, aKnown := a.Constant()
	y, bKnown := b.Constant()
	switch {
	case aKnown && bKnown:
		return constant(Compute(kind, x, y))
	case bKnown && y == 0 && (kind == KindAdd || kind == KindSub || kind == KindShiftRight):
		return a
	}
	return Expr{node(kind, a.Node, b.Node)}
}

// Add is a + b. Like all arithmetic here, it wraps at 32 bits.
func Add[A, B Value](a A, b B) Expr { return arithmetic(KindAdd, E(a), E(b)) }

// Sub is a - b.
func Sub[A, B Value](a A, b B) Expr { return arithmetic(KindSub, E(a), E(b)) }

// Mul is a × b.
func Mul[A, B Value](a A, b B) Expr { return arithmetic(KindMul, E(a), E(b)) }

// Div is a / b, rounded towards zero. It is 0 if b is 0; the lowest int32 divided by -1 is itself.
func Div[A, B Value](a A, b B) Expr { return arithmetic(KindDiv, E(a), E(b)) }

// Mod is the remainder of Div, with the sign of a. It is 0 if b is 0.
func Mod[A, B Value](a A, b B) Expr { return arithmetic(KindMod, E(a), E(b)) }

// BitAnd is a & b.
func BitAnd[A, B Value](a A, b B) Expr { return arithmetic(KindBitAnd, E(a), E(b)) }

// BitOr is a | b.
func BitOr[A, B Value](a A, b B) Expr { return arithmetic(KindBitOr, E(a), E(b)) }

// BitXor is a ^ b.
func BitXor[A, B Value](a A, b B) Expr { return arithmetic(KindBitXor, E(a), E(b)) }

// ShiftLeft is a << b. It is 0 unless b is 0 to 31.
func ShiftLeft[A, B Value](a A, b B) Expr { return arithmetic(KindShiftLeft, E(a), E(b)) }

// ShiftRight is a >> b, filling with zeros. It is 0 unless b is 0 to 31.
func ShiftRight[A, B Value](a A, b B) Expr { return arithmetic(KindShiftRight, E(a), E(b)) }

// Eq tests a = b.
func Eq[A, B Value](a A, b B) Expr { return arithmetic(KindEq, E(a), E(b)) }

// Lt tests a < b, signed.
func Lt[A, B Value](a A, b B) Expr { return arithmetic(KindLt, E(a), E(b)) }

// Gt tests a > b, signed.
func Gt[A, B Value](a A, b B) Expr { return arithmetic(KindGt, E(a), E(b)) }

// Ne tests a ≠ b.
func Ne[A, B Value](a A, b B) Expr { return Not(Eq(a, b)) }

// Le tests a ≤ b.
func Le[A, B Value](a A, b B) Expr { return Not(Gt(a, b)) }

// Ge tests a ≥ b.
func Ge[A, B Value](a A, b B) Expr { return Not(Lt(a, b)) }

// Not tests that a condition is false.
func Not(condition Expr) Expr {
	if value, ok := condition.Constant(); ok {
		return Bool(value == 0)
	}
	if condition.Kind == KindNot && condition.Args[0].isTest() {
		return Expr{condition.Args[0]}
	}
	return Expr{node(KindNot, condition.Node)}
}

// isTest reports whether the node's value is always 1 or 0.
func (n *Node) isTest() bool { return n.Kind >= KindEq && n.Kind <= KindOr }

// And tests that all the conditions hold. It stops at the first that does not.
func And(conditions ...Expr) Expr { return junction(KindAnd, false, conditions) }

// Or tests that one of the conditions holds. It stops at the first that does.
func Or(conditions ...Expr) Expr { return junction(KindOr, true, conditions) }

// junction builds And or Or. A condition whose truth is decisive settles the whole.
func junction(kind Kind, decisive bool, conditions []Expr) Expr {
	args := make([]*Node, 0, len(conditions))
	for _, condition := range conditions {
		value, known := condition.Constant()
		if known && (value != 0) != decisive {
			continue
		}
		args = append(args, condition.Node)
		if known {
			break
		}
	}
	switch {
	case len(args) == 0:
		return Bool(!decisive)
	case len(args) > 1:
		return Expr{node(kind, args...)}
	case args[0].isTest():
		return Expr{args[0]}
	}
	return Ne(Expr{args[0]}, 0)
}

// Choose is then if the condition holds, and otherwise if it does not. Only the chosen one is evaluated.
func Choose[A, B Value](condition Expr, then A, otherwise B) Expr {
	if value, ok := condition.Constant(); ok {
		if value != 0 {
			return E(then)
		}
		return E(otherwise)
	}
	return Expr{node(KindChoose, condition.Node, E(then).Node, E(otherwise).Node)}
}

// Min is the lesser of two values. One of them is evaluated twice.
func Min[A, B Value](a A, b B) Expr { return Choose(Gt(a, b), b, a) }

// Max is the greater of two values. One of them is evaluated twice.
func Max[A, B Value](a A, b B) Expr { return Choose(Lt(a, b), b, a) }
