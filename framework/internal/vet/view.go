package vet

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/glyphs"
	"example.com/gridgame/framework/internal/look/pictures"
	"example.com/gridgame/framework/internal/play/guard"
)

var stateName = regexp.MustCompile(`^\p{Lu}[\p{Lu}\d_]*$`)

// IsState reports whether a state is named as it should be.
func IsState(name string) bool {
	return stateName.MatchString(name) || name == string(framework.PlayingWon)
}

// view is all that a player can see of a game at one moment.
type view struct {
	rows, cols int
	cells      []framework.Cell
	state      framework.State
	status     []framework.Stat
	score      int
	// layout has no DealsAround, so that it can be compared.
	layout framework.Layout
}

func look(g framework.Game) view {
	v := view{state: g.State(), status: slices.Clone(g.Status()), score: g.Score()}
	v.rows, v.cols = g.Size()
	v.cells = make([]framework.Cell, max(0, v.rows)*max(0, v.cols))
	for i := range v.cells {
		v.cells[i] = g.Cell(v.point(i))
	}
	l := layoutOf(g)
	v.layout = framework.Layout{
		Grid: l.Grid, Picture: l.Picture, Values: l.Values, Remaining: maps.Clone(l.Remaining),
		Left: slices.Clone(l.Left), Top: slices.Clone(l.Top), Right: slices.Clone(l.Right), Bottom: slices.Clone(l.Bottom),
	}
	return v
}

func layoutOf(g framework.Game) framework.Layout {
	if provider := guard.AbilitiesOf(g).Layout; provider != nil {
		return provider.Layout()
	}
	return framework.Layout{}
}

func (v view) point(i int) framework.Point { return framework.Point{Row: i / v.cols, Col: i % v.cols} }

func (v view) contains(p framework.Point) bool {
	return p.Row >= 0 && p.Row < v.rows && p.Col >= 0 && p.Col < v.cols
}

// expect returns an error, which begins with fault, unless a game looks like v.
func (v view) expect(g framework.Game, fault string) error {
	if difference := v.difference(look(g)); difference != "" {
		return fmt.Errorf("%s: %s", fault, difference)
	}
	return nil
}

// difference describes the first way in which got is not v, or is empty.
func (v view) difference(got view) string {
	switch {
	case got.rows != v.rows || got.cols != v.cols:
		return fmt.Sprintf("Size is %d, %d, want %d, %d", got.rows, got.cols, v.rows, v.cols)
	case got.state != v.state:
		return fmt.Sprintf("State is %s, want %s", got.state, v.state)
	case got.score != v.score:
		return fmt.Sprintf("Score is %d, want %d", got.score, v.score)
	case !slices.Equal(got.status, v.status):
		return fmt.Sprintf("Status is %v, want %v", got.status, v.status)
	case !reflect.DeepEqual(got.layout, v.layout):
		return "its Layout differs"
	}
	for i, want := range v.cells {
		if got.cells[i] != want {
			return fmt.Sprintf("Cell(%v) is %s, want %s", v.point(i), describe(got.cells[i]), describe(want))
		}
	}
	return ""
}

// describe spells the fields of a cell that are set.
func describe(c framework.Cell) string {
	fields := []string{fmt.Sprintf("Char:%q", c.Char)}
	for field, value := range reflect.ValueOf(c).Fields() {
		switch {
		case field.Name == "Char" || value.IsZero():
		case field.Name == "Symbol" || value.Kind() == reflect.String:
			fields = append(fields, fmt.Sprintf("%s:%q", field.Name, value))
		default:
			fields = append(fields, fmt.Sprintf("%s:%v", field.Name, value))
		}
	}
	return "{" + strings.Join(fields, " ") + "}"
}

// checkView holds that every front end can show the game as it stands.
func (t *trial) checkView() error {
	v := t.seen
	if v.rows < 1 || v.cols < 1 {
		return fmt.Errorf("its size is %d, %d: want at least one square", v.rows, v.cols)
	}
	if !IsState(string(v.state)) {
		return fmt.Errorf("its state is %q: want a name such as NO_POSSIBLE_MOVES", v.state)
	}
	names := []string{"", "Moves", "Time"}
	for _, stat := range v.status {
		if slices.Contains(names, stat.Name) {
			return fmt.Errorf("its status has %q: want a name of its own, and not Moves or Time", stat.Name)
		}
		names = append(names, stat.Name)
	}
	if err := t.checkLayout(); err != nil {
		return err
	}
	for i, cell := range v.cells {
		if fault := t.cellFault(cell); fault != "" {
			return fmt.Errorf("it shows the square at %s %s", pointText(v.point(i)), fault)
		}
	}
	return nil
}

// cellFault says what is wrong with a cell, in words that go on from "it shows the square". It
// returns "" if nothing is.
func (t *trial) cellFault(c framework.Cell) string {
	switch {
	case !fitsOneColumn(c.Char):
		return fmt.Sprintf("as %q: want a printable char, one column wide", string(c.Char))
	case c.Symbol != 0 && !fitsOneColumn(c.Symbol):
		return fmt.Sprintf("as %q: want a printable symbol, one column wide", string(c.Symbol))
	case c.Face > framework.Blank || c.Edges|c.Spokes >= 2*framework.Left ||
		max(c.Color, c.Fill, c.Sides[0].Color, c.Sides[1].Color, c.Sides[2].Color, c.Sides[3].Color) > framework.Black:
		return "as " + describe(c) + ": want one of the framework's faces and colours, and its sides"
	case t.seen.layout.Grid == framework.Hexagons && (c.Edges|c.Spokes != 0 || c.Sides != [4]framework.SideLook{}):
		return "with something on a side: want no edges, spokes, lines or crosses on a hexagon"
	case c.Piece != "" && c.Text == "" && !t.hasPicture(c.Piece):
		return fmt.Sprintf("with the piece %q: want a text, or a picture of that piece in PieceImages", c.Piece)
	}
	return drawingFault(cmp.Or(c.Text, c.Label), c.Notes, c.Corner)
}

// drawingFault names the first character of some texts that the window cannot draw, or returns "".
func drawingFault(texts ...string) string {
	for _, written := range texts {
		for _, char := range written {
			if !glyphs.Has(char) {
				return fmt.Sprintf("with %q (%U), which the window cannot draw: want another character, or a picture", string(char), char)
			}
		}
	}
	return ""
}

func (t *trial) hasPicture(name string) bool {
	if !t.pictured[name] {
		t.pictured[name] = pictures.HasPiece(t.plugin.Resources, name)
	}
	return t.pictured[name]
}

func fitsOneColumn(char rune) bool {
	return unicode.IsPrint(char) && (char <= unicode.MaxASCII || ansi.StringWidth(string(char)) == 1)
}
