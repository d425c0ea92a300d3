package vet

import (
	"fmt"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
)

// checkOffBoard tries every verb just beyond each edge and corner, and far away.
func (t *trial) checkOffBoard() error {
	around := func(side int) []int { return []int{-1000 * side, -1, 0, side / 2, side - 1, side, 1000 * side} }
	for _, row := range around(t.seen.rows) {
		for _, col := range around(t.seen.cols) {
			at := framework.Point{Row: row, Col: col}
			if t.seen.contains(at) {
				continue
			}
			for _, m := range t.movesOn(at) {
				if err := t.checkRefuses(m, "off the board"); err != nil {
					return err
				}
			}
		}
	}
	return t.seen.expect(t.game, "a move off the board changed the game")
}

// movesOn returns a move of each verb that takes a square, and one that ends there where a
// verb takes two.
func (t *trial) movesOn(at framework.Point) (moves []framework.Move) {
	for _, verb := range t.verbs {
		switch m := (framework.Move{Verb: verb.Name, At: at}); verb.Shape {
		case framework.WholeBoard:
		case framework.Value:
			moves = append(moves, framework.Move{Verb: verb.Name, At: at, Value: []rune(verb.Values)[0]})
		case framework.Pair, framework.Stroke:
			moves = append(moves, m, framework.Move{Verb: verb.Name, To: at})
		default:
			moves = append(moves, m)
		}
	}
	return moves
}

// checkEnd tries every move on a game that has ended.
func (t *trial) checkEnd() error {
	if t.playing() {
		return nil
	}
	for n := range t.moves() {
		if err := t.checkRefuses(t.move(n, t.setup.Rand(n)), "after the end"); err != nil {
			return err
		}
	}
	return t.seen.expect(t.game, "a move after the end changed the game")
}

func (t *trial) checkRefuses(m framework.Move, when string) error {
	changed, err := guard.Get(func() (bool, error) { return t.game.Play(m), nil })
	switch {
	case err != nil:
		return fmt.Errorf("the move %v, %s: %w", t.verbs.Format(m), when, err)
	case changed:
		return fmt.Errorf("it takes the move %v, %s: want Play to return false", t.verbs.Format(m), when)
	}
	return nil
}
