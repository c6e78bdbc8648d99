package advgen

import (
	"slices"
	"strings"

	"pag/advgen/syntax"
)

// writeVocabulary writes the directions, the built-in verbs and the groups.
func (d *decompiler) writeVocabulary() {
	verbs, nouns := d.spellableGroups(&d.verbs), d.spellableGroups(&d.nouns)
	d.verbNames, d.nounNames = firstSpellings(verbs), firstSpellings(nouns)
	d.extendDirections(nouns)
	for meaning := goVerb; meaning <= dropVerb; meaning++ {
		d.write(builtinVerbs[meaning].keyword, " ")
		if len(verbs[meaning]) == 0 {
			d.write(strings.Repeat("_", meaning)) // the special needs a word, and nobody will type this one
		}
		d.writeGroup(verbs[meaning])
		d.write(";\n")
	}
	d.writeGroups("Noun", nouns[1:])
	d.writeGroups("Verb", verbs[dropVerb+1:])
}

// spellableGroups returns, for each meaning, the words that a player can reach it by and that source can hold.
func (d *decompiler) spellableGroups(v *vocabulary) [][]*word {
	groups := v.groups()
	groups[noWord] = nil
	for meaning, group := range groups {
		groups[meaning] = slices.DeleteFunc(group, func(w *word) bool {
			if _, ok := syntax.SpellName(w.spelling); !ok {
				w.spelling = strings.ToLower(w.key) // which has lost any accents
			}
			_, ok := syntax.SpellName(w.spelling)
			if !ok {
				d.warn(msgUnspellable, w.spelling)
			}
			return !ok
		})
	}
	return groups
}

func firstSpellings(groups [][]*word) []string {
	names := make([]string, len(groups))
	for meaning, group := range groups {
		if len(group) > 0 {
			names[meaning] = spell(group[0].spelling)
		}
	}
	return names
}

// extendDirections writes the Directions special, if one is needed. It declares each direction's name and initial, so
// of each direction's group it leaves only a group that joins any further words to those.
func (d *decompiler) extendDirections(nouns [][]*word) {
	names := slices.Clone(defaultDirections)
	if d.directions != nil {
		d.write("Directions")
		for i, name := range d.directions {
			if _, ok := syntax.SpellName(name); ok {
				names[i] = name
			} else {
				d.warn(msgUnspellable, name)
			}
			d.write(" ", spell(names[i]))
		}
		d.write(";\n")
	}
	var declared vocabulary
	for _, name := range names {
		meaning := declared.newMeaning()
		for _, spelling := range []string{strings.ToLower(name), strings.ToLower(name[:1])} {
			declared.add(word{spelling: spelling, key: d.keyOf(spelling), meaning: meaning})
		}
	}
	for meaning, own := range declared.groups()[1:] {
		meaning++
		for _, w := range own {
			if d.nouns.meaningOf(w.key) != w.meaning {
				d.warn(msgOtherWords, w.spelling)
			}
		}
		further := slices.DeleteFunc(nouns[meaning], func(w *word) bool { return declared.meaningOf(w.key) != noWord })
		nouns[meaning], d.nounNames[meaning] = nil, ""
		if len(own) > 0 {
			d.nounNames[meaning] = spell(own[0].spelling)
			if len(further) > 0 {
				nouns[meaning] = slices.Concat(own[:1], further)
			}
		}
	}
}

func (d *decompiler) writeGroups(keyword string, groups [][]*word) {
	groups = slices.DeleteFunc(groups, func(group []*word) bool { return len(group) == 0 })
	if len(groups) == 0 {
		return
	}
	d.write("\n", keyword)
	for _, group := range groups {
		d.space(strings.Repeat(group[0].spelling+"=", len(group)), indent)
		d.writeGroup(group)
	}
	d.write(";\n")
}

func (d *decompiler) writeGroup(group []*word) {
	for i, w := range group {
		if i > 0 {
			d.write("=")
		}
		w.pos = d.write(spell(w.spelling))
	}
}
