package move

import (
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/geometry"
)

// MostSides is how many sides one move may have. So many still fit a line of a saved game.
const MostSides = 500

// formatSides spells sides as in "3 4 top 3 5 top".
func formatSides(sides []framework.SquareSide) string {
	var words []string
	for _, s := range sides {
		words = append(words, FormatPoint(s.At), geometry.NameOf(s.Side))
	}
	return strings.Join(words, " ")
}

// sidesOf undoes formatSides, or returns false.
func sidesOf(words []string) (sides []framework.SquareSide, ok bool) {
	if len(words)%3 != 0 {
		return nil, false
	}
	for three := range slices.Chunk(words, 3) {
		at, isPoint := pointOf(three[:2])
		side, isSide := geometry.SideNamed(three[2])
		if !isPoint || !isSide {
			return nil, false
		}
		sides = append(sides, framework.SquareSide{At: at, Side: side})
	}
	return sides, true
}

// fitSides returns a move that names each of its sides once, and by its canonical name.
func (v Verb) fitSides(rows, cols int, m framework.Move) (framework.Move, error) {
	given := m.Sides()
	if len(given) > MostSides {
		return m, messages.New("move.too-many-sides").Int("Most", MostSides)
	}
	if len(given) == 0 || slices.ContainsFunc(given, func(s framework.SquareSide) bool { return !geometry.IsOneSide(s.Side) }) {
		return m, v.misshapen(strings.TrimSpace(v.Name + " " + formatSides(given)))
	}
	var sides []framework.SquareSide
	for _, s := range given {
		if err := checkOnBoard(rows, cols, s.At); err != nil {
			return m, err
		}
		if side := s.Canonical(rows, cols); !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	return framework.MoveAlong(m.Verb, sides...), nil
}

// SideOf puts a side of a square into words, as in "the top of row 3, column 4".
func SideOf(side framework.Side, place messages.Text) messages.Text {
	switch side {
	case framework.Top:
		return messages.New("move.top-of").Part("Place", place)
	case framework.Right:
		return messages.New("move.right-of").Part("Place", place)
	case framework.Bottom:
		return messages.New("move.bottom-of").Part("Place", place)
	case framework.Left:
		return messages.New("move.left-of").Part("Place", place)
	}
	return place
}

func describeSides(verb messages.Text, sides []framework.SquareSide) messages.Text {
	nth := func(n int) messages.Text { return SideOf(sides[n].Side, Place(sides[n].At)) }
	switch len(sides) {
	case 0:
		return verb
	case 1:
		return messages.New("move.on-side").Part("Verb", verb).Part("Side", nth(0))
	}
	return messages.New("move.along-sides").Part("Verb", verb).Part("From", nth(0)).Part("To", nth(len(sides)-1))
}
