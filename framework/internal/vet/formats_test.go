package vet

import (
	"errors"
	"testing"

	"example.com/gridgame/framework"
)

// recorded is lamps that remember how they were dealt.
type recorded struct {
	*lamps
	dealt string
}

// formats gives the plugin two sound formats, and then edits them.
func formats(edit func(first, second *framework.BoardFormat)) func(*framework.Plugin) {
	return func(p *framework.Plugin) {
		deals(func(l *lamps) framework.Game { return recorded{l, string(l.row)} })(p)
		first := framework.BoardFormat{
			Extension: ".txt",
			Read:      func(file []byte) (string, error) { return string(file), nil },
			Write:     func(g framework.Game) ([]byte, error) { return []byte(g.(recorded).dealt), nil },
		}
		second := first
		second.Extension, second.Binary = ".bin", true
		edit(&first, &second)
		p.BoardFormats = []framework.BoardFormat{first, second}
	}
}

func TestBoardFormats(t *testing.T) {
	type format = framework.BoardFormat
	tooLarge := func(framework.Game) ([]byte, error) { return nil, errors.New("too large") }
	reads := func(board string, err error) func(*framework.Plugin) {
		return formats(func(_, f *format) { f.Read = func([]byte) (string, error) { return board, err } })
	}
	edits{
		"":                                formats(func(_, f *format) { f.Write = tooLarge }),
		`as a .txt file: too large`:       formats(func(f, _ *format) { f.Write = tooLarge }),
		"want text":                       formats(func(f, _ *format) { f.Binary = true }),
		"want an extension":               formats(func(f, _ *format) { f.Extension = "txt" }),
		".txt is taken":                   formats(func(_, f *format) { f.Extension = ".TXT" }),
		"want both Read and Write":        formats(func(_, f *format) { f.Read = nil }),
		"cannot be loaded again: garbled": reads("", errors.New("garbled")),
		"loads as an empty board":         reads("", nil),
		`.bin file, but once that is loaded it is exported as "o"`: reads("o", nil),
		"before any move": formats(func(f, _ *format) {
			f.Write = func(g framework.Game) ([]byte, error) { return g.(recorded).row, nil }
		}),
	}.run(t)
}
