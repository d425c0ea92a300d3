// Package replayfile reads the replays of other Minesweeper programs: AVF, RMV, EVF, MVF and
// RAWVF. It knows the framework only to refuse a file in its terms, and checks no checksum.
package replayfile

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/mouse"
	"example.com/gridgame/plugins/mines/internal/say"
)

// Replay is the game in a file.
type Replay struct {
	mouse.Game
	Layout core.Layout
	Player string
}

// usualSquare is the side of a square in pixels, where a file gives none.
const usualSquare = 16

// format is one kind of file.
type format struct {
	// name is its extension too.
	name string
	// resembles looks at the first bytes. Few formats have a signature, so several may agree.
	resembles func(file []byte) bool
	read      func(file []byte) (contents, error)
}

func formats() []format {
	return []format{
		{nameRMV, resemblesRMV, readRMV},
		{nameMVF, resemblesMVF, readMVF},
		{nameAVF, resemblesAVF, readAVF},
		{nameEVF, resemblesEVF, readEVF},
		{nameRAWVF, resemblesRAWVF, readRAWVF},
	}
}

// Read returns the replay in a file, whatever its name. A file that holds none is refused with a
// [framework.InputError] as the format that it resembles, or else as the one that its name
// promises. With neither, Read returns nil and no error.
func Read(name string, file []byte) (*Replay, error) {
	extension := strings.TrimPrefix(filepath.Ext(name), ".")
	var refusal error
	var promised *format
	for _, f := range formats() {
		named := strings.EqualFold(extension, f.name)
		if named {
			promised = &f
		}
		if !f.resembles(file) {
			continue
		}
		replay, err := f.replay(file)
		if err == nil {
			return replay, nil
		}
		if named {
			refusal = err
		}
		refusal = cmp.Or(refusal, err)
	}
	if refusal == nil && promised != nil {
		return promised.replay(file)
	}
	return nil, refusal
}

// contents is what a file says, before its events are played.
type contents struct {
	mouse.Log
	player string
	// endings are those that the file states, and stored is the time that it states.
	endings []statedEnding
	stored  storedTime
	// unlessWon, if set, refuses the file when its events do not win.
	unlessWon error
	// maybeQuestions allows question marks where the stated ending is not reached without them.
	maybeQuestions bool
	// cheat is a mode in which play may go on past a mine.
	cheat bool
}

func (f format) replay(file []byte) (*Replay, error) {
	c, err := f.read(file)
	if err != nil {
		return nil, err
	}
	game := c.Play()
	otherEnding := checkEndings(c.endings, game.State)
	if otherEnding != nil && c.maybeQuestions {
		c.Questions = true
		if marked := c.Play(); checkEndings(c.endings, marked.State) == nil {
			game, otherEnding = marked, nil
		}
	}
	opens := func(e mouse.Event) bool { return e.Kind == mouse.LeftDown }
	switch {
	case game.State == core.FAILED && c.cheat && slices.ContainsFunc(game.Unplayed, opens):
		return nil, otherRules(f.name, "cheat", 0)
	case game.State != core.SOLVED && c.unlessWon != nil:
		return nil, c.unlessWon
	case otherEnding != nil:
		return nil, otherEnding
	}
	abandoned := game.State == core.PLAYING && len(c.endings) > 0
	game.StopClockAt(c.stored.settle(game.Took, abandoned))
	return &Replay{Game: game, Layout: c.Layout, Player: c.player}, nil
}

func otherRules(format, mode string, line int) error {
	return say.Text("foreign.other-rules").With("Format", format).With("Mode", mode).AtLine(line)
}
