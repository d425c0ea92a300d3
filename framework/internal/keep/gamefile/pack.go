package gamefile

import (
	"slices"
	"sync"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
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

// PackOf returns the pack in a file if a game is on one of its levels, and else nil.
func PackOf(p framework.Plugin, path string, game framework.Setup) *Pack {
	file, err := store.ReadPlain(path, MaxBoard)
	if err != nil {
		return nil
	}
	found, _ := readInAnyFormat(p, path, file, game.Options) // A file that is refused has no pack.
	if !found.Pack.Holds(game) {
		return nil
	}
	return found.Pack
}

// Board returns the level with a number, from 1, as a setup holds it. An error names the file.
func (p *Pack) Board(number int) (string, error) {
	read, _ := p.boards.LoadOrStore(number, sync.OnceValues(func() (string, error) {
		board, err := guard.ReadLevel(p.format, p.levels[number-1], p.options)
		return board, store.InFile(p.Path, err)
	}))
	return read.(func() (string, error))()
}

// FirstSound returns the number of the first level that can be read. If none of the first few can, the
// file is hardly a pack at all, and it returns 1.
func (p *Pack) FirstSound() int {
	const mostTried = 10
	for number := 1; number <= mostTried; number++ {
		if p.boardIfAny(number) != "" {
			return number
		}
	}
	return 1
}

// Holds reports whether a game is on one of the pack's levels. The pack may be nil.
func (p *Pack) Holds(setup framework.Setup) bool {
	return setup.Board != "" && p.boardIfAny(setup.Number) == setup.Board
}

// Ranks reports whether the level with a number has its scores in a setting. The pack may be nil.
func (p *Pack) Ranks(number int, setting options.Setting) bool {
	return setting.IsLoaded() && setting == loadedSetting(p.boardIfAny(number))
}

func (p *Pack) boardIfAny(number int) string {
	if p == nil || number < 1 || number > len(p.levels) {
		return ""
	}
	board, _ := p.Board(number) // A level that is refused has no board.
	return board
}
