package boardimage

import (
	"example.com/gridgame/framework/internal/play/scene"
)

// margins are lengths on the four sides of a board.
type margins struct{ left, top, right, bottom int }

// surroundings are what there is around a board.
type surroundings struct {
	// depth is how deep the headers are, in halves of a label.
	depth margins
	// picture is true if a picture stands to the left of the board.
	picture bool
}

func surroundingsOf(shown scene.Scene) surroundings {
	h := shown.Headers()
	return surroundings{
		depth:   margins{left: h.Left.Depth(halvesWide), top: h.Top.Depth(halvesHigh), right: h.Right.Depth(halvesWide), bottom: h.Bottom.Depth(halvesHigh)},
		picture: shown.Game.Layout().Picture != "",
	}
}

// halvesWide measures a label beside the board, where one of several characters is wider.
func halvesWide(l scene.Label) int { return min(l.Width, 4) + 1 }

// halvesHigh measures a label above or below the board.
func halvesHigh(scene.Label) int { return 2 }

// HasHeaders reports whether the board has clues on any side.
func (v Viewport) HasHeaders() bool { return v.around.depth != margins{} }

// labelSide returns the room of a label of one character. Beside small squares it is larger in
// proportion, so that it can still be read.
func (v Viewport) labelSide() int { return max(v.Side*6/10, min(v.Side*8/10, v.SmallestLabel)) }

// wantedPicture returns the room that the picture should have, which is a square as large as fits
// in the board.
func (v Viewport) wantedPicture() int {
	if !v.around.picture {
		return 0
	}
	return min(v.Board().X, v.Board().Y)
}

// wanted returns the room that all that is around the board should have.
func (v Viewport) wanted() margins {
	if v.Overview() {
		return margins{}
	}
	depth, pixels := v.around.depth, func(halves int) int { return (halves*v.labelSide() + 1) / 2 }
	return margins{left: pixels(depth.left) + v.wantedPicture(), top: pixels(depth.top), right: pixels(depth.right), bottom: pixels(depth.bottom)}
}

// margins returns the room that it gets. A board that scrolls keeps most of the area for itself.
func (v Viewport) margins() margins {
	m, board := v.wanted(), v.Board()
	m.left, m.right = scene.ShareOut(m.left, m.right, max(v.Area.X*2/5, v.Area.X-board.X))
	m.top, m.bottom = scene.ShareOut(m.top, m.bottom, max(v.Area.Y*2/5, v.Area.Y-board.Y))
	return m
}

// pictureRoom returns how much of the left margin is the picture's. The headers come first.
func (v Viewport) pictureRoom() int {
	return max(v.wantedPicture()-(v.wanted().left-v.margins().left), 0)
}
