package input

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/testgame"
)

// plainBoard is nine by nine, and takes no move.
type plainBoard struct {
	framework.Game
	layout framework.Layout
}

func (b plainBoard) Layout() framework.Layout { return b.layout }

func (plainBoard) Size() (rows, cols int)              { return 9, 9 }
func (plainBoard) Cell(framework.Point) framework.Cell { return framework.Cell{Char: '.'} }

// desk is hands on such a board, and the moves that they have made.
type desk struct {
	*Gestures
	game  guard.Game
	moves []string
}

func newDesk(t *testing.T, layout framework.Layout, verbs ...move.Verb) *desk {
	p := framework.Plugin{Deal: func(context.Context, framework.Setup) (framework.Game, error) { return plainBoard{layout: layout}, nil }}
	for _, verb := range verbs {
		p.Verbs = append(p.Verbs, framework.Verb(verb))
	}
	game, err := guard.Deal(t.Context(), p, framework.Setup{}, func(err error) { t.Error(err) })
	testgame.Must(t, err)
	d := &desk{Gestures: NewGestures(p), game: game}
	d.Always = true
	d.Begin(game, framework.Point{})
	return d
}

func (d *desk) note(moves Moves) {
	for _, m := range moves {
		d.moves = append(d.moves, d.game.Grammar().Format(m))
	}
}

// do takes gestures: "@34" points at row 3 and column 4, "@34t" at its top and "@34tl" at its
// upper left dot. "L" and "R" press a button, "^" lets go, "out" leaves the front end, and anything else is a key.
func (d *desk) do(gestures string) {
	for g := range strings.FieldsSeq(gestures) {
		switch {
		case g[0] == '@':
			hit := geometry.Hit{At: framework.Point{Row: int(g[1] - '1'), Col: int(g[2] - '1')}}
			hit.Right = 0.45 * float64(strings.Count(g, "r")-strings.Count(g, "l"))
			hit.Down = 0.45 * float64(strings.Count(g, "b")-strings.Count(g, "t"))
			d.Point(hit, true)
		case g == "L" || g == "R":
			d.note(d.Down(map[string]framework.Click{"L": framework.LeftClick, "R": framework.RightClick}[g]))
		case g == "^":
			d.note(d.Up(0))
		case g == "out":
			d.note(d.Leave())
		default:
			moves, taken := d.Own(d.game, Key(g))
			if !taken {
				moves = d.Key(Key(g))
			}
			d.note(moves)
		}
	}
}

func (d *desk) selected() (squares []string) {
	for place, touch := range d.Touches(d.game, true).Places {
		at := d.board.SquareAt(place)
		if touch&scene.Selected != 0 {
			squares = append(squares, fmt.Sprint(at.Row+1, at.Col+1))
		}
	}
	return slices.Sorted(slices.Values(squares))
}

func TestGesturesMakeEveryShapeOfMove(t *testing.T) {
	verb := func(name string, clicks framework.Click, key rune, v move.Verb) move.Verb {
		v.Name, v.Clicks, v.OnPad = name, clicks, v.Keys != nil || key != 0 && v.Shape == framework.Value
		if key != 0 {
			v.Keys = []string{string(key)}
		}
		return v
	}
	const left, right = framework.LeftClick, framework.RightClick
	pair := []move.Verb{verb("swap", left, 0, move.Verb{Shape: framework.Pair})}
	strokes := []move.Verb{verb("fill", left, 0, move.Verb{Shape: framework.Stroke}), verb("cross", right, 'x', move.Verb{Shape: framework.Stroke, Diagonal: true})}
	digits := move.Verb{Shape: framework.Value, Values: "12A"}
	values := []move.Verb{verb("put", left, 0, digits), verb("note", right, 'n', digits), verb("clear", 0, 0, move.Verb{Keys: []string{"delete"}})}
	sides := []move.Verb{verb("line", left, 0, move.Verb{Shape: framework.Sides}), verb("cross", right, 'x', move.Verb{Shape: framework.Sides})}
	both := []move.Verb{sides[0], verb("dig", left, 0, move.Verb{})}
	board := []move.Verb{verb("west", 0, 0, move.Verb{Shape: framework.WholeBoard, Keys: []string{"left", "a"}})}
	for _, c := range []struct {
		verbs                     []move.Verb
		gestures, moves, selected string
	}{
		{pair, "@22 L ^", "", "2 2"},
		{pair, "@22 L ^ L ^", "", ""},
		{pair, "@22 L ^ esc", "", ""},
		{pair, "@22 L ^ @23 L ^", "swap 2 2 2 3", "2 3"},
		{pair, "@22 L @32 ^", "swap 2 2 3 2", ""},
		{pair, "space right space", "swap 1 1 1 2", "1 2"},
		{strokes, "@22 L @35", "", "2 2,2 3,2 4,2 5"},
		{strokes, "@22 L @35 ^ R ^", "fill 2 2 2 5,cross 3 5", ""},
		{strokes, "@22 R @45 ^", "cross 2 2 4 4", ""},
		{strokes, "@22 L @92 out ^", "fill 2 2 9 2", ""},
		{strokes, "@22 L out ^", "", ""},
		{strokes, "shift+down shift+down x space", "cross 1 1 3 1,fill 3 1", ""},
		{strokes, "shift+down down", "", ""},
		{values, "@22 L ^ @55 1 a 7 backspace", "put 2 2 1,put 2 2 A,clear 2 2", ""},
		{values, "n 1 n 2 @33 R ^ 1", "note 1 1 1,put 1 1 2,note 3 3 1", ""},
		{values, "n @22 L ^ 1 @33 L ^ space 2 R ^ 1", "note 2 2 1,note 3 3 2,put 3 3 1", ""},
		{sides, "@34t L ^ @24b R ^ @99r L ^ @55 L ^", "line 3 4 top,cross 3 4 top,line 9 9 right", ""},
		{sides, "@22t L @22tr @23t @23tr @23br ^", "line 2 2 top 2 3 top 2 4 left", ""},
		{sides, "@22tl L @25tl ^", "line 2 2 top 2 3 top 2 4 top", ""},
		{sides, "@22t L @23t @24t @24tr ^", "line 2 2 top 2 3 top 2 4 top", ""},
		{sides, "@22t L @23t @24t ^", "line 2 2 top 2 3 top 2 4 top", ""},
		{sides, "@22tl L @22bl @32bl @22bl ^", "line 2 2 left", ""},
		{sides, "@22tl L @22tr out ^", "line 2 2 top", ""},
		{sides, "@22t L out ^ @55 space", "", ""},
		{sides, "space down x right space down space", "line 1 1 top,cross 2 1 top,line 2 2 left", ""},
		{sides, "shift+right shift+down shift+down shift+up x", "cross 1 1 top 1 2 left", ""},
		{sides, "ctrl+end space up space", "line 9 9 bottom,line 9 9 top", ""},
		{both, "@22 L ^ @22l L ^ right space", "dig 2 2,line 2 2 left,dig 2 2", ""},
		{board, "left A right @55 L ^ L @43 ^ L @45 ^", "west,west,west", ""},
	} {
		d := newDesk(t, framework.Layout{}, c.verbs...)
		d.do(c.gestures)
		if moves, selected := strings.Join(d.moves, ","), strings.Join(d.selected(), ","); moves != c.moves || selected != c.selected {
			t.Errorf("%s: made %q with %q selected, want %q and %q", c.gestures, moves, selected, c.moves, c.selected)
		}
	}
}

func TestTheCursorWrapsOnlyOnABoardThatDoes(t *testing.T) {
	for grid, want := range map[framework.Grid]string{
		framework.Squares: "dig 1 1,dig 2 9", framework.Hexagons: "dig 1 1,dig 2 9", framework.Wrapped: "dig 9 9,dig 1 1",
	} {
		d := newDesk(t, framework.Layout{Grid: grid}, move.Verb{Name: "dig", Clicks: framework.LeftClick})
		d.do("left up space end right down space")
		if got := strings.Join(d.moves, ","); got != want {
			t.Errorf("on grid %d the moves are %q, want %q", grid, got, want)
		}
	}
}

func TestAStrokeShowsItsLengthAndLightsUpItsLines(t *testing.T) {
	clues := make([]framework.Heading, 9)
	d := newDesk(t, framework.Layout{Left: clues, Top: clues}, move.Verb{Name: "fill", Clicks: framework.LeftClick, Shape: framework.Stroke})
	d.do("@22 L @25")
	shown := scene.Scene{Game: d.game, Touches: d.Touches(d.game, true)}
	if got := shown.Square(framework.Point{Row: 1, Col: 4}).Length; got != 4 {
		t.Errorf("the stroke's length is %d, want 4", got)
	}
	lit := func(row, col int) bool {
		return shown.Square(framework.Point{Row: row, Col: col}).Touch&scene.InLine != 0
	}
	if h := shown.Headers(); !lit(1, 8) || !lit(8, 4) || lit(0, 0) || !h.Left[1].Lit || !h.Top[4].Lit || h.Top[1].Lit {
		t.Errorf("want row 2 and column 5 lit, got %+v", shown.Touches)
	}
}

func TestTheValueUnderTheCursorLightsUp(t *testing.T) {
	for values, want := range map[string]bool{"1.": true, "12": false} {
		d := newDesk(t, framework.Layout{}, move.Verb{Name: "put", Shape: framework.Value, Values: values})
		shown := scene.Scene{Game: d.game, Touches: d.Touches(d.game, true)}
		if got := shown.Square(framework.Point{Row: 5, Col: 5}).Touch == scene.Matching; got != want {
			t.Errorf("with the values %q, another dot lights up: %t", values, got)
		}
	}
}

func TestAHeldKeyIsToldFromAFreshPress(t *testing.T) {
	var e HeldKey
	now := time.Now()
	e.Press("e", now)
	for _, wait := range []time.Duration{600, 30, 30} {
		now = now.Add(wait * time.Millisecond)
		if !e.Repeats("e", now) {
			t.Fatal("a repeat got through")
		}
	}
	if e.Repeats("e", now.Add(time.Second/2)) || e.Repeats("e", now) {
		t.Error("a later press was dropped")
	}
}
