package vet

import (
	"testing"
	"time"

	"example.com/gridgame/framework"
)

type cloner struct {
	*lamps
	clone func(*lamps) framework.Game
}

func (c cloner) Clone() framework.Game { return c.clone(c.lamps) }

func TestCloner(t *testing.T) {
	clones := func(clone func(*lamps) framework.Game) func(*framework.Plugin) {
		return deals(func(l *lamps) framework.Game { return cloner{l, clone} })
	}
	edits{
		"":                                     clones(func(l *lamps) framework.Game { return l.copy() }),
		"its Clone is nil":                     clones(func(*lamps) framework.Game { return nil }),
		"on its Clone changed the game itself": clones(func(l *lamps) framework.Game { shallow := *l; return &shallow }),
		"its Clone is another game: Score":     clones(func(l *lamps) framework.Game { return &lamps{row: l.copy().row} }),
		"the same move gave its Clone another game": clones(func(l *lamps) framework.Game {
			return player{l.copy(), func(*lamps, framework.Move) bool { return false }}
		}),
	}.run(t)
}

type reacher struct {
	*lamps
	reach func(*lamps, framework.Move) framework.Point
}

func (r reacher) Reach(m framework.Move) []framework.Point {
	return []framework.Point{r.reach(r.lamps, m)}
}

func TestReacher(t *testing.T) {
	reaches := func(reach func(*lamps, framework.Move) framework.Point) func(*framework.Plugin) {
		return deals(func(l *lamps) framework.Game { return reacher{l, reach} })
	}
	edits{
		"":                   reaches(func(_ *lamps, m framework.Move) framework.Point { return m.At }),
		") changed the game": reaches(func(l *lamps, m framework.Move) framework.Point { l.Play(m); return m.At }),
		"has (0, 6): want squares on the board": reaches(func(_ *lamps, m framework.Move) framework.Point {
			return framework.Point{Col: m.At.Col + 1}
		}),
	}.run(t)
}

type starter struct{ *lamps }

func (starter) Layout() framework.Layout {
	return framework.Layout{DealsAround: func(framework.Move, bool) bool { return true }}
}

type homed struct{ *lamps }

func (homed) Home() framework.Point { return framework.Point{} }

func TestAMethodThatIsNoLongerCalledIsRefused(t *testing.T) {
	edits{"has the method Home": deals(func(l *lamps) framework.Game { return homed{l} })}.run(t)
}

func TestStarter(t *testing.T) {
	lays := func(lay func(l *lamps, start int)) func(*framework.Plugin) {
		return func(p *framework.Plugin) {
			*p = wrapped(func(l *lamps, setup framework.Setup) framework.Game {
				if setup.FirstSquare != nil {
					lay(l, setup.FirstSquare.Col)
				}
				return starter{l}
			})
		}
	}
	laid := 0
	edits{
		"":                               lays(func(l *lamps, start int) { l.row[start] = 'o' }),
		"dealt again for that move":      lays(func(l *lamps, start int) { l.row[start] = '.' }),
		"its size changed":               lays(func(l *lamps, _ int) { l.row = append(l.row, 'o') }),
		"): the same setup gave another": lays(func(l *lamps, _ int) { laid++; l.score = laid }),
	}.run(t)
}

type typist struct {
	*lamps
	verb string
	last rune
}

func (t typist) Type(char rune) (framework.Move, bool) {
	return framework.Move{Verb: t.verb, At: framework.Point{Col: int(char - '1')}}, char >= '1' && char <= t.last
}

func TestTypist(t *testing.T) {
	edits{
		"":                             deals(func(l *lamps) framework.Game { return typist{l, "snuff", '6'} }),
		"cannot be played in a window": func(p *framework.Plugin) { p.Verbs = []framework.Verb{{Name: "snuff"}} },
		`typing "7" plays snuff 1 7`:   deals(func(l *lamps) framework.Game { return typist{l, "snuff", '9'} }),
		`typing "1" plays blow 1 1`:    deals(func(l *lamps) framework.Game { return typist{l, "blow", '6'} }),
	}.run(t)
}

func TestMeasure(t *testing.T) {
	paces := func(pace func(int, time.Duration) string) func(*framework.Plugin) {
		return func(p *framework.Plugin) {
			p.Scoring.Measure = func(_ framework.Game, e framework.Effort) []framework.Measurement {
				return []framework.Measurement{{Key: "Pace", Text: pace(e.Moves, e.Took)}}
			}
		}
	}
	edits{
		"":                       paces(func(moves int, took time.Duration) string { return (took / time.Duration(moves)).String() }),
		"divide by zero":         paces(func(moves int, took time.Duration) string { return (time.Duration(moves) / took).String() }),
		"want a name and a text": paces(func(int, time.Duration) string { return "" }),
	}.run(t)
}
