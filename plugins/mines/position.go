package mines

import (
	"context"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/positionfile"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/solver"
	"example.com/gridgame/plugins/mines/internal/wording"
)

// A loaded board may hold a position in place of a layout: a line with the total of mines, one
// with the grid unless that is square, and the rows as the player sees them.
const positionHead = "mines "

// readPosition checks a position as "analyze" takes it, and returns it as a board. Of several it
// takes the first.
func readPosition(file string, kind grid.Kind) (string, error) {
	lines, read := positionfile.NewLines(strings.NewReader(file)), positionfile.ReadText
	if lines.StartsJSON() {
		read = positionfile.ReadJSON
	}
	seen, err := read(lines, kind)
	if err != nil {
		return "", err
	}
	return positionBoard(seen)
}

// positionBoard refuses a position that no layout fits.
func positionBoard(seen positionfile.Seen) (string, error) {
	_, err := solver.Analyze(context.Background(), seen.Position)
	if why, impossible := wording.Impossible(seen.Grid, err); impossible {
		return "", why.AtLine(0)
	}
	return seen.Text(), nil
}

// dealPosition returns a game that can be flagged and studied, and not opened.
func dealPosition(g *game, board string) (framework.Game, error) {
	seen, err := positionfile.ReadText(positionfile.NewLines(strings.NewReader(board)), grid.Squares)
	if err != nil {
		return nil, err
	}
	g.field, g.studied = core.Partial(seen.Grid, seen.Mines, seen.Clues), board
	for _, square := range seen.Flags {
		g.field.Mark(square, false)
	}
	return g, nil
}

// seen returns the position with its flags.
func (g *game) seen() positionfile.Seen {
	seen := positionfile.Seen{Position: g.position()}
	for square, flag := range g.flagged() {
		if flag {
			seen.Flags = append(seen.Flags, square)
		}
	}
	return seen
}

// Objection says why nothing opens in a position.
func (g *game) Objection(ctx context.Context, _ framework.Move) string {
	if g.studied == "" {
		return ""
	}
	return say.Text("position.only-seen").In(ctx)
}

// dealExercise reads rows of * for a mine, F for one with a flag, . for a closed square and any
// other character for an open one.
func dealExercise(g *game, board string) (framework.Game, error) {
	rows := strings.Fields(board)
	chars := strings.Join(rows, "")
	if len(rows) == 0 || len(chars) != len(rows)*len(rows[0]) {
		return nil, say.Text("deal.bad-exercise")
	}
	layout := core.Layout{Grid: grid.Grid{Rows: len(rows), Cols: len(rows[0])}}
	for _, char := range []byte(chars) {
		layout.Mined = append(layout.Mined, char == '*' || char == 'F')
	}
	g.field = core.NewField(layout)
	for square, char := range []byte(chars) {
		if char == 'F' {
			g.field.Mark(square, false)
		} else if char != '*' && char != '.' {
			g.field.Show(square)
		}
	}
	return g, nil
}

// exercise returns the setup of such rows.
func exercise(rows ...string) framework.Setup {
	return framework.Setup{Board: strings.Join(rows, "\n"), Variant: variantExercise}
}
