package gamefile

import (
	"slices"
	"sync"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/play/guard"
)

// Pack is a file of several levels, as it was when it was opened. A level is read and checked only
// once it is asked for. Any goroutine may use a pack.
type Pack struct {
	Path string
	// Names has one for each level. Any of them may be empty.
	Names []string

	format  framework.BoardFormat
	options framework.Options
	levels  []framework.Level
	// boards holds a func() (string, error) for each number that has been asked for.
	boards sync.Map
}

// OpensPacks reports whether any of a plugin's board files may hold several levels.
func OpensPacks(p framework.Plugin) bool {
	return slices.ContainsFunc(p.BoardFormats, func(f framework.BoardFormat) bool { return f.Split != nil })
}

func newPack(path string, format framework.BoardFormat, levels []framework.Level, values framework.Options) *Pack {
	p := &Pack{Path: path, Names: make([]string, len(levels)), format: format, options: values, levels: levels}
	for i, level := range levels {
		p.Names[i] = level.Name
	}
	return p
}

// Board returns the level with a number, from 1, as a setup holds it. An error names the file.
func (p *Pack) Board(number int) (string, error) {
	read, _ := p.boards.LoadOrStore(number, sync.OnceValues(func() (string, error) {
		board, err := guard.ReadLevel(p.format, p.levels[number-1], p.options)
		return board, store.InFile(p.Path, err)
	}))
	return read.(func() (string, error))()
}

// Holds reports whether a game is on one of the pack's levels. The pack may be nil.
func (p *Pack) Holds(setup framework.Setup) bool {
	if p == nil || setup.Board == "" || setup.Number < 1 || setup.Number > len(p.levels) {
		return false
	}
	board, _ := p.Board(setup.Number) // A level that is refused has no board.
	return board == setup.Board
}
