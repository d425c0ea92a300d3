package puzzle

import (
	"errors"
	"slices"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
)

// Digits are the moves of a puzzle in which each square holds a digit from 1 to 9 at most: put,
// note and clear. Putting a digit in wipes the notes that it rules out, unless it makes a conflict.
type Digits struct {
	// AlwaysWipes, if set, tells the games in which a digit that makes a conflict wipes notes too.
	// It lets a game that once had that rule replay its old saved games as they were.
	AlwaysWipes func(framework.Setup) bool
}

const (
	verbPut    = "put"
	verbNote   = "note"
	verbClear  = "clear"
	verbPencil = "pencil"

	allDigits = "123456789"
)

func (Digits) verbs() []framework.Verb {
	return []framework.Verb{
		{Name: verbPut, Help: "write a digit", Shape: framework.Value, Values: allDigits, Clicks: framework.LeftClick},
		{
			Name: verbNote, Help: "pencil a digit in, or rub it out", Shape: framework.Value, Values: allDigits,
			Clicks: framework.RightClick, Keys: []string{"n"}, OnPad: true,
		},
		{Name: verbClear, Help: "empty a square", Keys: []string{"delete", "0"}, OnPad: true},
		{Name: verbPencil, Help: "pencil in the candidates of every empty square", Shape: framework.WholeBoard},
	}
}

func (Digits) buttons() []framework.Button {
	return []framework.Button{{Label: "Fill Notes", Key: 'F', MenuOnly: true, Do: func(h *framework.Host) {
		h.Play(framework.Move{Verb: verbPencil})
	}}}
}

func (digits Digits) prepare(d *dealt, rules []deduce.Standing, setup framework.Setup) error {
	if d.logic.Values() > len(allDigits) {
		return errors.New("the squares have values above 9: want digits")
	}
	d.alwaysWipes = digits.AlwaysWipes != nil && digits.AlwaysWipes(setup)
	return checkChoices(rules, "values", func(c deduce.Choice) bool { return c.Value != 0 })
}

// Frozen: saved games rest on it.
func (Digits) play(p *Position, m framework.Move) error {
	if m.Verb == verbPencil {
		p.fillNotes()
		return nil
	}
	square, digit := deduce.Square(m.At), int(m.Value-'0')
	at := p.indexOf(deduce.Choice{Square: square})
	switch {
	case p.fixed[at] && p.entries[at] == empty:
		return nil // It is a wall.
	case p.fixed[at]:
		return messages.New("puzzle.given")
	case m.Verb == verbClear:
		p.clear(at)
	case digit > p.logic.Values():
		return messages.New("puzzle.too-high").Int("Most", p.logic.Values())
	case m.Verb == verbNote && p.entries[at] != empty:
		return messages.New("puzzle.note-on-digit")
	case m.Verb == verbNote:
		p.notes[at] ^= 1 << digit
	default:
		p.put(deduce.Choice{Square: square, Value: digit})
	}
	return nil
}

// clear removes a digit, which may uncover notes, or else the notes.
func (p *Position) clear(at int) {
	if p.entries[at] == empty {
		p.notes[at] = 0
	}
	p.entries[at] = empty
}

func (p *Position) put(c deduce.Choice) {
	at := p.indexOf(c)
	p.entries[at] = entry(c.Value)
	clashes := slices.ContainsFunc(p.survey().broken, func(broken *deduce.Standing) bool { return slices.Contains(broken.True, c) })
	if clashes && !p.alwaysWipes {
		return
	}
	p.notes[at] = 0
	for _, standing := range p.survey().standings {
		if standing.Form == deduce.DifferentRule && standing.Value == c.Value && slices.Contains(standing.Squares, c.Square) {
			for _, peer := range standing.Choices {
				p.notes[p.indexOf(peer)] &^= 1 << c.Value
			}
		}
	}
}

func (p *Position) fillNotes() {
	for at, candidates := range p.candidates() {
		if p.entries[at] == empty && !p.fixed[at] {
			p.notes[at] = candidates
		}
	}
}

// candidates returns, with a bit for each, the digits that each square could take without a repeat.
func (p *Position) candidates() []uint16 {
	candidates := make([]uint16, len(p.entries))
	for at := range candidates {
		candidates[at] = 1<<(p.logic.Values()+1) - 2
	}
	for _, standing := range p.survey().standings {
		if standing.Form == deduce.DifferentRule && len(standing.True) > 0 {
			for _, c := range standing.Choices {
				candidates[p.indexOf(c)] &^= 1 << c.Value
			}
		}
	}
	return candidates
}

func (Digits) moveFor(facts []deduce.Fact) framework.Move {
	return framework.Move{Verb: verbPut, At: framework.Point(facts[0].Square), Value: '0' + rune(facts[0].Value)}
}

func (Digits) takingBack(fact deduce.Fact) framework.Move {
	return framework.Move{Verb: verbClear, At: framework.Point(fact.Square)}
}

func spellNotes(notes uint16) (spelled string) {
	for digit := 1; digit <= len(allDigits); digit++ {
		if notes>>digit&1 != 0 {
			spelled += strconv.Itoa(digit)
		}
	}
	return spelled
}
