package ir

// Limits of one run, from an input to the next. Past one, the run is abandoned with an error.
const (
	// MaxTableDepth is how many tables may be running at once, beyond the outermost.
	MaxTableDepth = 100
	// MaxCallDepth is how many routines may be running at once.
	MaxCallDepth = 2000
	// MaxSteps bounds the work: passes of loops, calls, and the condacts of each rule that is entered.
	MaxSteps = 5_000_000
	// MaxOutput bounds the bytes printed.
	MaxOutput = 16 << 20
)
