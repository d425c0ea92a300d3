package proof

import (
	"slices"

	"example.com/gridgame/framework/deduce/internal/ladder"
)

// loopNeeds returns the lines of a loop that would close too soon, and one line that it
// would leave out. The side that is to be ruled out counts as a line for this.
func (a *argument) loopNeeds(rule *ladder.Rule, known []*note) []*note {
	lines := slices.DeleteFunc(slices.Clone(known), (*note).isFalse)
	if a.proves != nil {
		lines = append(lines, a.proves)
	}
	if len(lines) == 0 {
		return known
	}
	needs := closedLoop(rule, lines)
	if a.proves == nil || slices.Contains(needs, a.proves) {
		others := slices.DeleteFunc(lines, func(n *note) bool { return slices.Contains(needs, n) })
		needs = append(needs, slices.MaxFunc(others, dearestFirst))
	}
	return slices.DeleteFunc(needs, func(n *note) bool { return n == a.proves })
}

// closedLoop returns some of the lines that form a loop, in their order along it.
func closedLoop(rule *ladder.Rule, lines []*note) []*note {
	w := loopWalk{graph: rule.Graph, lineOn: make([]*note, len(rule.Choices)), reached: make([]int, len(rule.Graph.At))}
	edges := make([]int, len(lines))
	for i, n := range lines {
		edges[i] = slices.Index(rule.Choices, n.fact.Choice())
		w.lineOn[edges[i]] = n
	}
	for _, edge := range edges {
		if loop := w.from(rule.Graph.Edges[edge][0], nil); loop != nil {
			return loop
		}
	}
	return nil
}

// A loopWalk follows lines until it comes back to a point.
type loopWalk struct {
	graph *ladder.Graph
	// lineOn holds the line on each edge, until it has been walked.
	lineOn []*note
	// reached holds one more than the number of lines that led to each point on the way.
	reached []int
}

func (w *loopWalk) from(point int32, way []*note) []*note {
	if w.reached[point] > 0 {
		return way[w.reached[point]-1:]
	}
	w.reached[point] = len(way) + 1
	for _, edge := range w.graph.At[point] {
		line := w.lineOn[edge]
		if line == nil {
			continue
		}
		w.lineOn[edge] = nil
		if loop := w.from(w.graph.Across(edge, point), append(way, line)); loop != nil {
			return loop
		}
	}
	w.reached[point] = 0
	return nil
}
