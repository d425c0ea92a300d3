package mines

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/positionfile"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/solver"
	"example.com/gridgame/plugins/mines/internal/wording"
)

// position returns what the player can be sure of. The mine that lost a game
// counts as closed, so a lost game gives the position before its last move.
func (g *game) position() solver.Position {
	p := solver.Position{Grid: g.field.Grid, Mines: g.field.Mines(), Clues: make([]int8, g.field.Squares())}
	for square := range p.Clues {
		p.Clues[square] = solver.Closed
		if g.field.TileState(square) != core.OPEN {
			continue
		}
		if clue, ok := g.field.Tile(square).(core.Clue); ok {
			p.Clues[square] = int8(clue)
		}
	}
	return p
}

func analyzeCommand() framework.Command {
	return framework.Command{
		Name:      "analyze",
		Help:      say.Text("command.analyze").Error(),
		ReadsFile: true,
		Run:       analyze,
	}
}

func analyze(ctx context.Context, in framework.Invocation) error {
	kind := gridOf(in.Setup.Options)
	if in.Bytes != nil {
		file, err := in.Bytes()
		if err != nil {
			return err
		}
		if boardfile.IsMBF(file) {
			return analyzeLayout(ctx, in, file)
		}
	}
	lines := positionfile.NewLines(in.Input)
	if read := positionfile.DiagramReader(lines); read != nil {
		d, err := read(lines)
		if err := cmp.Or(err, loadsOnlyOnSquares(kind)); err != nil {
			return err
		}
		return printAnalysis(ctx, in, d.Position, 0)
	}
	if in.JSON || lines.StartsJSON() {
		return analyzeEachLine(ctx, in, lines, kind)
	}
	p, err := positionfile.ReadText(lines, kind)
	if err != nil {
		return err
	}
	return printAnalysis(ctx, in, p.Position, 0)
}

// analyzeLayout answers an .mbf or .abf file, on which nothing is open.
func analyzeLayout(ctx context.Context, in framework.Invocation, file []byte) error {
	layout, err := boardfile.ReadMBF(file)
	if err != nil {
		return boardfile.Unreadable("MBF/ABF", 0, err)
	}
	if err := loadsOnlyOnSquares(gridOf(in.Setup.Options)); err != nil {
		return err
	}
	return printAnalysis(ctx, in, positionfile.Closed(layout).Position, 0)
}

// analyzeEachLine answers every line, bad ones too, so that a script can pair the
// answers with its questions. It then returns the first refusal, or else the
// first position that was too hard.
func analyzeEachLine(ctx context.Context, in framework.Invocation, lines *positionfile.Lines, kind grid.Kind) error {
	var refused, tooHard error
	for answered := 0; ctx.Err() == nil; answered++ {
		p, err := positionfile.ReadJSON(lines, kind)
		if errors.Is(err, io.EOF) {
			return cmp.Or(refused, tooHard)
		}
		if answered > 0 && !in.JSON {
			if _, err := fmt.Fprintln(in.Output); err != nil {
				return err
			}
		}
		if err == nil {
			err = printAnalysis(ctx, in, p.Position, lines.Number())
		}
		switch _, isRefusal := errors.AsType[*framework.InputError](err); {
		case err == nil:
			continue
		case isRefusal:
			refused = cmp.Or(refused, err)
		case errors.Is(err, solver.ErrTooHard):
			err = say.Text("analyze.at-line").Int("Line", lines.Number()).Because(err)
			tooHard = cmp.Or(tooHard, err)
		default:
			return err
		}
		if err := printFailure(ctx, in, err); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// printAnalysis answers the position from a line, or from a whole file if that is 0.
func printAnalysis(ctx context.Context, in framework.Invocation, p solver.Position, line int) error {
	a, err := solver.Analyze(ctx, p)
	switch why, impossible := wording.Impossible(p.Grid, err); {
	case impossible:
		return why.AtLine(line)
	case errors.Is(err, solver.ErrTooHard):
		return say.Text("analyze.too-hard").Because(err)
	case err != nil:
		return err
	case in.JSON:
		return positionfile.WriteJSON(in.Output, p, a)
	}
	return positionfile.WriteTable(ctx, in.Output, p, a)
}

func printFailure(ctx context.Context, in framework.Invocation, failure error) error {
	if in.JSON {
		return json.NewEncoder(in.Output).Encode(map[string]string{"error": failure.Error()})
	}
	_, err := fmt.Fprintln(in.Output, say.Text("analyze.no-answer").Because(failure).In(ctx))
	return err
}
