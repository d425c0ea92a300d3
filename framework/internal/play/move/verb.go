package move

import (
	"cmp"
	"strings"
	"unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
)

// Verb is one of a plugin's verbs.
type Verb framework.Verb

// Arguments names what is typed after the verb.
func (v Verb) Arguments() string {
	switch v.Shape {
	case framework.WholeBoard:
		return ""
	case framework.Value:
		if strings.Trim(v.Values, "0123456789") == "" {
			return "ROW COL DIGIT"
		}
		return "ROW COL VALUE"
	case framework.Pair:
		return "ROW COL ROW COL"
	case framework.Stroke:
		return "ROW COL [ROW COL]"
	default:
		return "ROW COL"
	}
}

// ValueFor returns the value that a character types, in either letter case, or false.
func (v Verb) ValueFor(char rune) (rune, bool) {
	for _, value := range []rune{char, unicode.ToUpper(char), unicode.ToLower(char)} {
		if strings.ContainsRune(v.Values, value) {
			return value, true
		}
	}
	return char, false
}

// Parse reads what was typed after the verb. It does not know the board.
func (v Verb) Parse(rest string) (framework.Move, error) {
	if v.Shape == framework.OneSquare {
		at, err := ParsePoint(rest)
		return framework.Move{Verb: v.Name, At: at}, err
	}
	e, ok := ParseEntry(v.Name, rest)
	if ok {
		e, ok = v.reshape(e)
	}
	if !ok {
		return e.Move, v.misshapen(v.Name + " " + rest)
	}
	e.Move.Value, _ = v.ValueFor(e.Move.Value)
	return e.Move, nil
}

// reshape gives an entry the verb's shape, or returns false if its words cannot have that.
// A stroke is written as one square or as two.
func (v Verb) reshape(e Entry) (Entry, bool) {
	switch {
	case v.Shape == framework.Stroke && e.Shape == framework.OneSquare:
		e.Shape, e.Move.To = framework.Stroke, e.Move.At
	case v.Shape == framework.Stroke && e.Shape == framework.Pair:
		e.Shape = framework.Stroke
	}
	return e, e.Shape == v.Shape && (e.Shape != framework.Pair || e.hasSecondSquare())
}

func (v Verb) misshapen(typed string) error {
	return messages.New("move.misshapen").Quote("Typed", typed).With("Want", strings.TrimSpace(v.Name+" "+v.Arguments()))
}

// Snap returns the end of the stroke that comes nearest to a square, and no further than it.
func (v Verb) Snap(from, to framework.Point) framework.Point {
	down, across := to.Row-from.Row, to.Col-from.Col
	tall, wide := max(down, -down), max(across, -across)
	switch short := min(tall, wide); {
	case v.Diagonal && 2*short > max(tall, wide):
		return framework.Point{Row: from.Row + short*cmp.Compare(down, 0), Col: from.Col + short*cmp.Compare(across, 0)}
	case tall > wide:
		return framework.Point{Row: to.Row, Col: from.Col}
	}
	return framework.Point{Row: from.Row, Col: to.Col}
}
