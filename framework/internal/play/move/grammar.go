package move

import (
	"slices"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
)

// Grammar is the verbs of a plugin, in their order.
type Grammar []Verb

// GrammarOf returns a plugin's verbs.
func GrammarOf(p framework.Plugin) (g Grammar) {
	for _, verb := range p.Verbs {
		g = append(g, Verb(verb))
	}
	return g
}

// Named returns the verb with a name, or the zero Verb if there is none.
func (g Grammar) Named(name string) Verb {
	for i := range g {
		if g[i].Name == name {
			return g[i]
		}
	}
	return Verb{}
}

// Shaped returns the verbs of one shape.
func (g Grammar) Shaped(shape framework.Shape) Grammar {
	return slices.DeleteFunc(slices.Clone(g), func(v Verb) bool { return v.Shape != shape })
}

// Entry returns a move as a log holds it, with only the fields that its verb uses.
func (g Grammar) Entry(m framework.Move, at time.Duration) Entry {
	e := Entry{Move: framework.Move{Verb: m.Verb, At: m.At}, At: at, Shape: g.Named(m.Verb).Shape}
	switch e.Shape {
	case framework.WholeBoard:
		e.Move.At = framework.Point{}
	case framework.Value:
		e.Move.Value = m.Value
	case framework.Pair, framework.Stroke:
		e.Move.To = m.To
	case framework.OneSquare:
	}
	return e
}

// Format spells a move as the player would type it.
func (g Grammar) Format(m framework.Move) string { return g.Entry(m, 0).String() }

// Fit returns an entry as the game is to be given it. It refuses an unknown verb, another
// shape than the verb's, and a square that is off a board of so many rows and columns.
func (g Grammar) Fit(rows, cols int, e Entry) (Entry, error) {
	verb := g.Named(e.Move.Verb)
	if verb.Name == "" {
		return e, g.unknown(e.Move.Verb)
	}
	e, ok := verb.reshape(e)
	m := e.Move
	for _, at := range []framework.Point{m.At, m.To} {
		if at.Row < 0 || at.Row >= rows || at.Col < 0 || at.Col >= cols {
			return e, messages.New("move.off-board").Part("Place", Place(at)).Int("Rows", rows).Int("Cols", cols)
		}
	}
	switch {
	case !ok:
		return e, verb.misshapen(e.String())
	case verb.Shape == framework.Value && !strings.ContainsRune(verb.Values, m.Value):
		return e, messages.New("move.no-value").Quote("Typed", string(m.Value)).With("Values", verb.Values)
	case verb.Shape == framework.Stroke && verb.Snap(m.At, m.To) != m.To:
		return e, messages.New("move.crooked").Part("From", Place(m.At)).Part("To", Place(m.To))
	}
	return e, nil
}

// Allows reports whether Fit would take a move.
func (g Grammar) Allows(rows, cols int, m framework.Move) bool {
	_, err := g.Fit(rows, cols, g.Entry(m, 0))
	return err == nil
}

func (g Grammar) unknown(name string) error {
	var names []string
	for _, known := range g {
		names = append(names, known.Name)
	}
	return messages.New("move.no-verb").Quote("Typed", name).With("Verbs", strings.Join(names, ", "))
}

// Describe puts a move into words, as in "open at row 3, column 4".
func (g Grammar) Describe(m framework.Move) messages.Text {
	verb := messages.Label("verb-name", m.Verb)
	switch e := g.Entry(m, 0); {
	case e.Shape == framework.WholeBoard:
		return verb
	case e.Shape == framework.Value:
		return messages.New("move.value-at").Part("Verb", verb).With("Value", string(m.Value)).Part("Place", Place(m.At))
	case e.hasSecondSquare():
		return messages.New("move.from-to").Part("Verb", verb).Part("From", Place(m.At)).Part("To", Place(m.To))
	}
	return messages.New("move.at").Part("Verb", verb).Part("Place", Place(m.At))
}

// Squares returns those that a move is made on.
func (g Grammar) Squares(m framework.Move) []framework.Point {
	switch g.Named(m.Verb).Shape {
	case framework.WholeBoard:
		return nil
	case framework.Pair:
		return []framework.Point{m.At, m.To}
	case framework.Stroke:
		return m.Squares()
	default:
		return []framework.Point{m.At}
	}
}
