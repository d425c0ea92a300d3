package boardimage

import (
	"cmp"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

// row returns the looks of a board of one row, and nothing beyond it.
func row(chars string) func(framework.Point) (look, bool) {
	return func(p framework.Point) (look, bool) {
		if p.Col < 0 {
			return look{}, false
		}
		return look{cell: framework.Cell{Char: rune(chars[p.Col])}}, true
	}
}

func TestAFilmKnowsWhatStandsWhereAtEachStep(t *testing.T) {
	motion := func(kind framework.MotionKind, step, from, to int) framework.Motion {
		return framework.Motion{Kind: kind, Step: step, From: framework.Point{Col: from}, To: framework.Point{Col: to}}
	}
	for _, c := range []struct {
		before, after string
		motions       []framework.Motion
		// want is each step: what stands still, with "_" for bare ground, and what is in flight.
		want string
	}{
		{"@$,", ".@$", []framework.Motion{motion(framework.Slide, 0, 0, 1), motion(framework.Slide, 0, 1, 2)}, "._, @$"},
		{"2.2", "4..", []framework.Motion{motion(framework.Appear, 1, 0, 0), motion(framework.Slide, 0, 2, 0)}, "2-. 2|2-. 4"},
		{"ab", "ca", []framework.Motion{motion(framework.Vanish, 0, 1, 0), motion(framework.Fall, 5, 0, 1), motion(framework.Fall, 5, -1, 0)}, "a_ b|__ ac"},
	} {
		f := newFilm(c.motions, row(c.before), func(p framework.Point) look { l, _ := row(c.after)(p); return l })
		var steps []string
		for i, flights := range f.steps {
			shown := []rune(strings.Repeat("-", len(c.before)) + " ")
			for col := range c.before {
				if stills := f.stills[framework.Point{Col: col}]; stills != nil {
					shown[col] = cmp.Or(stills[i].cell.Char, '_')
				}
			}
			for _, flight := range flights {
				shown = append(shown, flight.piece.look.cell.Char)
			}
			steps = append(steps, string(shown))
		}
		if got := strings.Join(steps, "|"); got != c.want {
			t.Errorf("%s to %s: got %q, want %q", c.before, c.after, got, c.want)
		}
	}
}
