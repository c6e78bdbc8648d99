package lang_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pag/internal/lang"
	"pag/internal/testenv"
)

// TestEveryTextIsTranslated reads the program's source, so that no message can be left out of a list.
func TestEveryTextIsTranslated(t *testing.T) {
	files, count := token.NewFileSet(), 0
	err := filepath.WalkDir(testenv.Root(t), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if text, isText := textIn(node); isText {
				count++
				if fault := faultOf(text); fault != "" {
					t.Errorf("%s: %s", files.Position(node.Pos()), fault)
				}
			}
		}
		return nil
	})
	if err != nil || count < 300 {
		t.Fatalf("found %d texts: %v", count, err)
	}
}

func TestFaultyTextsAreCaught(t *testing.T) {
	for code, want := range map[string]string{
		`lang.Text{En: "no such room"}`:                           "no Spanish",
		`lang.Text{"no such room", ""}`:                           "no Spanish",
		`lang.Text{Es: "no existe"}`:                              "no English",
		`lang.Text{En: "no such " + "room", Es: "no such room"}`:  "is the English",
		`lang.Text{En: "room %d", Es: "localidad %s"}`:            "differ",
		`lang.Text{En: "%s in %d", Es: "%d: %s"}`:                 "differ",
		`lang.Text{En: "%s in %d", Es: "%s"}`:                     "differ",
		`lang.Text{En: "%s in %d, 5%%", Es: "en %[2]d, %[1]s"}`:   "",
		`lang.Text{En: "%v: %d error", Es: "%v: %d error"}`:       "",
		`lang.Text{En: "see " + name, Es: "consulta " + name[0]}`: "",
	} {
		node, err := parser.ParseExpr(code)
		if err != nil {
			t.Fatal(err)
		}
		text, isText := textIn(node)
		if fault := faultOf(text); !isText || !strings.Contains(fault, want) || (fault == "") != (want == "") {
			t.Errorf("%s: the fault is %q, want %q", code, fault, want)
		}
	}
}

// textIn returns the text that a node spells out. Its type is often left out, so the fields' names tell too.
func textIn(node ast.Node) (text lang.Text, isText bool) {
	literal, ok := node.(*ast.CompositeLit)
	if !ok || len(literal.Elts) == 0 {
		return text, false
	}
	if typ, ok := literal.Type.(*ast.SelectorExpr); ok {
		isText = fmt.Sprint(typ.X, ".", typ.Sel) == "lang.Text"
	}
	for i, element := range literal.Elts {
		name := [...]string{"En", "Es"}[i%2]
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			name, element = fmt.Sprint(pair.Key), pair.Value
			isText = isText || name == "En" || name == "Es"
		}
		switch name {
		case "En":
			text.En = stringIn(element)
		case "Es":
			text.Es = stringIn(element)
		}
	}
	return text, isText
}

// stringIn returns the value of a sum of strings, with an ellipsis for each part that is computed.
func stringIn(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		value, _ := strconv.Unquote(expr.Value)
		return value
	case *ast.BinaryExpr:
		return stringIn(expr.X) + stringIn(expr.Y)
	}
	return "…"
}

var (
	formatVerb = regexp.MustCompile(`%[-+#0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)
	// prose is two words together, which the languages are unlikely to share.
	prose = regexp.MustCompile(`(^|\s)\pL{2,} \pL{2,}`)
)

func faultOf(text lang.Text) string {
	switch {
	case text == lang.Text{}: // nothing is said, in either language
	case text.Es == "":
		return fmt.Sprintf("%q has no Spanish", text.En)
	case text.En == "":
		return fmt.Sprintf("%q has no English", text.Es)
	case text.En == text.Es && prose.MatchString(text.En):
		return fmt.Sprintf("the Spanish of %q is the English", text.En)
	case !maps.Equal(verbsOf(text.En), verbsOf(text.Es)):
		return fmt.Sprintf("the arguments of %q and %q differ", text.En, text.Es)
	}
	return ""
}

// verbsOf returns the verb that a format has for each argument.
func verbsOf(format string) map[int]string {
	verbs, argument := map[int]string{}, 1
	for _, match := range formatVerb.FindAllStringSubmatch(format, -1) {
		if index, err := strconv.Atoi(match[1]); err == nil {
			argument = index
		}
		if match[2] != "%" {
			verbs[argument] = match[2]
			argument++
		}
	}
	return verbs
}
