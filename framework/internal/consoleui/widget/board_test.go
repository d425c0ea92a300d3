package widget

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
)

// letters is a board whose rows read abc..., and that counts the cells asked of it.
type letters struct {
	framework.Game
	rows, cols, asked int
}

func (l *letters) Size() (rows, cols int) { return l.rows, l.cols }
func (*letters) State() framework.State   { return framework.Playing }

func (l *letters) Cell(p framework.Point) framework.Cell {
	l.asked++
	return framework.Cell{Char: rune('a' + p.Col%26)}
}

func (l *letters) scene(t *testing.T) scene.Scene {
	plugin := framework.Plugin{Deal: func(context.Context, framework.Setup) (framework.Game, error) { return l, nil }}
	game, err := guard.Deal(t.Context(), plugin, framework.Setup{}, func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	return scene.Scene{Game: game}
}

func wantLines(t *testing.T, drawn []string, want ...string) {
	t.Helper()
	if got := ansi.Strip(strings.Join(drawn, "|\n")); got != strings.Join(want, "|\n") {
		t.Errorf("got\n%s\nwant\n%s", got, strings.Join(want, "|\n"))
	}
}

func TestAHugeBoardScrollsAndCostsOnlyWhatIsInView(t *testing.T) {
	game, b := &letters{rows: 1000, cols: 1000}, Board{}
	shown := game.scene(t)
	b.Fit(shown, 9, 4)
	game.asked = 0
	shown.Touches.AddSquares([]framework.Point{{}, {Row: 999, Col: 3}}, scene.Cursor)
	wantLines(t, b.Draw(Theme{}, shown),
		"a◂b c d ┃",
		"a b c d │",
		"a b c d ▼",
		"━──────▶")
	if game.asked != 12 {
		t.Errorf("%d cells were asked for, want 12", game.asked)
	}
	b.Reveal(framework.Point{Row: 999, Col: 3})
	wantLines(t, b.Draw(Theme{}, shown),
		"b c d e ▲",
		"b c d e │",
		"b c d◂e ┃",
		"◀──────▶")
}

func TestEverySquareIsFoundWhereItIsDrawn(t *testing.T) {
	shown := (&letters{rows: 5, cols: 6}).scene(t)
	cursor := framework.Point{Row: 3, Col: 4}
	shown.Touches.AddSquares([]framework.Point{cursor}, scene.Cursor)
	for width := 2; width <= 32; width++ {
		for height := 1; height <= 12; height++ {
			var b Board
			b.Fit((&letters{rows: 5, cols: 6}).scene(t), width, height)
			b.Reveal(cursor)
			lines := strings.Split(ansi.Strip(strings.Join(b.Draw(Theme{Depth: Rich}, shown), "\n")), "\n")
			y := slices.IndexFunc(lines, func(line string) bool { return strings.ContainsAny(line, "[◂") })
			hit, inside := b.Hit(strings.Index(lines[y], "e"), y)
			if across, down := b.Size(); !inside || hit.At != cursor || across > width || down > height || down != len(lines) {
				t.Fatalf("in %dx%d the cursor is found at %v:\n%s", width, height, hit, strings.Join(lines, "\n"))
			}
		}
	}
}
