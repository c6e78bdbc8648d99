package atlas

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pag/engine/ir"
)

// The lattice has pitch nodes to each cell, both ways. A room covers those from 0 to roomSpan, and the rest are the
// three lanes of the gap before the next room.
const (
	pitch    = 8
	roomSpan = 4
)

// port is a node on a room's edge where a line may start, and the step that leads away from the room.
type port struct{ node, out point }

// outside is the port's first node in the gap. No other line may use it, so it has room for a label.
func (p port) outside() point { return p.node.plus(p.out) }

// route is a line through the lattice.
type route struct {
	link  *link
	nodes []point
}

// tag is a short label, at a port's outside node.
type tag struct {
	at   point
	text string
}

// drawing is the lines and labels of a map, on the lattice.
type drawing struct {
	grid   point
	routes []route
	stubs  []port
	tags   []tag
	// notes has, for each room, the ways out that it must list in words.
	notes map[*room][]string

	rooms    map[point]bool // by cell
	used     map[point]bool // nodes with a line
	reserved map[point]bool // nodes that no line may pass through
	segments map[[2]point]bool
}

// draw lays the map out, and routes its links: the surest and shortest first.
func (m *Map) draw() *drawing {
	d := &drawing{
		grid: m.layOut(), notes: map[*room][]string{}, rooms: map[point]bool{},
		used: map[point]bool{}, reserved: map[point]bool{}, segments: map[[2]point]bool{},
	}
	for _, r := range m.rooms {
		d.rooms[r.cell] = true
	}
	for _, l := range m.links {
		if !l.scripted {
			d.reserveCompassPort(l.from, &l.out)
			d.reserveCompassPort(l.to, l.back)
		}
	}
	links := slices.Clone(m.links)
	slices.SortStableFunc(links, func(a, b *link) int {
		return cmp.Or(cmp.Compare(b.weight(), a.weight()), cmp.Compare(a.step().blocks(), b.step().blocks()))
	})
	for _, l := range links {
		d.add(l)
	}
	return d
}

func (l *link) step() point { return l.to.cell.minus(l.from.cell) }

// compassPort returns the port on the side or corner of a room that a heading points to.
func compassPort(r *room, heading point) port {
	return port{r.cell.times(pitch).plus(heading.plus(point{1, 1}).times(roomSpan / 2)), heading}
}

func (d *drawing) reserveCompassPort(r *room, w *way) {
	if w == nil {
		return
	}
	if heading, ok := headings[w.compass]; ok {
		d.reserved[compassPort(r, heading).outside()] = true
	}
}

// ports returns where a link may touch a room: the port of its exit's heading, or else any free one on a side.
func (d *drawing) ports(l *link, r *room, w *way) (ports []port, isCompass bool) {
	if w != nil && !l.scripted {
		// Two exits may have one heading, through different words. The second is drawn with a label.
		if heading, ok := headings[w.compass]; ok && !d.used[compassPort(r, heading).outside()] {
			return []port{compassPort(r, heading)}, true
		}
	}
	for _, out := range straightSteps {
		middle := compassPort(r, out)
		for _, aside := range []int{0, -1, 1} {
			p := port{middle.node.plus(point{out.y, out.x}.times(aside)), out}
			if !d.used[p.outside()] && !d.reserved[p.outside()] {
				ports = append(ports, p)
			}
		}
	}
	// A one-way diagonal arrives at the facing corner, if that is free.
	if heading, ok := l.heading(); ok && w == nil && heading.blocks() == 2 {
		if p := compassPort(r, heading.times(-1)); !d.used[p.outside()] && !d.reserved[p.outside()] {
			ports = append(ports, p)
		}
	}
	return ports, false
}

// add draws a link as a line if it can, and otherwise says at each end where it leads.
func (d *drawing) add(l *link) {
	starts, startsByCompass := d.ports(l, l.from, &l.out)
	ends, endsByCompass := d.ports(l, l.to, l.back)
	var nodes []point
	if l.from != l.to && l.step().reach() <= searchReach+1 {
		if nodes = d.diagonal(starts, ends); nodes == nil {
			nodes = d.search(starts, ends)
		}
	}
	if nodes != nil {
		d.occupy(nodes)
		d.routes = append(d.routes, route{l, nodes})
	}
	label := func(from, to *room, w way, ports []port, byCompass bool, outside int) {
		switch {
		case l.scripted:
			d.note(from, "⇢ %d: %s", to, w)
		case nodes == nil:
			d.addStub(from, to, w, ports, byCompass)
		case !byCompass:
			d.tags = append(d.tags, tag{nodes[outside], w.tagText()})
		}
	}
	label(l.from, l.to, l.out, starts, startsByCompass, 1)
	if l.back != nil {
		label(l.to, l.from, *l.back, ends, endsByCompass, len(nodes)-2)
	}
}

func (d *drawing) occupy(nodes []point) {
	for i := 1; i < len(nodes); i++ {
		d.used[nodes[i]] = true
		d.segments[[2]point{nodes[i-1], nodes[i]}], d.segments[[2]point{nodes[i], nodes[i-1]}] = true, true
	}
	d.reserved[nodes[1]], d.reserved[nodes[len(nodes)-2]] = true, true
}

// addStub shows an exit that has no line: by its destination's number at its port, or in words.
func (d *drawing) addStub(from, to *room, w way, ports []port, byCompass bool) {
	if !byCompass {
		d.note(from, "→ %d: %s", to, w)
		return
	}
	d.used[ports[0].outside()] = true
	d.stubs = append(d.stubs, ports[0])
	d.tags = append(d.tags, tag{ports[0].outside(), fmt.Sprint("→", to.number)})
}

func (d *drawing) note(r *room, format string, to *room, w way) {
	d.notes[r] = append(d.notes[r], fmt.Sprintf(format, to.number, strings.ToLower(w.words)))
}

func (w way) tagText() string {
	switch w.compass {
	case ir.Up:
		return "▲"
	case ir.Down:
		return "▼"
	default:
		return strings.ToLower(w.words)
	}
}

// isOpen reports whether a line may pass through a node.
func (d *drawing) isOpen(node point) bool {
	shifted := node.plus(point{pitch, pitch}) // the lanes before the first cell are negative
	inRoom := shifted.x%pitch <= roomSpan && shifted.y%pitch <= roomSpan &&
		d.rooms[point{shifted.x/pitch - 1, shifted.y/pitch - 1}]
	inGrid := min(node.x, node.y) > roomSpan-pitch && node.x < d.grid.x*pitch && node.y < d.grid.y*pitch
	return inGrid && !inRoom && !d.reserved[node]
}

// diagonal returns the straight line between two corners that face each other, if nothing is in its way.
func (d *drawing) diagonal(starts, ends []port) []point {
	if len(starts) == 0 || len(ends) == 0 {
		return nil
	}
	start, end := starts[0], ends[len(ends)-1]
	length := end.node.minus(start.node).reach()
	if start.out.blocks() != 2 || end.out != start.out.times(-1) || end.node != start.node.plus(start.out.times(length)) {
		return nil
	}
	nodes := make([]point, length+1)
	for i := range nodes {
		nodes[i] = start.node.plus(start.out.times(i))
		if i > 1 && i < length-1 && !d.isOpen(nodes[i]) {
			return nil
		}
	}
	return nodes
}
