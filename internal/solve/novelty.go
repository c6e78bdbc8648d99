package solve

import "container/heap"

// novelty remembers which features, and which pairs of them, have been seen among positions of each kind. It keeps a
// bit for each, by hash, so it now and then takes something new for old.
type novelty struct {
	bits []uint64
	// varied lists the features that have ever changed. The rest can tell nothing.
	varied   []int32
	isVaried []bool
}

// noveltyWords is the size of the table.
const noveltyWords = 1 << 19

// The widths of a position: how many features it takes to tell it from every earlier one of its kind.
const (
	newFeature = iota
	newPair
	nothingNew
)

func newNovelty(features int) *novelty {
	return &novelty{bits: make([]uint64, noveltyWords), isVaried: make([]bool, features)}
}

// see reports whether something is new, and remembers it.
func (n *novelty) see(s signature) bool {
	word, bit := &n.bits[s>>6%noveltyWords], uint64(1)<<(s%64)
	isNew := *word&bit == 0
	*word |= bit
	return isNew
}

func atom(feature, value int32) signature { return signature(1).with(feature).with(value) }

// width judges a position of some kind by its features, given those of the position that it came from.
func (n *novelty) width(kind signature, values, before []int32) int {
	width := nothingNew
	for i, value := range values {
		if value == before[i] {
			continue
		}
		if !n.isVaried[i] {
			n.isVaried[i], n.varied = true, append(n.varied, int32(i))
		}
		changed := kind + atom(int32(i), value)
		for _, other := range n.varied {
			if n.see(changed + atom(other, values[other])) {
				width = newPair
			}
		}
	}
	for _, feature := range n.varied {
		if n.see(kind + atom(feature, values[feature])) {
			width = newFeature
		}
	}
	return width
}

// queue holds nodes, and gives up first the one with the lowest rank.
type queue []ranked

type ranked struct {
	rank uint64
	node *node
}

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].rank < q[j].rank }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)        { *q = append(*q, x.(ranked)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// add queues a node by four keys, the first foremost. Each is cut to 16 bits.
func (q *queue) add(n *node, keys ...int) {
	var rank uint64
	for _, key := range keys {
		rank = rank<<16 | uint64(min(key, 0xffff))
	}
	heap.Push(q, ranked{rank, n})
}

func (q *queue) pop() *node { return heap.Pop(q).(ranked).node }

// next returns the best node that has not been expanded, or nil.
func (q *queue) next() *node {
	for len(*q) > 0 {
		if n := q.pop(); n.tours == 0 {
			return n
		}
	}
	return nil
}
