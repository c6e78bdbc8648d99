// Package syntax reads a .sce game, classic or Superglús, into a [Game] whose every name is resolved and every number
// checked.
//
// Package txp supplies the lines. They are split into sections, and the objects tell which dialect they are in. The
// sections are then read in order, since each refers only to those before it.
//
// Texts are joined line by line. Everything else is scanned into tokens and cut into statements: a word of the
// vocabulary, an exit, an object, the heading of an entry, a condact. Each statement is parsed by itself, with the
// participle grammar in grammar.go, so that one run finds every error. The tree is then resolved into the model.
//
// An error must not breed others. A faulty word or item is still taken as defined, nothing is checked against a
// section that is missing, and the reader skips to the next statement that it can be sure of.
package syntax
