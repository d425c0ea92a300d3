package scene

import (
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
}

// Label is one clue of a header.
type Label struct {
	Text  string
	Color framework.Color
}

// Texts returns the text of each label.
func (h Header) Texts() []string {
	texts := make([]string, len(h.Labels))
	for i, label := range h.Labels {
		texts[i] = label.Text
	}
	return texts
}

// Depth returns the most labels in a header.
func (strip Strip) Depth() (depth int) {
	for _, h := range strip {
		depth = max(depth, len(h.Labels))
	}
	return depth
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

func (s Scene) strip(side framework.Side, given []framework.Header) Strip {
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
	return strip
}

func (s Scene) labels(h framework.Header) []Label {
	labels := make([]Label, len(h.Labels))
	if s.Hidden {
		return labels
	}
	for i, label := range h.Labels {
		labels[i] = Label{Text: text.Printable(label), Color: h.Color}
		if i < len(h.Colors) {
			labels[i].Color = h.Colors[i]
		}
	}
	return labels
}
