package mines

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
)

func generateCommand() framework.Command {
	return framework.Command{
		Name:  "generate",
		Help:  say.Text("command.generate").Error(),
		Count: 1,
		Run:   generate,
	}
}

// generated is one board of the output of generate.
type generated struct {
	Game int `json:"game"`
	// Grid is left out for plain squares.
	Grid grid.Kind `json:"grid,omitzero"`
	Rows []string  `json:"rows"`
	// Start is the row and column, counted from 1.
	Start [2]int `json:"start"`
	BBBV  int    `json:"bbbv"`
}

func generate(ctx context.Context, in framework.Invocation) error {
	r, err := newRecipe(in.Setup.Options)
	if err != nil {
		return say.Text("bit.cause").Because(err).AtLine(0)
	}
	for i := range in.Count {
		if err := ctx.Err(); err != nil {
			return err
		}
		number, start := in.Setup.Number+i, r.markedStart()
		layout, err := r.lay(ctx, number, start, func(done float64) {
			framework.Progress(ctx, (float64(i)+done)/float64(in.Count))
		})
		if err != nil {
			return say.Text("deal.in-game").Int("Number", number).Because(err)
		}
		if err := newGenerated(number, start, layout).write(in.Output, in.JSON); err != nil {
			return err
		}
		framework.Progress(ctx, float64(i+1)/float64(in.Count))
	}
	return nil
}

func newGenerated(number, start int, layout core.Layout) generated {
	row, col := layout.RowCol(start)
	return generated{
		Game:  number,
		Grid:  layout.Kind,
		Rows:  strings.Fields(boardfile.Drawing(layout)),
		Start: [2]int{row + 1, col + 1},
		BBBV:  core.NewField(layout).BBBV(),
	}
}

// write prints the board. As text it is a board file, under a comment.
func (b generated) write(w io.Writer, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(w).Encode(b)
	}
	_, err := fmt.Fprintf(w, "# game %d, start at row %d, column %d, 3BV %d\n%s%s\n",
		b.Game, b.Start[0], b.Start[1], b.BBBV, boardfile.GridLine(b.Grid), strings.Join(b.Rows, "\n"))
	return err
}
