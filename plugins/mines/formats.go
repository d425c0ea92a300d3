package mines

import (
	"bytes"
	"cmp"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/positionfile"
	"example.com/gridgame/plugins/mines/internal/say"
)

// boardFormats returns our own text, which names its grid, and the community's formats, which hold
// only plain squares.
func boardFormats() []framework.BoardFormat {
	return []framework.BoardFormat{
		{Extension: ".txt", ReadWith: onGrid(readText), Write: writeText},
		{Extension: ".mbf", Binary: true, ReadWith: onGrid(boardReader(boardfile.ReadMBF)), Write: squaresWriter(boardWriter(boardfile.MBF))},
		{Extension: ".abf", Binary: true, ReadWith: onGrid(boardReader(boardfile.ReadABF)), Write: squaresWriter(boardWriter(boardfile.MBF))},
		{Extension: ".mine", ReadWith: onGrid(diagramReader(positionfile.ReadMine)), Write: squaresWriter(diagramWriter(positionfile.Diagram.Mine))},
		{Extension: ".board", ReadWith: onGrid(diagramReader(positionfile.ReadBoard)), Write: squaresWriter(diagramWriter(positionfile.Diagram.Board))},
	}
}

// A reader takes the grid for a file that names none. The board that it returns names its grid
// unless that is square, so the same mines on another grid have a score table of their own.
type reader func(file []byte, kind grid.Kind) (board string, err error)

type writer = func(framework.Game) ([]byte, error)

func onGrid(read reader) func([]byte, framework.Options) (string, error) {
	return func(file []byte, o framework.Options) (string, error) { return read(file, gridOf(o)) }
}

// loadsOnlyOnSquares refuses another program's board while another grid is chosen.
func loadsOnlyOnSquares(kind grid.Kind) error {
	if kind == grid.Squares {
		return nil
	}
	return say.Text("foreign.load-grid").With("Grid", kind.String()).AtLine(0)
}

// squaresWriter refuses a game on any grid but plain squares.
func squaresWriter(write writer) writer {
	return func(played framework.Game) ([]byte, error) {
		if kind := played.(*game).field.Kind; kind != grid.Squares {
			return nil, say.Text("foreign.export-grid").With("Grid", kind.String())
		}
		return write(played)
	}
}

func linesOf(file []byte) *positionfile.Lines { return positionfile.NewLines(bytes.NewReader(file)) }

// readText knows each format that is text by its content.
func readText(file []byte, kind grid.Kind) (string, error) {
	lines := linesOf(file)
	if read := positionfile.DiagramReader(lines); read != nil {
		return diagramBoard(read, lines, kind)
	}
	if positionfile.IsText(string(file)) {
		return readPosition(string(file), kind)
	}
	layout, err := boardfile.ReadText(string(file), kind)
	if err == nil {
		return boardfile.Text(layout), nil
	}
	if _, notMBF := boardfile.ReadMBF(file); notMBF == nil && kind != grid.Squares {
		return "", loadsOnlyOnSquares(kind)
	}
	if bytes.Count(file, []byte{0}) > 1 {
		// One zero byte may be a slip in a text, but more mean that it is none.
		return "", say.Text("foreign.unknown").AtLine(0)
	}
	return "", err
}

func writeText(played framework.Game) ([]byte, error) {
	if g := played.(*game); g.studied != "" {
		return []byte(g.studied), nil
	}
	return boardWriter(func(l core.Layout) ([]byte, error) { return []byte(boardfile.Text(l)), nil })(played)
}

// diagramReader takes any text that readText does, and refuses the rest as its own format.
func diagramReader(read func(*positionfile.Lines) (positionfile.Diagram, error)) reader {
	return func(file []byte, kind grid.Kind) (string, error) {
		board, err := readText(file, kind)
		if err == nil || positionfile.DiagramReader(linesOf(file)) != nil {
			return board, err
		}
		return diagramBoard(read, linesOf(file), kind)
	}
}

// diagramBoard returns the layout of a diagram, or else its position.
func diagramBoard(read func(*positionfile.Lines) (positionfile.Diagram, error), lines *positionfile.Lines, kind grid.Kind) (string, error) {
	d, err := read(lines)
	if err := cmp.Or(err, loadsOnlyOnSquares(kind)); err != nil {
		return "", err
	}
	if d.Layout != nil {
		return boardfile.Text(*d.Layout), nil
	}
	return positionBoard(d.Seen)
}

func diagramWriter(write func(positionfile.Diagram) []byte) writer {
	return func(played framework.Game) ([]byte, error) {
		if g := played.(*game); g.studied != "" {
			return write(positionfile.Diagram{Seen: g.seen()}), nil
		}
		return boardWriter(func(l core.Layout) ([]byte, error) { return write(positionfile.Closed(l)), nil })(played)
	}
}

func boardReader(read func([]byte) (core.Layout, error)) reader {
	return func(file []byte, kind grid.Kind) (string, error) {
		layout, err := read(file)
		if err := cmp.Or(err, loadsOnlyOnSquares(kind)); err != nil {
			return "", err
		}
		return boardfile.Text(layout), nil
	}
}

func boardWriter(write func(core.Layout) ([]byte, error)) writer {
	return func(played framework.Game) ([]byte, error) {
		g := played.(*game)
		if g.unlaid {
			return nil, say.Text("board.unlaid")
		}
		if g.studied != "" {
			return nil, say.Text("board.only-seen")
		}
		return write(g.field.Layout())
	}
}
