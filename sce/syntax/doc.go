// Package syntax reads a .sce game, classic or Superglús, into a [Game] whose every name is resolved and every number
// checked.
//
// Package txp supplies the lines. They are split into sections, and the objects tell which dialect they are in. The
// sections are then read in order, since each refers only to those before it.
//
// Texts are joined line by line. Everything else is scanned into tokens, which the participle rules in grammar.go take
// a statement at a time, so that one run finds every error. That file is the place to learn the syntax. Each tree is
// then resolved into the model.
//
// An error must not breed others. A faulty word or item is still taken as defined, nothing is checked against a
// section that is missing, and the reader skips to the next statement that it can be sure of.
package syntax
