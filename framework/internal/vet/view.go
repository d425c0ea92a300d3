package vet

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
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
	// headers holds those of the rows and of the columns.
	headers [2][]framework.Header
}

func look(g framework.Game) view {
	v := view{state: g.State(), status: slices.Clone(g.Status()), score: g.Score()}
	v.rows, v.cols = g.Size()
	v.cells = make([]framework.Cell, max(0, v.rows)*max(0, v.cols))
	for i := range v.cells {
		v.cells[i] = g.Cell(v.point(i))
	}
	layout := layoutOf(g)
	v.headers = [2][]framework.Header{slices.Clone(layout.Left), slices.Clone(layout.Top)}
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
	case !reflect.DeepEqual(got.headers, v.headers):
		return "its Headers differ"
	}
	for i, want := range v.cells {
		if got.cells[i] != want {
			return fmt.Sprintf("Cell(%v) is %s, want %s", v.point(i), describe(got.cells[i]), describe(want))
		}
	}
	return ""
}

func describe(c framework.Cell) string {
	return fmt.Sprintf("{Char:%q Symbol:%q Face:%d Piece:%q Text:%q Color:%d Fill:%d Label:%q Notes:%q Edges:%d}",
		c.Char, c.Symbol, c.Face, c.Piece, c.Text, c.Color, c.Fill, c.Label, c.Notes, c.Edges)
}

// checkView holds that every front end can show the game as it stands.
func (t *trial) checkView() error {
	v := t.seen
	if v.rows < 1 || v.cols < 1 {
		return fmt.Errorf("its Size is %d, %d: want at least one square", v.rows, v.cols)
	}
	if !IsState(string(v.state)) {
		return fmt.Errorf("its State is %q: want a name such as NO_POSSIBLE_MOVES", v.state)
	}
	names := []string{"", "Moves", "Time"}
	for _, stat := range v.status {
		if slices.Contains(names, stat.Name) {
			return fmt.Errorf("its Status has %q: want a name of its own, and not Moves or Time", stat.Name)
		}
		names = append(names, stat.Name)
	}
	if rows, cols := len(v.headers[0]), len(v.headers[1]); rows != 0 && rows != v.rows || cols != 0 && cols != v.cols {
		return fmt.Errorf("it has %d and %d Headers: want one for each of %d rows and %d columns, or none", rows, cols, v.rows, v.cols)
	}
	for i, cell := range v.cells {
		if want := t.cellNeeds(cell); want != "" {
			return fmt.Errorf("its Cell(%v) is %s: want %s", v.point(i), describe(cell), want)
		}
	}
	return nil
}

// cellNeeds returns what a cell lacks, or is empty.
func (t *trial) cellNeeds(c framework.Cell) string {
	switch {
	case !fitsOneColumn(c.Char):
		return "a printable Char, one column wide"
	case c.Symbol != 0 && !fitsOneColumn(c.Symbol):
		return "a printable Symbol, one column wide"
	case c.Face > framework.Blank || max(c.Color, c.Fill) > framework.Gray || c.Edges >= 2*framework.Left:
		return "one of the framework's faces and colours, and its sides"
	case c.Piece == "" || c.Text != "" || t.pictured[c.Piece]:
		return ""
	case !pictures.HasPiece(t.plugin.Resources, c.Piece):
		return "Text, or a picture of that piece in PieceImages"
	}
	t.pictured[c.Piece] = true
	return ""
}

func fitsOneColumn(char rune) bool {
	return unicode.IsPrint(char) && (char <= unicode.MaxASCII || ansi.StringWidth(string(char)) == 1)
}
