package scene

import (
	"math"
	"slices"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/text"
)

// Headers are the clues on all four sides of a board.
type Headers struct{ Left, Top, Right, Bottom Strip }

// Any reports whether the board has clues on any side.
func (h Headers) Any() bool { return len(h.Left)+len(h.Top)+len(h.Right)+len(h.Bottom) > 0 }

// Strip is the clues along one side: a header for each row or column, or none at all.
type Strip []Header

// Header is the clues of one row or column.
type Header struct {
	// Labels are in reading order.
	Labels []Label
	Mark   framework.Mark
	// Lit is true for the header of the row or the column that lights up.
	Lit bool
}

// Label is one clue of a header.
type Label struct {
	Text  string
	Color framework.Color
	// Width is how many characters the text has, even while it is hidden.
	Width int
}

// Texts returns the text of each label.
func (h Header) Texts() []string {
	texts := make([]string, len(h.Labels))
	for i, label := range h.Labels {
		texts[i] = label.Text
	}
	return texts
}

// Measure says how much room a label takes along its header.
type Measure func(Label) int

// Count is the Measure by which every label takes one.
func Count(Label) int { return 1 }

func (size Measure) of(labels []Label) (sum int) {
	for _, label := range labels {
		sum += size(label)
	}
	return sum
}

// Depth returns the room that the longest header takes.
func (strip Strip) Depth(size Measure) (depth int) {
	for _, h := range strip {
		depth = max(depth, size.of(h.Labels))
	}
	return depth
}

// Widest returns the most characters in a label.
func (strip Strip) Widest() (width int) {
	for _, h := range strip {
		for _, label := range h.Labels {
			width = max(width, label.Width)
		}
	}
	return width
}

// ShareOut shrinks the depths of two opposite strips in proportion, until together they fit some room.
func ShareOut(one, other, room int) (int, int) {
	room = max(room, 0)
	if both := one + other; both > room {
		return one * room / both, other * room / both
	}
	return one, other
}

// Part returns the labels that fit some room, with "…" where others are left out. Share, from 0
// to 1, says how far along its row or column the player is looking. So the first labels show at
// the start of a line and the last ones at its end, and scrolling the board brings each into view.
func (h Header) Part(room int, size Measure, share float64) []Label {
	if size.of(h.Labels) <= room {
		return h.Labels
	}
	more := Label{Text: "…", Color: framework.Gray, Width: 1}
	latest := 0
	for latest < len(h.Labels)-1 && size(more)+size.of(h.Labels[latest:]) > room {
		latest++
	}
	first := int(math.Round(share * float64(latest)))
	part := slices.Clone(h.Labels[first:])
	if first > 0 && size(more)+size(part[0]) <= room {
		part = slices.Insert(part, 0, more)
	}
	if size.of(part) <= room {
		return part
	}
	for size.of(part)+size(more) > room && len(part) > 1 && part[len(part)-2] != more {
		part = part[:len(part)-1]
	}
	if size.of(part)+size(more) <= room {
		part = append(part, more)
	}
	return part
}

// Headers returns the clues, fit to show. On a hidden board they keep their room and say
// nothing.
func (s Scene) Headers() Headers {
	layout := s.Game.Layout()
	return Headers{
		Left: s.strip(framework.Left, layout.Left), Top: s.strip(framework.Top, layout.Top),
		Right: s.strip(framework.Right, layout.Right), Bottom: s.strip(framework.Bottom, layout.Bottom),
	}
}

func (s Scene) strip(side framework.Side, given []framework.Heading) Strip {
	if len(given) == 0 {
		return nil
	}
	var board geometry.Board
	board.Rows, board.Cols = s.Game.Size()
	strip := make(Strip, board.Along(side))
	for i := range strip {
		if i < len(given) {
			strip[i].Labels = s.labels(given[i])
		}
		if !s.Hidden {
			strip[i].Mark = drawableMark(s.Advice.Marks[board.HeaderPoint(side, i)])
		}
	}
	if at := s.Touches.Crossing; at != nil && board.Contains(*at) && !s.Hidden {
		n := at.Col
		if side == framework.Left || side == framework.Right {
			n = at.Row
		}
		strip[n].Lit = true
	}
	return strip
}

func (s Scene) labels(h framework.Heading) []Label {
	labels := make([]Label, len(h.Labels))
	for i, label := range h.Labels {
		printable := text.Printable(label)
		labels[i].Width = max(utf8.RuneCountInString(printable), 1)
		if s.Hidden {
			continue
		}
		labels[i].Text, labels[i].Color = printable, h.Color
		if i < len(h.Colors) {
			labels[i].Color = h.Colors[i]
		}
	}
	return labels
}
