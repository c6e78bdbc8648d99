package atlas

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"pag/internal/lang"
)

// Sizes, in pixels.
const (
	fontSize    = 11
	lineHeight  = 14
	padding     = 8
	roomWidth   = 180
	leastHeight = 64 // keeps the tags on one side of a room apart
	laneWidth   = 21
	laneHeight  = 16
	tagFontSize = 10
	tagWidth    = 2*laneWidth - 2
	tagHeight   = 14
	margin      = 8
	titleHeight = 56
	legendWidth = 860
)

const (
	inkColour    = "#2b2a28"
	scriptColour = "#b4530a"
	startColour  = "#1a7f4b"
	darkColour   = "#33363f"
)

var (
	// inks has the colour of each kind of line, in a lit room and in a dark one.
	inks = map[bool][noteLine + 1]string{
		false: {inkColour, "#55524c", "#1d5fa8", scriptColour},
		true:  {"#ffffff", "#d9dbe1", "#a8cfff", "#ffc48a"},
	}
	msgLegend = lang.Text{
		En: "Green border: the start.  Dark box: a dark room.  Arrow: one way.  ▲ ▼: up, down.  " +
			"Dashes, ⇢: a scripted move.  →7: leads to room 7.",
		Es: "Borde verde: el inicio.  Caja oscura: sin luz.  Flecha: solo ida.  ▲ ▼: subir, bajar.  " +
			"Trazos, ⇢: una regla te mueve.  →7: lleva al lugar 7.",
	}
)

// canvas turns lattice nodes into pixels, and collects the elements.
type canvas struct {
	bytes.Buffer
	// xs and ys have the place of each column and row of the lattice, from the lanes before the first cell.
	xs, ys []int
}

const lanes = pitch - roomSpan - 1

// spread returns the places of the lattice's columns or rows, given the size of the rooms in each.
func spread(start, lane int, sizes []int) (places []int) {
	for _, size := range append(sizes, 0) {
		for range lanes {
			start += lane
			places = append(places, start)
		}
		start += lane
		for i := range roomSpan + 1 {
			places = append(places, start+size*i/roomSpan)
		}
		start += size
	}
	return places
}

func (c *canvas) at(node point) point { return point{c.xs[node.x+lanes], c.ys[node.y+lanes]} }

// put writes markup. Its string arguments are escaped, so a game's text stays text.
func (c *canvas) put(format string, args ...any) {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = html.EscapeString(text)
		}
	}
	fmt.Fprintf(c, format+"\n", args...)
}

// SVG returns the map as a picture. Room n is the group with the id room-n. There is no style sheet, so a page can
// include the picture as it is.
func (m *Map) SVG() []byte {
	d := m.draw()
	boxes, heights := map[*room][]line{}, slices.Repeat([]int{leastHeight}, d.grid.y)
	for _, r := range m.rooms {
		boxes[r] = m.boxLines(r, slices.Concat(d.notes[r], r.notes), (roomWidth-2*padding)/float64(fontSize))
		heights[r.cell.y] = max(heights[r.cell.y], len(boxes[r])*lineHeight+2*padding)
	}
	c := &canvas{
		xs: spread(margin, laneWidth, slices.Repeat([]int{roomWidth}, d.grid.x)),
		ys: spread(titleHeight, laneHeight, heights),
	}
	size := c.at(d.grid.times(pitch)).plus(point{margin, margin})
	c.open(point{max(size.x, legendWidth), size.y}, m.title, msgLegend.In(m.language))
	for _, r := range d.routes {
		c.route(r)
	}
	for _, stub := range d.stubs {
		c.put(`<path d="%s" stroke="%s" stroke-width="1.5"/>`, c.path([]point{stub.node, stub.outside()}), inkColour)
	}
	for _, r := range m.rooms {
		c.room(r, boxes[r])
	}
	for _, t := range d.tags {
		c.tag(t)
	}
	c.put(`</svg>`)
	return c.Bytes()
}

func (c *canvas) open(size point, title, legend string) {
	c.put(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" `+
		`font-family="Helvetica, Arial, sans-serif" font-size="%d">`, size.x, size.y, fontSize)
	c.put(`<title>%s</title>`, title)
	for _, colour := range []string{inkColour, scriptColour} {
		c.put(`<marker id="arrow-%s" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="11" markerHeight="11" `+
			`markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L10 5L0 10z" fill="%s"/></marker>`, colour[1:], colour)
	}
	c.put(`<rect width="100%%" height="100%%" fill="#f7f4ec"/>`)
	const left, titleSize = 20, 18
	c.put(`<text x="%d" y="28" font-size="%d" font-weight="bold" fill="%s">%s</text>`,
		left, titleSize, inkColour, clip(title, (legendWidth-2*left)/titleSize/1.2))
	c.put(`<text x="%d" y="48" fill="%s" xml:space="preserve">%s</text>`, left, inks[false][textLine], legend)
}

// path returns the data of a line through some nodes, with only its corners.
func (c *canvas) path(nodes []point) string {
	var data []string
	for i, node := range nodes {
		inner := i > 0 && i < len(nodes)-1
		if !inner || node.minus(nodes[i-1]) != nodes[i+1].minus(node) || node.minus(nodes[i-1]).blocks() == 2 {
			data = append(data, fmt.Sprint(c.at(node).x, " ", c.at(node).y))
		}
	}
	return "M" + strings.Join(data, "L")
}

func (c *canvas) route(r route) {
	colour, dashes, arrow := inkColour, "none", "none"
	if r.link.scripted {
		colour, dashes = scriptColour, "5 4"
	}
	if r.link.back == nil {
		arrow = "url(#arrow-" + colour[1:] + ")"
	}
	c.put(`<path class="link" d="%s" fill="none" stroke="%s" stroke-width="1.5" stroke-linejoin="round" `+
		`stroke-dasharray="%s" marker-end="%s"/>`, c.path(r.nodes), colour, dashes, arrow)
}

func (c *canvas) room(r *room, lines []line) {
	corner := c.at(r.cell.times(pitch))
	size := c.at(r.cell.times(pitch).plus(point{roomSpan, roomSpan})).minus(corner)
	fill, border, thickness := "#ffffff", inkColour, 1
	if r.dark {
		fill = darkColour
	}
	if r.start {
		border, thickness = startColour, 3
	}
	c.put(`<g class="room" id="room-%d">`, r.number)
	whole := cmp.Or(strings.TrimSpace(r.title+"\n"+r.text), r.heading())
	c.put(`<title>%s</title>`, strings.Join(append([]string{whole}, r.objects...), "\n• "))
	c.put(`<rect x="%d" y="%d" width="%d" height="%d" rx="4" fill="%s" stroke="%s" stroke-width="%d"/>`,
		corner.x, corner.y, size.x, size.y, fill, border, thickness)
	for i, l := range lines {
		weight := "normal"
		if l.kind == headingLine {
			weight = "bold"
		}
		c.put(`<text x="%d" y="%d" fill="%s" font-weight="%s">%s</text>`,
			corner.x+padding, corner.y+padding+i*lineHeight+fontSize, inks[r.dark][l.kind], weight, l.text)
	}
	c.put(`</g>`)
}

func (c *canvas) tag(t tag) {
	const inset = 4
	text := clip(t.text, float64(tagWidth-inset)/tagFontSize)
	centre, width := c.at(t.at), int(textWidth(text)*tagFontSize)+inset
	c.put(`<g class="tag"><title>%s</title><rect x="%d" y="%d" width="%d" height="%d" rx="4" fill="#e9e3d3"/>`,
		t.text, centre.x-width/2, centre.y-tagHeight/2, width, tagHeight)
	c.put(`<text x="%d" y="%d" text-anchor="middle" font-size="%d" fill="%s">%s</text></g>`,
		centre.x, centre.y+tagFontSize/3, tagFontSize, inkColour, text)
}
