package advgen

import (
	"maps"
	"strings"

	"pag/advgen/syntax"
	"pag/engine/ir"
	"pag/internal/lang"
	"pag/internal/source"
)

// resolveVocabulary declares the directions and the built-in verbs, and then the author's groups.
func (r *resolver) resolveVocabulary() {
	r.wholeVerbs, r.wholeNouns = make(map[string]string, len(r.tree.Verbs)), make(map[string]string, len(r.tree.Nouns))
	r.verbs, r.nouns = newVocabulary(len(r.tree.Verbs)), newVocabulary(len(r.tree.Nouns))
	directions := supplied(defaultDirections)
	if special := r.specials["Directions"]; special != nil {
		directions = r.declarations(syntax.Operands(special.Tokens))
		for _, direction := range directions {
			r.directions = append(r.directions, direction.name)
		}
	}
	for _, direction := range directions {
		initial := declaration{direction.name[:1], direction.pos}
		r.addGroup(&r.nouns, r.wholeNouns, r.nouns.newMeaning(), []declaration{direction, initial})
	}
	for _, builtin := range builtinVerbs[goVerb:] {
		var words []declaration
		for _, special := range r.tree.Specials {
			if keywordOf(special) == builtin.keyword {
				words = append(words, r.declarations(syntax.Operands(special.Tokens))...)
			}
		}
		if words == nil {
			words = supplied(builtin.words)
		}
		r.addGroup(&r.verbs, r.wholeVerbs, r.verbs.newMeaning(), words)
	}
	r.addGroups(&r.nouns, r.wholeNouns, r.tree.Nouns)
	r.addGroups(&r.verbs, r.wholeVerbs, r.tree.Verbs)
}

func supplied(names []string) []declaration {
	words := make([]declaration, len(names))
	for i, name := range names {
		words[i].name = name
	}
	return words
}

func (r *resolver) declarations(names []syntax.Token) []declaration {
	words := make([]declaration, len(names))
	for i, name := range names {
		words[i] = r.declarationOf(name)
	}
	return words
}

// addGroups declares the groups of a Noun or Verb section. One that starts with a known key joins that key's meaning.
func (r *resolver) addGroups(v *vocabulary, whole map[string]string, groups []*syntax.Group) {
	for _, group := range groups {
		words := make([]declaration, len(group.Words))
		for i, w := range group.Words {
			words[i] = r.declarationOf(w.Name)
		}
		owner, taken := v.owner(r.keyOf(words[0].name))
		if taken {
			clash := r.diags.Warn(words[0].pos, msgGroupJoins, words[0].name, owner.key, r.gloss(v, owner))
			clash.Code = source.WordCollision
		} else {
			owner.meaning = v.newMeaning()
		}
		r.addGroup(v, whole, owner.meaning, words)
	}
}

func (r *resolver) addGroup(v *vocabulary, whole map[string]string, meaning int32, words []declaration) {
	for _, declared := range words {
		w := word{spelling: declared.name, key: r.keyOf(declared.name), meaning: meaning, pos: declared.pos}
		if owner, taken := v.owner(w.key); taken && owner.meaning != meaning {
			clash := r.diags.Warn(r.clashPos(w.pos, owner.pos), msgKeyTaken, w.spelling, w.key, r.gloss(v, owner))
			clash.Code = source.WordCollision
		}
		v.add(w)
		whole[strings.ToUpper(w.spelling)] = w.spelling
	}
}

// gloss returns the word that best tells the author what a word means: for a direction's initial, the direction.
func (r *resolver) gloss(v *vocabulary, w word) string {
	if v == &r.nouns && w.meaning <= numDirections && len(w.spelling) == 1 {
		return r.directionNames()[w.meaning-1]
	}
	return w.spelling
}

// clashPos returns the place to blame when two words have one key. Two supplied words clash only by a short Wordsize.
func (r *resolver) clashPos(later, earlier source.Pos) source.Pos {
	switch {
	case later.File != nil:
		return later
	case earlier.File != nil:
		return earlier
	}
	return r.specialPos("Wordsize")
}

// meaning returns what a word in a rule or an item stands for. The word must be declared in full.
func (r *resolver) meaning(token syntax.Token, v *vocabulary, whole map[string]string, unknown lang.Text) int32 {
	if token.Type != syntax.Name {
		return ir.AnyWord
	}
	name := syntax.NameOf(token)
	owner, hasKey := v.owner(r.keyOf(name))
	if whole[strings.ToUpper(name)] == "" && !r.isDoubtful(token) {
		fault := r.diags.Error(r.pos(token), unknown, name)
		if r.suggest(fault, token, maps.Values(whole)); fault.Suggestion == "" && hasKey {
			fault.Suggestion = owner.spelling
		}
		r.compared += len(whole)
	}
	return owner.meaning
}

// ruleWords returns the verb and noun of a rule. A word on its own is the verb if it can be.
func (r *resolver) ruleWords(words syntax.Words) (verb, noun int32) {
	if words.Second.Value != "" {
		return r.meaning(words.First, &r.verbs, r.wholeVerbs, msgUnknownVerb),
			r.meaning(words.Second, &r.nouns, r.wholeNouns, msgUnknownNoun)
	}
	if name := strings.ToUpper(syntax.NameOf(words.First)); r.wholeVerbs[name] == "" && r.wholeNouns[name] != "" {
		return ir.AnyWord, r.meaning(words.First, &r.nouns, r.wholeNouns, msgUnknownNoun)
	}
	return r.meaning(words.First, &r.verbs, r.wholeVerbs, msgUnknownWord), ir.AnyWord
}
