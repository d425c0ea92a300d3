package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/puzzle/internal/coach"
)

// placeClues works out which clues stand on the rim, on a square or nowhere. It goes by whole kinds,
// since in one name the number 0 looks like the square in the top left corner.
func (d *dealt) placeClues(places []deduce.Name, rules []deduce.Standing) {
	isNumbered := map[string]bool{}
	note := func(name deduce.Name) {
		isNumbered[name.Kind] = isNumbered[name.Kind] || name.Number != 0 || coach.IsOnRim(name)
	}
	for _, name := range places {
		note(name)
		if coach.IsOnRim(name) {
			d.rim = append(d.rim, name)
		}
	}
	for _, rule := range rules {
		note(rule.Name)
	}
	for kind, numbered := range isNumbered {
		if !numbered {
			d.onSquares = append(d.onSquares, kind)
		}
	}
	for _, rule := range rules {
		_, hasNumber := d.board.Numbers[rule.Name]
		_, hasRuns := d.board.Runs[rule.Name]
		if (hasNumber || hasRuns) && !coach.IsOnRim(rule.Name) && !d.isOnSquare(rule.Rule) {
			d.unshown = append(d.unshown, rule.Name)
		}
	}
}

// isOnSquare reports whether a clue is a count that the usual look writes on a square.
func (d *dealt) isOnSquare(clue *deduce.Rule) bool {
	return clue.Form == deduce.CountRule && slices.Contains(d.onSquares, clue.Name.Kind) && d.board.contains(clue.Name.At)
}

// checkRules refuses a puzzle that a player could not solve from what the board shows and allows.
func (d *dealt) checkRules() error {
	for _, name := range d.rim {
		length := d.board.Rows
		if name.Kind == "top" || name.Kind == "bottom" {
			length = d.board.Cols
		}
		if name.Number < 0 || name.Number >= length {
			return fmt.Errorf("the clue (%q, %d) is beside no row or column: want a number from 0 to %d", name.Kind, name.Number, length-1)
		}
	}
	for _, wall := range d.board.Walls {
		if d.logic.Has(deduce.Choice{Square: wall, Value: min(d.logic.Values(), 1)}) {
			return fmt.Errorf("a rule is about the wall at (%d, %d), where nothing is played: want it left out", wall.Row, wall.Col)
		}
	}
	if d.Draw == nil && len(d.unshown) > 0 {
		return fmt.Errorf("the clues of the kind %q are shown nowhere: want the kind left, right, top or bottom, "+
			"a count that is named by a square, or a look of your own that shows them", d.unshown[0].Kind)
	}
	return nil
}

// Unshown returns the clues that [Position.UsualLook] leaves out, to be read and not changed.
func (p *Position) Unshown() []deduce.Name { return p.unshown }

// checkChoices refuses rules about anything but what the moves enter.
func checkChoices(rules []deduce.Standing, entered string, canEnter func(deduce.Choice) bool) error {
	for _, rule := range rules {
		if slices.ContainsFunc(rule.Choices, func(c deduce.Choice) bool { return !canEnter(c) }) {
			return errors.New("the rules are about something that the moves cannot enter: want rules about " + entered + " only")
		}
	}
	return nil
}
