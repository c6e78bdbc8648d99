// Package ir is the form that every game takes between its front end and a back end.
//
// A [Game] has two levels. The upper one is what the author wrote: rooms, objects, words, and [Table]s of [Rule]s,
// each a list of [Condact]s. A condact keeps its place in the source and its operands, and its [Form] declares what it
// reads and writes. Lints, maps, traces and the solver work at this level.
//
// The lower level is what runs: trees of [Node]s. Each condact has one for a body, and the front end supplies its
// dialect's whole run-time (the turn loop, the sentence parser, GET) as [Routine]s of the same nodes. The engine and
// the Glulx compiler implement node kinds and nothing else, so each rule of a game is written once.
//
// # State
//
// All state is named [Array]s of int32. Reading outside an array gives its Outside value and writing there does
// nothing, so no game can fault. An array's [Part] says which kinds of copy keep it.
//
// # Control
//
// A game runs from one prompt to the next. The host starts one of its [Entries], and the run ends at [Await] or [Halt]
// with no call left open, so the arrays are all there is to save. [Unwind] abandons every open call and starts another
// routine, which is how the turn loop loops.
//
// Inside a rule, [Require] passes to the next rule, and [Leave] and [Restart] act on the innermost running table. They
// do so from any depth of procedure calls. A function, which is called from an expression, may use none of them.
//
// # Building
//
// Front ends dot-import this package, so that a routine reads like the rule that it states:
//
//	If(Not(here(obj)), refuse(26))
//
// The constructors fold constants. Nodes are immutable, and may be shared.
package ir
