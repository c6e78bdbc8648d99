package web

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"pag/engine"
	"pag/engine/ir"
)

// specialKeys gives Glk's code for each key that has one, by the browser's name. Tab is left to move the focus.
var specialKeys = [...]struct {
	name string
	code int32
}{
	{"ArrowLeft", -2}, {"ArrowRight", -3}, {"ArrowUp", -4}, {"ArrowDown", -5}, {"Enter", ir.KeyEnter},
	{"Backspace", -7}, {"Delete", -7}, {"Escape", -8}, {"PageUp", -10}, {"PageDown", -11}, {"Home", -12}, {"End", -13},
}

// keyCode returns what [ir.AskKey] gives for a key, as a browser names it.
func keyCode(name string) int32 {
	const unknown, firstFunctionKey, functionKeys = -1, -17, 12
	if r, size := utf8.DecodeRuneInString(name); size > 0 && size == len(name) {
		return engine.KeyCode(r)
	}
	for _, key := range specialKeys {
		if key.name == name {
			return key.code
		}
	}
	if digits, found := strings.CutPrefix(name, "F"); found {
		if n, err := strconv.Atoi(digits); err == nil && n >= 1 && n <= functionKeys {
			return firstFunctionKey - int32(n-1)
		}
	}
	return unknown
}
