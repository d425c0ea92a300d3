package mines

import (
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
	}
}

func readText(file []byte) (string, error) {
	if positionfile.IsText(string(file)) {
		return readPosition(string(file))
	}
	return boardReader(func(file []byte) (core.Layout, error) { return boardfile.ReadText(string(file)) })(file)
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
