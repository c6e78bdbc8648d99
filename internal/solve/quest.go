package solve

import (
	"slices"
	"sync/atomic"

	"pag/internal/solve/relax"
	"pag/internal/solve/rules"
)

// A guide overlooks some obstacles, and then offers no way forward. An author seldom writes a rule for nothing, so a
// finder that has stalled picks a rule that it has not yet made fire, and sets out to do just that.

// errand is a rule to make fire.
type errand struct {
	// mark is the one that it leaves.
	mark   int32
	events []*rules.Operator
	// guide is kept once it is made, while there is memory for it.
	guide atomic.Pointer[relax.Graph]
}

func (s *Solver) findErrands() (errands []*errand) {
	byMark := map[int32]*errand{}
	for _, event := range s.analysis.Events {
		mark, ok := event.DeedMark()
		if !ok || len(event.Needs) == 0 || slices.ContainsFunc(event.Actions, movesAnyObject) {
			continue
		}
		if byMark[mark] == nil {
			byMark[mark] = &errand{mark: mark}
			errands = append(errands, byMark[mark])
		}
		byMark[mark].events = append(byMark[mark].events, event)
	}
	return errands
}

func (s *Solver) guideTo(aim *errand) *relax.Graph {
	guide := aim.guide.Load()
	if guide == nil {
		guide = relax.Errand(s.analysis, s.words, aim.events)
		if guide != nil && s.guideSizes.Add(guide.Size()) < s.options.Memory/100*guideShare {
			aim.guide.Store(guide)
		}
	}
	return guide
}

// quest is a short, greedy search from one node: to do an errand, or else to get nearer the target.
type quest struct {
	errand *errand
	// number counts the finder's quests, from 1.
	number    int32
	estimator *relax.Estimator
	queue     queue
	// fewest is the lowest estimate so far, and toursLeft how many more tours may go by without a lower one.
	fewest, toursLeft int
	// end is the node that got nearest, and done says that the errand was done there.
	end  *node
	done bool
}

func (q *quest) isUnderWay() bool { return q.toursLeft > 0 || q.done }

// questPatience is how many tours a quest goes on for without getting nearer.
const questPatience = 20

// questOn returns the node to expand next for the current quest, or else for a new one. It may be nil.
//
// What an errand or a discovery opens up tends to look worse at first than where the search is stuck, so each is
// followed by a quest for the target.
func (f *finder) questOn() *node {
	q := &f.quest
	if q.toursLeft--; q.toursLeft > 0 && !q.done && len(q.queue) > 0 {
		return q.queue.pop()
	}
	var start *node
	var aim *errand
	switch last := len(f.discoveries) - 1; {
	case q.done && f.guide != nil && q.end.estimate != relax.Unreachable:
		start = q.end
	case last >= 0 && f.guide != nil && f.random.IntN(2) == 0:
		start, f.discoveries = f.discoveries[last], f.discoveries[:last]
	default:
		start = f.questStart()
		if aim = f.chooseErrand(start); aim == nil {
			q.toursLeft, q.done = 0, false
			return nil
		}
		if f.random.IntN(3) == 0 { // it may be too late for it there
			start = f.anyAncestor(start)
		}
	}
	*q = quest{errand: aim, number: q.number + 1, estimator: f.guide, queue: q.queue[:0]}
	if aim != nil {
		q.estimator = f.guideTo(aim).NewEstimator()
	}
	f.state = f.packer.unpack(f.state, start.state)
	f.machine.Restore(f.state)
	if q.fewest = q.estimator.Estimate(f.machine, start.done.has); q.fewest == relax.Unreachable || q.estimator == nil {
		return nil
	}
	q.toursLeft = questPatience
	return start
}

// questStart returns a node to do an errand from: often where the last quest ended, or else one that has got far.
func (f *finder) questStart() *node {
	const tolerance, draws = 3, 4
	if end := f.quest.end; end != nil && end.estimate <= f.fewest+tolerance && f.random.IntN(2) == 0 {
		return end
	}
	if f.random.IntN(2) == 0 {
		return f.nearest
	}
	best := f.anyNode()
	for range draws {
		if other := f.anyNode(); other.isNearer(best) {
			best = other
		}
	}
	return best
}

// anyAncestor draws one of the nodes on the way to a node.
func (f *finder) anyAncestor(n *node) *node {
	drawn := n
	for count := 1; n.parent != nil; n, count = n.parent, count+1 {
		if f.random.IntN(count) == 0 {
			drawn = n
		}
	}
	return drawn
}

// chooseErrand draws a few that have not been done on the way to a node, and returns the one that has been tried least.
// It favours those that have never been done. It may return nil.
func (f *finder) chooseErrand(start *node) *errand {
	const draws, favour = 8, 4
	chosen, weight := -1, 0
	for range draws {
		i := f.random.IntN(len(f.errands))
		tries := f.tries[i] + 1
		if f.achieved.has(f.errands[i].mark) {
			tries *= favour
		}
		if !start.done.has(f.errands[i].mark) && (chosen < 0 || tries < weight) {
			chosen, weight = i, tries
		}
	}
	if chosen < 0 {
		return nil
	}
	f.tries[chosen]++
	return f.errands[chosen]
}

// enlist considers a node, which the machine is at, for the current quest.
func (f *finder) enlist(n *node) {
	q := &f.quest
	if !f.questing || n.quest == q.number || q.done {
		return
	}
	n.quest = q.number
	estimate := n.estimate
	if q.errand != nil {
		if q.done = n.done.has(q.errand.mark); q.done {
			q.end = n
			return
		}
		estimate = q.estimator.Estimate(f.machine, n.done.has)
	}
	if estimate < q.fewest {
		q.fewest, q.toursLeft, q.end = estimate, questPatience, n
	}
	if estimate != relax.Unreachable && (n.estimate != relax.Unreachable || f.current.estimate == relax.Unreachable) {
		width := f.novelty.width(atom(-numQueues-q.number, int32(estimate)), f.values, f.before)
		q.queue.add(n, 2*estimate+width*width, n.estimate, int(n.depth))
	}
}
