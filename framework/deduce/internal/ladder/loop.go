package ladder

import (
	"math/bits"
	"slices"
)

// A Graph is the points that a loop may pass, and the edges between them. An edge
// whose choice is true is a line.
//
// A loop rule only keeps the lines from forming several loops, or none. Every point
// also needs a count rule that allows it no lines or two.
type Graph struct {
	// Edges holds the two points of each edge.
	Edges [][2]int32
	// At lists the edges at each point.
	At [][]int32
}

// NewGraph returns the graph with these edges between a number of points.
func NewGraph(points int, edges [][2]int32) *Graph {
	g := &Graph{Edges: edges, At: make([][]int32, points)}
	for edge, ends := range edges {
		for _, point := range ends {
			g.At[point] = append(g.At[point], int32(edge))
		}
	}
	return g
}

// Across returns the point at the other end of an edge.
func (g *Graph) Across(edge, point int32) int32 {
	return g.Edges[edge][0] + g.Edges[edge][1] - point
}

// paths keeps track of how the lines join up, so that the loop rule need only look
// at the lines that are new. A path is some lines in a row, with two loose ends.
type paths struct {
	// otherEnd holds, for a loose end, the other end of its path. For a point
	// without lines it holds the point itself, and for any other point passed.
	otherEnd []int32
	// unchecked has a bit for an end of each path that has grown since it was last
	// kept open, and joined has one for each line that has been dealt with.
	unchecked, joined []uint64
	// open counts the paths, and closed counts the loops.
	open, closed int
}

const passed = -1

func newPaths(g *Graph) paths {
	p := paths{
		otherEnd:  make([]int32, len(g.At)),
		unchecked: make([]uint64, len(g.At)/64+1),
		joined:    make([]uint64, len(g.Edges)/64+1),
	}
	for point := range p.otherEnd {
		p.otherEnd[point] = int32(point)
	}
	return p
}

func (p *paths) copyFrom(from *paths) {
	if len(p.otherEnd)+len(from.otherEnd) == 0 {
		return
	}
	p.otherEnd = append(p.otherEnd[:0], from.otherEnd...)
	p.unchecked = append(p.unchecked[:0], from.unchecked...)
	p.joined = append(p.joined[:0], from.joined...)
	p.open, p.closed = from.open, from.closed
}

// join adds a line between two points. It leaves out a third line at a point, which
// the point's own rule reports in the same round.
func (p *paths) join(a, b int32) {
	endA, endB := p.otherEnd[a], p.otherEnd[b]
	if endA == passed || endB == passed {
		return
	}
	p.open++
	for _, point := range [2]int32{a, b} {
		if p.otherEnd[point] != point {
			p.otherEnd[point] = passed
			p.open--
		}
	}
	if endA == b {
		p.closed++
		return
	}
	p.otherEnd[endA], p.otherEnd[endB] = endB, endA
	p.unchecked[endA>>6] |= 1 << (endA & 63)
}

func (s *Solver) examineLoop(rule int32) {
	r, words, p := &s.rules[rule], s.wordsOf(rule), &s.paths
	for i, w := range words {
		for lines := w.on &^ p.joined[i]; lines != 0; lines &= lines - 1 {
			ends := r.Graph.Edges[i*64+bits.TrailingZeros64(lines)]
			p.join(ends[0], ends[1])
		}
		p.joined[i] = w.on
	}
	cause := Cause{Rule: rule}
	switch pieces := p.open + p.closed; {
	case p.closed > 0 && pieces > 1:
		s.Broken = append(s.Broken, cause)
	case p.closed > 0:
		for i, w := range words {
			s.find(r.Choices[i*64:], w.open, false, cause)
		}
	case pieces > 1:
		s.keepPathsOpen(rule)
	case !slices.ContainsFunc(words, func(w word) bool { return w.open|w.on != 0 }):
		s.Broken = append(s.Broken, cause)
	}
}

// keepPathsOpen rules out each edge that would close a path into a loop, which
// would leave the other paths out.
func (s *Solver) keepPathsOpen(rule int32) {
	r := &s.rules[rule]
	for i, ends := range s.paths.unchecked {
		s.paths.unchecked[i] = 0
		for ; ends != 0; ends &= ends - 1 {
			end := int32(i*64 + bits.TrailingZeros64(ends))
			other := s.paths.otherEnd[end]
			for _, edge := range r.Graph.At[end] {
				if c := r.Choices[edge]; s.IsOpen(c) && r.Graph.Across(edge, end) == other {
					s.Found = append(s.Found, Finding{c.Is(false), Cause{Rule: rule}})
				}
			}
		}
	}
}
