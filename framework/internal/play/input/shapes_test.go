package input

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/testgame"
)

// plainBoard is nine by nine, and takes no move.
type plainBoard struct{ framework.Game }

func (plainBoard) Size() (rows, cols int)              { return 9, 9 }
func (plainBoard) Cell(framework.Point) framework.Cell { return framework.Cell{Char: '.'} }

// desk is hands on such a board, and the moves that they have made.
type desk struct {
	*Gestures
	game  guard.Game
	moves []string
}

func newDesk(t *testing.T, verbs ...move.Verb) *desk {
	p := framework.Plugin{Deal: func(context.Context, framework.Setup) (framework.Game, error) { return plainBoard{}, nil }}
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

// do takes gestures: "@34" points at row 3 and column 4, "L" and "R" press a button, "^" lets go, "out"
// leaves the front end, and anything else is a key.
func (d *desk) do(gestures string) {
	for g := range strings.FieldsSeq(gestures) {
		switch {
		case g[0] == '@':
			d.Point(framework.Point{Row: int(g[1] - '1'), Col: int(g[2] - '1')}, true)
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
	for at, touch := range d.Touches(d.game, true) {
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
		{board, "left A right @55 L ^ L @43 ^ L @45 ^", "west,west,west", ""},
	} {
		d := newDesk(t, c.verbs...)
		d.do(c.gestures)
		if moves, selected := strings.Join(d.moves, ","), strings.Join(d.selected(), ","); moves != c.moves || selected != c.selected {
			t.Errorf("%s: made %q with %q selected, want %q and %q", c.gestures, moves, selected, c.moves, c.selected)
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
