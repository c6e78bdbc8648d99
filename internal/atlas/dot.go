package atlas

import (
	"bytes"
	"fmt"
	"strings"
)

// dotEscapes keeps a text from being taken for Graphviz's own escapes or entities.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

// DOT returns the map as a Graphviz graph, with an edge for each way.
func (m *Map) DOT() []byte {
	const ems = 18
	var out bytes.Buffer
	fmt.Fprintf(&out, "digraph \"%s\" {\n", dotEscapes.Replace(m.title))
	out.WriteString("  node [shape=box, fontname=Helvetica, fontsize=11];\n  edge [fontname=Helvetica, fontsize=10];\n")
	for _, r := range m.rooms {
		fmt.Fprintf(&out, `  r%d [label="`, r.number)
		for _, l := range m.boxLines(r, r.notes, ems) {
			out.WriteString(dotEscapes.Replace(l.text) + `\l`)
		}
		out.WriteString(`"`)
		if r.dark {
			fmt.Fprintf(&out, ", style=filled, fillcolor=%q, fontcolor=white", darkColour)
		}
		if r.start {
			fmt.Fprintf(&out, ", penwidth=3, color=%q", startColour)
		}
		out.WriteString("];\n")
	}
	edge := func(from, to *room, w way, attributes string) {
		fmt.Fprintf(&out, "  r%d -> r%d [label=\"%s\"%s];\n", from.number, to.number, dotEscapes.Replace(w.words), attributes)
	}
	for _, l := range m.links {
		attributes := ""
		if l.scripted {
			attributes = fmt.Sprintf(", style=dashed, color=%q", scriptColour)
		}
		edge(l.from, l.to, l.out, attributes)
		if l.back != nil {
			edge(l.to, l.from, *l.back, attributes)
		}
	}
	out.WriteString("}\n")
	return out.Bytes()
}
