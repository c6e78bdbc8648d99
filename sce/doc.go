// Package sce compiles the two dialects of .sce source, classic PAW and Superglús, to the shared IR.
//
// Package syntax reads the source and resolves its names. This package gives it meaning, in two halves.
//
// The condact table (condacts_*.go) has one row for each condact: its name, arguments, documentation, declared effects
// and lowering. The resolver's signatures and the tables in the manual are both made from those rows.
//
// The run-time library is the interpreter itself, written as IR routines: the turn loop, the sentence parser, GET. What
// the dialects share is a method of [library]. The rest is in [classic] and [superglus], which the shared part reaches
// through the [dialect] interface. A routine is built when it is first called for, so a game carries only what it
// uses.
//
// Before anything is lowered, a [survey] of the rules finds out what the game can change. That decides which state is
// saved, copied and hashed, and which is constant.
package sce
