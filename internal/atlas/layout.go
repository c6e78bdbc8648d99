package atlas

import (
	"cmp"
	"math"
	"slices"

	"pag/engine/ir"
)

// cluster is some rooms whose places among each other are settled.
type cluster struct {
	rooms []*room
	// taken has the cells that hold a room, or that a straight link passes through.
	taken map[point]bool
}

// layout joins the rooms into ever larger clusters, along the links that say most about where rooms lie.
type layout map[*room]*cluster

// searchReach is how many cells a cluster may be put from where its link points.
const searchReach = 4

// layOut gives each room a cell of its own, none of them negative, and returns the size of the grid.
func (m *Map) layOut() point {
	clusters := layout{}
	for _, r := range m.rooms {
		r.cell = point{}
		clusters[r] = &cluster{[]*room{r}, map[point]bool{{}: true}}
	}
	links := m.linksFromStart()
	slices.SortStableFunc(links, func(a, b *link) int { return cmp.Compare(b.weight(), a.weight()) })
	// Two clusters get one try: large ones have many links, and each try costs as much as the smaller has.
	tried := map[[2]*cluster]bool{}
	for _, l := range links {
		if from, to := clusters[l.from], clusters[l.to]; from != to && !tried[[2]*cluster{from, to}] {
			tried[[2]*cluster{from, to}] = true
			clusters.join(l)
		}
	}
	var distinct []*cluster
	for _, r := range m.rooms {
		if c := clusters[r]; c.rooms[0] == r {
			distinct = append(distinct, c)
		}
	}
	return pack(distinct)
}

// linksFromStart returns the links in the order in which a player could meet them, so that clusters grow outwards.
func (m *Map) linksFromStart() (links []*link) {
	seenRooms, seenLinks := map[*room]bool{}, map[*link]bool{}
	start := max(slices.IndexFunc(m.rooms, func(r *room) bool { return r.start }), 0)
	for _, first := range slices.Concat(m.rooms[start:], m.rooms[:start]) {
		for queue := []*room{first}; len(queue) > 0; queue = queue[1:] {
			if seenRooms[queue[0]] {
				continue
			}
			seenRooms[queue[0]] = true
			for _, l := range queue[0].links {
				if !seenLinks[l] {
					seenLinks[l] = true
					links, queue = append(links, l), append(queue, l.from, l.to)
				}
			}
		}
	}
	return links
}

// heading returns the step from a link's first room towards its second, if the compass gives one.
func (l *link) heading() (point, bool) {
	if step, ok := headings[l.out.compass]; ok || l.back == nil {
		return step, ok
	}
	step, ok := headings[l.back.compass]
	return step.times(-1), ok
}

// weight is how much a link counts in the layout.
func (l *link) weight() int {
	_, hasHeading := l.heading()
	switch {
	case hasHeading && !l.scripted && l.back != nil && l.back.compass == opposites[l.out.compass]:
		return 8
	case hasHeading:
		return 4
	case l.scripted && l.back == nil:
		return 1
	default:
		return 3
	}
}

// strain is how badly a link would look if its second room were a step away from its first.
func (l *link) strain(step point) int {
	const crooked, contrary = 5, 6
	strain := 2 * step.blocks()
	heading, ok := l.heading()
	switch {
	case ok && step.isStraight() && step.unit() == heading:
		strain = 2 * step.reach()
	case ok && step.x*heading.x+step.y*heading.y > 0:
		strain += crooked
	case ok:
		strain += crooked + contrary
	case l.out.compass == ir.Up && step.y >= 0, l.out.compass == ir.Down && step.y <= 0:
		strain += 1 + step.unit().y*step.unit().y*2
	}
	return strain * l.weight()
}

// join moves the smaller of a link's two clusters to its best free place beside the larger, if there is one.
func (clusters layout) join(l *link) {
	anchor, moved := l.from, l.to
	if len(clusters[anchor].rooms) < len(clusters[moved].rooms) {
		anchor, moved = moved, anchor
	}
	fixed, moving := clusters[anchor], clusters[moved]
	var bridges []*link
	for _, r := range moving.rooms {
		for _, bridge := range r.links {
			if clusters[bridge.from] == fixed || clusters[bridge.to] == fixed {
				bridges = append(bridges, bridge)
			}
		}
	}
	best, least := point{}, math.MaxInt
	for y := -searchReach; y <= searchReach; y++ {
		for x := searchReach; x >= -searchReach; x-- {
			shift := anchor.cell.plus(point{x, y}).minus(moved.cell)
			if strain := clusters.strain(bridges, fixed, moving, shift); strain < least && fixed.fits(moving, shift) {
				best, least = shift, strain
			}
		}
	}
	if least < math.MaxInt {
		clusters.merge(fixed, moving, best, bridges)
	}
}

// strain adds up how the links between two clusters would look if one were shifted.
func (clusters layout) strain(bridges []*link, fixed, moving *cluster, shift point) (total int) {
	const blocked = 4
	for _, l := range bridges {
		from, to := l.from.cell, l.to.cell.plus(shift)
		if clusters[l.from] == moving {
			from, to = l.from.cell.plus(shift), l.to.cell
		}
		total += l.strain(to.minus(from))
		if slices.ContainsFunc(between(from, to), func(cell point) bool {
			return fixed.taken[cell] || moving.taken[cell.minus(shift)]
		}) {
			total += blocked * l.weight()
		}
	}
	return total
}

// between returns the cells that a short, straight link passes through.
func between(from, to point) (cells []point) {
	step := to.minus(from)
	for i := 1; step.isStraight() && i < step.reach() && step.reach() <= searchReach; i++ {
		cells = append(cells, from.plus(step.unit().times(i)))
	}
	return cells
}

func (c *cluster) fits(other *cluster, shift point) bool {
	for cell := range other.taken {
		if c.taken[cell.plus(shift)] {
			return false
		}
	}
	return true
}

func (clusters layout) merge(fixed, moving *cluster, shift point, bridges []*link) {
	moving.shift(shift)
	for _, r := range moving.rooms {
		clusters[r] = fixed
	}
	fixed.rooms = append(fixed.rooms, moving.rooms...)
	for cell := range moving.taken {
		fixed.taken[cell.plus(shift)] = true
	}
	for _, l := range bridges {
		if heading, ok := l.heading(); ok && heading == l.to.cell.minus(l.from.cell).unit() {
			for _, cell := range between(l.from.cell, l.to.cell) {
				fixed.taken[cell] = true
			}
		}
	}
}

func (c *cluster) shift(by point) {
	for _, r := range c.rooms {
		r.cell = r.cell.plus(by)
	}
}

// bounds returns the cluster's north-west corner and its size.
func (c *cluster) bounds() (corner, size point) {
	corner, far := c.rooms[0].cell, c.rooms[0].cell
	for _, r := range c.rooms {
		corner = point{min(corner.x, r.cell.x), min(corner.y, r.cell.y)}
		far = point{max(far.x, r.cell.x), max(far.y, r.cell.y)}
	}
	return corner, far.minus(corner).plus(point{1, 1})
}

// pack sets the clusters in rows, the largest first, and returns the size of the whole.
func pack(clusters []*cluster) (whole point) {
	slices.SortStableFunc(clusters, func(a, b *cluster) int { return cmp.Compare(len(b.rooms), len(a.rooms)) })
	const narrowest = 4
	width, area := narrowest, 0
	for _, c := range clusters {
		_, size := c.bounds()
		width, area = max(width, size.x), area+size.x*size.y
	}
	width = max(width, int(math.Sqrt(float64(area))))
	var next point
	for _, c := range clusters {
		corner, size := c.bounds()
		if next.x+size.x > width {
			next = point{0, whole.y}
		}
		c.shift(next.minus(corner))
		next.x += size.x
		whole = point{max(whole.x, next.x), max(whole.y, next.y+size.y)}
	}
	return whole
}
