package ir

// DiceMode says where rolls come from.
type DiceMode int32

// The dice modes.
const (
	DiceSeeded DiceMode = iota // from the seed
	DiceLow                    // every roll gives its lowest value
	DiceHigh                   // every roll gives its highest value
	DiceAsked                  // the host chooses each roll of the game's dice; the others are low
)

// Dice are a game's source of chance. What they roll from a seed must never change: recorded play-throughs rely on it.
//
// There are three streams, so that neither the choice of a prompt nor an interrupt, which depend on how a player
// types, disturbs the game's own rolls. Each is a counter, which is stepped and then hashed.
type Dice struct {
	// Seed and Mode are scratch cells, which the host sets before the Start entry and no routine writes.
	Seed, Mode Expr
	// Streams holds the counters.
	Streams *Array

	interrupting Expr
	roll         *Routine
}

// The streams.
const (
	gameStream = iota
	promptStream
	interruptStream
	numStreams
)

func newDice(g *Game) Dice {
	d := Dice{
		Seed:         g.NewCell("seed", Scratch, 0),
		Mode:         g.NewCell("diceMode", Scratch, 0),
		Streams:      g.NewArray("dice", Play, make([]int32, numStreams)),
		interrupting: g.NewCell("interrupting", Play, 0),
		roll:         g.NewFunction("roll", "stream", "sides", "threshold"),
	}
	stream, sides, threshold := d.roll.Local("stream"), d.roll.Local("sides"), d.roll.Local("threshold")
	x := d.roll.Local("x")
	const goldenRatio = -0x61c88647 // 0x9e3779b9
	d.roll.Define(
		If(d.Mode,
			If(Eq(d.Mode, int(DiceHigh)), Result(Sub(sides, 1))),
			If(And(Eq(d.Mode, int(DiceAsked)), Eq(stream, gameStream)), Result(Ask(AskRoll, sides, threshold))),
			Result(0)),
		Set(x, Add(At(d.Streams, stream), goldenRatio)),
		Set(At(d.Streams, stream), x),
		Set(x, Mul(BitXor(x, ShiftRight(x, 16)), 0x21f0aaad)),
		Set(x, Mul(BitXor(x, ShiftRight(x, 15)), 0x735a2d97)),
		Result(Mod(ShiftRight(x, 1), sides)))
	return d
}

// Shake starts the streams from the seed. The Start entry does it once; a restart within the game does not.
func (d Dice) Shake() Stmt {
	const apart = 0x632be5ab
	return Seq(
		Set(At(d.Streams, gameStream), d.Seed),
		Set(At(d.Streams, promptStream), Add(d.Seed, apart)),
		Set(At(d.Streams, interruptStream), Sub(d.Seed, apart)))
}

// Roll is a roll of 0 to sides-1. There must be at least one side.
func (d Dice) Roll(sides Expr) Expr { return Apply(d.roll, d.interrupting, sides, E(0)) }

// Chance tests that a roll of 0 to sides-1 is below threshold.
func (d Dice) Chance(threshold, sides Expr) Expr {
	return Lt(Apply(d.roll, d.interrupting, sides, threshold), threshold)
}

// PromptRoll is a roll of 0 to sides-1, for choosing a prompt.
func (d Dice) PromptRoll(sides Expr) Expr { return Apply(d.roll, E(promptStream), sides, E(0)) }

// Interrupting makes Roll and Chance use the interrupt's stream, or the game's again.
func (d Dice) Interrupting(on bool) Stmt {
	if on {
		return Set(d.interrupting, interruptStream)
	}
	return Set(d.interrupting, gameStream)
}
