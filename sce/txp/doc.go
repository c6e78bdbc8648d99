// Package txp turns the files of a .sce game into one list of lines, and is the txtPAWS preprocessor.
//
// [Read] follows /LNK in any source. In a txtPAWS source it also obeys the directives, which define names, choose
// branches and include files. Each remaining line then goes through three steps: its label is taken off, its macros
// are expanded, and its names are replaced by their numbers.
//
// A [Line] remembers what was replaced in it. So the compiler reads numbers, and still speaks of the file, the column
// and the names that the author wrote.
package txp
