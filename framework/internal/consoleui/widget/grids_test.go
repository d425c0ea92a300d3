package widget

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/testgame"
)

func sceneOf(t *testing.T, still *testgame.Still) scene.Scene {
	game, err := guard.Deal(t.Context(), still.Plugin(), framework.Setup{}, func(err error) { t.Error(err) })
	testgame.Must(t, err)
	return scene.Scene{Game: game}
}

func drawn(shown scene.Scene, width, height int) []string {
	var b Board
	b.Fit(shown, width, height)
	return b.Draw(Theme{}, shown)
}

func TestSidesAreLinesBetweenDots(t *testing.T) {
	three := framework.Cell{Char: '3', Text: "3", Sides: [4]framework.SideLook{{Line: true}, {Line: true}, {Cross: true}}}
	shown := sceneOf(t, &testgame.Still{Rows: 1, Cols: 2, Sided: true, Cells: map[framework.Point]framework.Cell{{}: three}})
	shown.Advice.SideMarks = map[framework.SquareSide]framework.Mark{{At: framework.Point{Col: 1}, Side: framework.Bottom}: framework.Safe}
	wantLines(t, drawn(shown, 40, 10),
		"╺━━━┓   ·",
		"  3 ┃    ",
		"· × ╹✓ ✓·")
}

func TestRegionsGetAnOutlineThatHoldsTheirLabels(t *testing.T) {
	cells := map[framework.Point]framework.Cell{{}: {Char: '.', Corner: "12*"}, {Row: 1, Col: 1}: {Char: '4', Region: 1}}
	wantLines(t, drawn(sceneOf(t, &testgame.Still{Rows: 2, Cols: 2, Cells: cells, Others: framework.Cell{Char: '.'}}), 10, 10),
		"┌12×────┐",
		"│ .   . │",
		"│   ┌───┤",
		"│ . │ 4 │",
		"└───┴───┘")
}

func TestAWrappedBoardShowsItsFarSide(t *testing.T) {
	still := &testgame.Still{Rows: 2, Cols: 3, Others: framework.Cell{Char: '.'}, Shape: framework.Layout{Grid: framework.Wrapped}}
	still.Cells = map[framework.Point]framework.Cell{{}: {Char: '1'}}
	wantLines(t, drawn(sceneOf(t, still), 12, 6),
		".  . . .  . ",
		"            ",
		".  1 . .  1 ",
		".  . . .  . ",
		"            ",
		".  1 . .  1 ")
}

func TestAClickLandsOnWhatIsDrawnThereInAnyTerminal(t *testing.T) {
	target, clues := framework.Point{Row: 3, Col: 4}, []framework.Heading{{Labels: []string{"1", "12", "3"}}}
	cell := framework.Cell{Char: '@', Text: "@"}
	for kind := range 8 {
		still := &testgame.Still{Rows: 4, Cols: 5, Sided: kind%4 == 3, Others: framework.Cell{Char: '.'}}
		if kind >= 4 {
			still.Shape = framework.Layout{Left: clues, Top: clues, Right: clues, Bottom: clues}
		}
		still.Shape.Grid, cell.Sides[1].Cross, cell.Sides[2].Cross = framework.Grid(kind%4%3), still.Sided, still.Sided
		still.Cells = map[framework.Point]framework.Cell{target: cell}
		shown := sceneOf(t, still)
		for size := range 45 * 14 {
			var b Board
			width, height := 16+size%45, 6+size/45
			b.Fit(shown, width, height)
			b.Reveal(target)
			screen := ansi.Strip(strings.Join(b.Draw(Theme{Depth: Rich}, shown), "\n"))
			lines := strings.Split(screen, "\n")
			if across, down := b.Size(); across > width || down > height || down != len(lines) || !strings.Contains(screen, "@") {
				t.Fatalf("in %dx%d it takes %dx%d:\n%s", width, height, across, down, screen)
			}
			wanted := map[rune][]geometry.Place{
				'@': {geometry.PlaceOf(target, 0)}, '×': {geometry.PlaceOf(target, framework.Right), geometry.PlaceOf(target, framework.Bottom)},
			}
			for y, line := range lines {
				for x, char := range []rune(line) {
					if hit, ok := b.Hit(x, y); wanted[char] != nil && (!ok || !slices.Contains(wanted[char], hit.Place(0.1))) {
						t.Fatalf("in %dx%d the %c is found at %+v:\n%s", width, height, char, hit, screen)
					}
				}
			}
		}
	}
}

func TestAMarkedSquareStillShowsItsNotes(t *testing.T) {
	shown := sceneOf(t, &testgame.Still{Rows: 1, Cols: 1, Others: framework.Cell{Char: '.', Notes: "27"}})
	shown.Advice.Marks = map[framework.Point]framework.Mark{{}: framework.Danger}
	if lines := strings.Join(drawn(shown, 40, 10), "\n"); !strings.Contains(lines, "✗²⁷") {
		t.Errorf("the board is\n%s", lines)
	}
}
