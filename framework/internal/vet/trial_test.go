package vet

import (
	"testing"

	"example.com/gridgame/framework"
)

// player is lamps with a Play of the test's own.
type player struct {
	*lamps
	play func(*lamps, framework.Move) bool
}

func (p player) Play(m framework.Move) bool { return p.play(p.lamps, m) }

func plays(play func(*lamps, framework.Move) bool) func(*framework.Plugin) {
	return deals(func(l *lamps) framework.Game { return player{l, play} })
}

func deals(wrap func(*lamps) framework.Game) func(*framework.Plugin) {
	return func(p *framework.Plugin) {
		*p = wrapped(func(l *lamps, _ framework.Setup) framework.Game { return wrap(l) })
	}
}

func TestSameSetupMustGiveSameGame(t *testing.T) {
	dealt := 0
	shared := []byte("oooooo")
	edits{
		"game 1 with --lamps 6: the same setup gave another game": deals(func(l *lamps) framework.Game {
			dealt++
			l.row[dealt%len(l.row)] = '#'
			return l
		}),
		// Moves that wear away what later deals are made from.
		": the same setup gave another game: Cell({0 0})": deals(func(l *lamps) framework.Game {
			copy(l.row, shared)
			return player{l, func(l *lamps, m framework.Move) bool {
				shared[0] = '.'
				return l.Play(m)
			}}
		}),
	}.run(t)
}

func TestBrokenMoves(t *testing.T) {
	clock := 0
	edits{
		"a replay of the log gave another game: Score": plays(func(l *lamps, m framework.Move) bool {
			changed := l.Play(m)
			if changed {
				clock++
				l.score += clock
			}
			return changed
		}),
		"the refused move snuff 1 3 changed the game: Score is": plays(func(l *lamps, m framework.Move) bool {
			if l.contains(m.At) && l.row[m.At.Col] == '.' {
				l.score--
			}
			return l.Play(m)
		}),
		"its size changed from 1, 6 to 1, 7": plays(func(l *lamps, m framework.Move) bool {
			changed := l.Play(m)
			if changed {
				l.row = append(l.row, '.')
			}
			return changed
		}),
	}.run(t)
}

func TestRefusedMoveMustNotShowLater(t *testing.T) {
	edits{"a replay of the log gave another game": deals(func(l *lamps) framework.Game {
		misses := 0
		return player{l, func(l *lamps, m framework.Move) bool {
			if !l.Play(m) {
				misses++
				return false
			}
			l.score -= misses
			return true
		}}
	})}.run(t)
}
