package positionfile

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/solver"
)

// columnsOf returns how wide a text is in a terminal.
func columnsOf(s string) (columns int) {
	for _, char := range s {
		columns++
		if unicode.Is(unicode.Han, char) {
			columns++
		}
	}
	return columns
}

// WriteTable draws a position with each closed square's chance of a mine, under
// the numbers of the columns and beside those of the rows. Every second row of
// hexagons is moved half a cell to the right.
func WriteTable(ctx context.Context, w io.Writer, p solver.Position, a *solver.Analysis) error {
	margin, safe, mine := len(strconv.Itoa(p.Rows)), say.Text("analyze.safe").In(ctx), say.Text("analyze.mine").In(ctx)
	cellWidth := 1 + max(len(">99%"), columnsOf(safe), columnsOf(mine))
	table := fmt.Appendf(nil, "%*s |", margin, "")
	for col := range p.Cols {
		table = fmt.Appendf(table, "%*d", cellWidth, col+1)
	}
	table = fmt.Appendf(table, "\n%s-+%s\n", strings.Repeat("-", margin), strings.Repeat("-", cellWidth*p.Cols))
	for row := range p.Rows {
		table = fmt.Appendf(table, "%*d |", margin, row+1)
		if p.Kind == grid.Hexagons && row%2 == 1 {
			table = append(table, strings.Repeat(" ", cellWidth/2)...)
		}
		for col := range p.Cols {
			square := p.Square(row, col)
			content := cell(ctx, p.Clues[square], a.Probability(square))
			table = append(table, strings.Repeat(" ", cellWidth-columnsOf(content))+content...)
		}
		table = append(table, '\n')
	}
	_, err := w.Write(table)
	return err
}

// cell never lets a rounded chance read as a certain one.
func cell(ctx context.Context, clue int8, probability float64) string {
	switch {
	case clue != solver.Closed:
		return strconv.Itoa(int(clue))
	case probability == 0:
		return say.Text("analyze.safe").In(ctx)
	case probability == 1:
		return say.Text("analyze.mine").In(ctx)
	case probability < 0.01:
		return "<1%"
	case probability > 0.99:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*probability)
}
