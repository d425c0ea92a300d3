package vet

import (
	"testing"

	"example.com/gridgame/framework"
)

func TestMovesOffTheBoard(t *testing.T) {
	edits{
		"off the board: the game has a bug: runtime error: index out of range": plays(func(l *lamps, m framework.Move) bool {
			return l.row[m.At.Col] == 'o' && l.Play(m)
		}),
		"off the board: want Play to return false": plays(func(l *lamps, m framework.Move) bool {
			m.At.Row = 0
			return l.Play(m)
		}),
		"a move off the board changed the game": plays(func(l *lamps, m framework.Move) bool {
			if !l.contains(m.At) {
				l.score--
			}
			return l.Play(m)
		}),
	}.run(t)
}

func TestMovesAfterTheEnd(t *testing.T) {
	over := func(l *lamps, m framework.Move) bool { return l.contains(m.At) && l.State() != framework.Playing }
	edits{
		"after the end: want Play to return false": plays(func(l *lamps, m framework.Move) bool {
			return over(l, m) || l.Play(m)
		}),
		"a move after the end changed the game": plays(func(l *lamps, m framework.Move) bool {
			if over(l, m) {
				l.score++
			}
			return l.Play(m)
		}),
	}.run(t)
}
