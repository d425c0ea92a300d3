package move

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
)

// Verb is one of a plugin's verbs, with what it takes.
type Verb struct {
	framework.Verb
	framework.Input
}

// Grammar is the moves that a plugin has.
type Grammar []Verb

// GrammarOf returns a plugin's verbs, in their order.
func GrammarOf(p framework.Plugin) (g Grammar) {
	for _, verb := range p.Verbs {
		g = append(g, Verb{Verb: verb, Input: p.Inputs[verb.Name]})
	}
	return g
}

// VerbOf returns the verb of a move, or the zero Verb if there is none.
func (g Grammar) VerbOf(m framework.Move) Verb {
	name := m.Name()
	for _, verb := range g {
		if verb.Name == name {
			return verb
		}
	}
	return Verb{}
}

// Shaped returns the verbs of one shape.
func (g Grammar) Shaped(shape framework.Shape) Grammar {
	return slices.DeleteFunc(slices.Clone(g), func(v Verb) bool { return v.Shape != shape })
}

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
	if !ok || e.Whole != (v.Shape == framework.WholeBoard) {
		return e.Move, v.misshapen(v.Name + " " + rest)
	}
	if value, known := v.ValueFor(e.Move.Value()); known {
		return e.Move.WithValue(value), nil
	}
	return e.Move, nil
}

func (v Verb) misshapen(typed string) error {
	return messages.New("move.misshapen").Quote("Typed", typed).With("Want", strings.TrimSpace(v.Name+" "+v.Arguments()))
}

// Entry returns a move as a log holds it.
func (g Grammar) Entry(m framework.Move, at time.Duration) Entry {
	return Entry{Move: m, At: at, Whole: g.VerbOf(m).Shape == framework.WholeBoard && m.At == framework.Point{}}
}

// Format spells a move as the player would type it.
func (g Grammar) Format(m framework.Move) string { return g.Entry(m, 0).String() }

// Check refuses a move with an unknown verb, of another shape than its verb's, or off a
// board of so many rows and columns.
func (g Grammar) Check(rows, cols int, e Entry) error {
	m := e.Move
	verb := g.VerbOf(m)
	if verb.Name == "" {
		var names []string
		for _, known := range g {
			names = append(names, known.Name)
		}
		return messages.New("move.no-verb").Quote("Typed", m.Name()).With("Verbs", strings.Join(names, ", "))
	}
	for _, at := range []framework.Point{m.At, m.To()} {
		if at.Row < 0 || at.Row >= rows || at.Col < 0 || at.Col >= cols {
			return messages.New("move.off-board").Part("Place", Place(at)).Int("Rows", rows).Int("Cols", cols)
		}
	}
	switch {
	case !verb.fits(e):
		return verb.misshapen(e.String())
	case verb.Shape == framework.Value && !strings.ContainsRune(verb.Values, m.Value()):
		return messages.New("move.no-value").Quote("Typed", string(m.Value())).With("Values", verb.Values)
	case verb.Shape == framework.Stroke && verb.Snap(m.At, m.To()) != m.To():
		return messages.New("move.crooked").Part("From", Place(m.At)).Part("To", Place(m.To()))
	}
	return nil
}

func (v Verb) fits(e Entry) bool {
	switch m := e.Move; v.Shape {
	case framework.WholeBoard:
		return e.Whole && m.Verb == v.Name
	case framework.Value:
		return m.Value() != 0
	case framework.Pair:
		return m.To() != m.At
	case framework.Stroke:
		return !e.Whole && m == m.WithTo(m.To())
	default:
		return e.Plain()
	}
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

// Describe puts a move into words, as in "open at row 3, column 4".
func (g Grammar) Describe(m framework.Move) messages.Text {
	verb := messages.Label("verb-name", m.Name())
	switch {
	case g.Entry(m, 0).Whole:
		return verb
	case m.Value() != 0:
		return messages.New("move.value-at").Part("Verb", verb).With("Value", string(m.Value())).Part("Place", Place(m.At))
	case m.To() != m.At:
		return messages.New("move.from-to").Part("Verb", verb).Part("From", Place(m.At)).Part("To", Place(m.To()))
	}
	return messages.New("move.at").Part("Verb", verb).Part("Place", Place(m.At))
}

// Squares returns those that a move is made on.
func (g Grammar) Squares(m framework.Move) []framework.Point {
	switch g.VerbOf(m).Shape {
	case framework.WholeBoard:
		return nil
	case framework.Pair:
		return []framework.Point{m.At, m.To()}
	default:
		return m.Squares()
	}
}
