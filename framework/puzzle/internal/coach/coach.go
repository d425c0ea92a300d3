// Package coach puts the engine's proofs into the player's language, and marks them on the board. It
// knows the forms of rule, and no particular puzzle: a game may reword any sentence in its own texts.
//
// A sentence takes the name of a rule or of a square only as its subject or after a colon, so that
// one form of each name serves in every language.
package coach

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// Board is what the coach knows of a puzzle.
type Board struct {
	Rows, Cols int
	deduce.Clues
	// Walls are the squares on which nothing is played.
	Walls []deduce.Square
	// OnSquares holds the kinds whose rules are named by squares, and not by numbers.
	OnSquares []string
	// HasLines is true if the player draws lines. MarkChar stands for a mark, if the player sets those.
	HasLines bool
	MarkChar rune
	// MarksStrokes is true if one move can mark several squares.
	MarksStrokes bool
	// Catalogue holds the game's own texts.
	Catalogue *messages.Catalogue
}

// A Coach speaks about one position.
type Coach struct {
	Board
	language messages.Language
	// entered holds the facts that the player has entered.
	entered map[deduce.Fact]bool
	// signs holds the sign of each rule that has been named by one. A rule keeps it from step to step.
	signs map[deduce.Name]framework.Mark
	// unsigned holds the regions whose signs the stage that is being worded covers with other marks.
	unsigned []deduce.Name
	// focus is the square of the number that a step is about, or nil. Its sides and corners are named by it.
	focus *deduce.Square
}

// New returns a coach for the position in which the player has entered some facts.
func New(l messages.Language, b Board, entered []deduce.Fact) *Coach {
	c := &Coach{Board: b, language: l, entered: make(map[deduce.Fact]bool, len(entered)), signs: map[deduce.Name]framework.Mark{}}
	for _, fact := range entered {
		c.entered[fact] = true
	}
	return c
}

// say words one of the messages in the section "proof". The game's own message of the same name in its
// section "hint" takes its place, and best one whose name ends in one of some kinds, as "hint.full-wall".
func (c *Coach) say(t messages.Text, kinds ...string) string {
	id := "hint." + strings.TrimPrefix(t.ID(), "proof.")
	for _, kind := range kinds {
		if own := id + "-" + text.Slug(kind); c.Catalogue.Has(own) {
			return c.language.Say(c.Catalogue.Reword(t, own))
		}
	}
	if c.Catalogue.Has(id) {
		t = c.Catalogue.Reword(t, id)
	}
	return c.language.Say(t)
}

// CheckTexts returns an error if a game rewords a sentence that the coach never says, or uses a
// placeholder that the sentence lacks.
func CheckTexts(own *messages.Catalogue) error {
	return own.CheckRewording("hint", "proof", "At", "Extent", "Clue")
}

var beginsWithSquare = regexp.MustCompile(`^r\d`)

// paragraph joins sentences, and gives each a capital letter. It leaves out those that are empty.
func paragraph(sentences ...string) string {
	sentences = slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return s == "" })
	for i, sentence := range sentences {
		if !beginsWithSquare.MatchString(sentence) {
			sentences[i] = text.Capital(sentence)
		}
	}
	return strings.Join(sentences, " ")
}

// Conflict says what is wrong with a rule that is shown in red.
func (c *Coach) Conflict(broken deduce.Rule) string {
	said := messages.New("proof.conflict")
	switch broken.Form {
	case deduce.DifferentRule:
		said = messages.New("proof.repeat").With("Rule", c.name(broken)).Int("Value", broken.Value)
	case deduce.RunsRule:
		said = messages.New("proof.overfull").With("Rule", c.name(broken))
	case deduce.PointRule:
		said = messages.New("proof.bad-corner")
	case deduce.LoopRule:
		said = messages.New("proof.short-loop")
	default:
	}
	return paragraph(c.say(said, c.kindOf(broken)))
}

// Wrong returns advice that marks some wrong facts, or says that there are none.
func (c *Coach) Wrong(wrong []deduce.Fact) framework.Advice {
	said := messages.New("proof.all-right")
	if len(wrong) > 0 {
		said = messages.New("proof.wrong").Count(len(wrong)).With("Places", c.and(c.places(choicesOf(wrong))))
	}
	advice := Marked(paragraph(c.say(said)), framework.Wrong, wrong)
	advice.Lists = []framework.List{{Key: "wrong", Squares: pointsOf(squaresOf(choicesOf(wrong)))}}
	return advice
}

// Marked returns advice with one mark on the places of some facts.
func Marked(message string, mark framework.Mark, facts []deduce.Fact) framework.Advice {
	m := newMarking()
	m.choices(mark, choicesOf(facts)...)
	return framework.Advice{Message: message, Marks: m.onSquares, SideMarks: m.onSides}
}

// Spell writes a square as players of every language do: r3c5 is in row 3 and column 5.
func Spell(s deduce.Square) string { return fmt.Sprintf("r%dc%d", s.Row+1, s.Col+1) }

// IsOnRim reports whether a clue with this name stands beside the board.
func IsOnRim(name deduce.Name) bool {
	return slices.Contains([]string{"left", "right", "top", "bottom"}, name.Kind)
}

// CageLabel returns a cage's number with its operation, which a cage of one square has no use for.
func CageLabel(cage deduce.Region) string {
	if len(cage.Squares) == 1 {
		return strconv.Itoa(cage.Number)
	}
	return strconv.Itoa(cage.Number) + cage.Kind
}

// SideOf returns the side that a choice is about.
func SideOf(c deduce.Choice) framework.SquareSide {
	return framework.SquareSide{At: framework.Point(c.Square), Side: framework.Top << (c.Side - deduce.Top)}
}

// ChoiceOf undoes SideOf.
func ChoiceOf(s framework.SquareSide) deduce.Choice {
	sides := []framework.Side{framework.Top, framework.Right, framework.Bottom, framework.Left}
	return deduce.Choice{Square: deduce.Square(s.At), Side: deduce.Top + deduce.Side(slices.Index(sides, s.Side))}
}
