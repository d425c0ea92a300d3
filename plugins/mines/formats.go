package mines

import (
	"bytes"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/positionfile"
	"example.com/gridgame/plugins/mines/internal/say"
)

func boardFormats() []framework.BoardFormat {
	writeText := func(l core.Layout) ([]byte, error) { return []byte(boardfile.Text(l)), nil }
	return []framework.BoardFormat{
		{Extension: ".txt", Read: readText, Write: func(played framework.Game) ([]byte, error) {
			if g := played.(*game); g.studied != "" {
				return []byte(g.studied), nil
			}
			return boardWriter(writeText)(played)
		}},
		{Extension: ".mbf", Binary: true, Read: boardReader(boardfile.ReadMBF), Write: boardWriter(boardfile.MBF)},
		{Extension: ".abf", Binary: true, Read: boardReader(boardfile.ReadABF), Write: boardWriter(boardfile.MBF)},
		{Extension: ".mine", Read: diagramReader(positionfile.ReadMine), Write: diagramWriter(positionfile.Diagram.Mine)},
		{Extension: ".board", Read: diagramReader(positionfile.ReadBoard), Write: diagramWriter(positionfile.Diagram.Board)},
	}
}

func linesOf(file []byte) *positionfile.Lines { return positionfile.NewLines(bytes.NewReader(file)) }

// readText knows each format that is text by its content.
func readText(file []byte) (string, error) {
	lines := linesOf(file)
	if read := positionfile.DiagramReader(lines); read != nil {
		return diagramBoard(read(lines))
	}
	if positionfile.IsText(string(file)) {
		return readPosition(string(file))
	}
	layout, err := boardfile.ReadText(string(file))
	switch {
	case err == nil:
		return boardfile.Text(layout), nil
	case bytes.Count(file, []byte{0}) > 1:
		// One zero byte may be a slip in a text, but more mean that it is none.
		return "", say.Text("foreign.unknown").AtLine(0)
	}
	return "", err
}

// diagramReader takes any text that readText does, and refuses the rest as its own format.
func diagramReader(read func(*positionfile.Lines) (positionfile.Diagram, error)) func([]byte) (string, error) {
	return func(file []byte) (string, error) {
		board, err := readText(file)
		if err == nil || positionfile.DiagramReader(linesOf(file)) != nil {
			return board, err
		}
		return diagramBoard(read(linesOf(file)))
	}
}

// diagramBoard returns the layout of a diagram that was read, or else its position.
func diagramBoard(d positionfile.Diagram, err error) (string, error) {
	switch {
	case err != nil:
		return "", err
	case d.Layout != nil:
		return boardfile.Text(*d.Layout), nil
	}
	return positionBoard(d.Seen)
}

func diagramWriter(write func(positionfile.Diagram) []byte) func(framework.Game) ([]byte, error) {
	return func(played framework.Game) ([]byte, error) {
		if g := played.(*game); g.studied != "" {
			return write(positionfile.Diagram{Seen: g.seen()}), nil
		}
		return boardWriter(func(l core.Layout) ([]byte, error) { return write(positionfile.Closed(l)), nil })(played)
	}
}

func boardReader(read func([]byte) (core.Layout, error)) func([]byte) (string, error) {
	return func(file []byte) (string, error) {
		layout, err := read(file)
		if err != nil {
			return "", err
		}
		return boardfile.Text(layout), nil
	}
}

func boardWriter(write func(core.Layout) ([]byte, error)) func(framework.Game) ([]byte, error) {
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
