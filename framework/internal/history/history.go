// Package history keeps History.txt: which boards have been played, how far, and
// how each game ended. From it come the statistics, and the answer to whether a
// game is a repeat. It knows no rule of any game.
package history

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/options"
	"example.com/gridgame/framework/internal/record"
	"example.com/gridgame/framework/internal/resources"
	"example.com/gridgame/framework/internal/store"
	"example.com/gridgame/framework/internal/text"
)

// Play says which game an event belongs to, and how far it has come.
type Play struct {
	// ID is the game's, and Board the fingerprint of its board.
	ID, Board string
	Setting   options.Setting
	Number    int
	Moves     int
	Clock     time.Duration
	Standing  record.Standing
	State     framework.State
}

// History is the file, and what it said when it was last read. Where the file
// cannot be written, the history still holds for this run.
type History struct {
	path   string
	report func(error)
	index
	// size is that of the file as read, or unread.
	size int64
	// head is what must be written before the next event.
	head string
	// wide is true for a file in UTF-16, which cannot be appended to.
	wide bool
	// refusal is why the file must be left alone, if it must.
	refusal error
	unsaved []Play
}

const unread = -1

// Open returns a folder's history. Its troubles never stop a game, so they go to
// report.
func Open(folder resources.Folder, report func(error)) *History {
	return &History{path: folder.Path("History.txt"), report: report, size: unread}
}

// Standing returns the least standing that a game can have if it goes on from
// where p stands: Repeat if its board was seen in another game, or if this game
// has been further before.
func (h *History) Standing(p Play) record.Standing {
	h.refresh()
	standing := p.Standing
	if g := h.games[p.ID]; g != nil {
		standing = max(standing, g.standing)
		if g.furthest > p.Moves {
			standing = max(standing, record.Repeat)
		}
	}
	if slices.ContainsFunc(h.boards[p.Board], func(id string) bool { return id != p.ID }) {
		standing = max(standing, record.Repeat)
	}
	return standing
}

// Played returns the numbers of the boards seen in a setting.
func (h *History) Played(setting options.Setting) map[int]bool {
	h.refresh()
	played := map[int]bool{}
	for _, g := range h.order {
		if g.setting == setting {
			played[g.number] = true
		}
	}
	return played
}

// Note records how far a game has come.
func (h *History) Note(p Play, now time.Time) {
	err := store.Locked(h.path, func() error {
		if h.refresh(); h.refusal != nil {
			return h.refusal
		}
		return h.append(p.row(now))
	})
	if err != nil {
		h.refresh()
		h.unsaved = append(h.unsaved, p)
		h.report(fmt.Errorf("statistics are not being saved: %w", err))
	}
	h.add(p)
}

func (h *History) append(row string) error {
	if h.wide {
		old, err := store.Read(h.path, store.MaxFile)
		if err != nil {
			return err
		}
		if err := store.Write(h.path, []byte(text.Decode(old))); err != nil {
			return err
		}
		h.refresh()
	}
	if err := store.Append(h.path, []byte(h.head+row)); err != nil {
		return err
	}
	h.size, h.head = h.size+int64(len(h.head+row)), ""
	return nil
}

// refresh reads the file again if another copy of the program has added to it.
func (h *History) refresh() {
	var size int64
	if info, err := os.Stat(h.path); err == nil {
		size = info.Size()
	}
	if size == h.size {
		return
	}
	file, err := store.Read(h.path, store.MaxFile)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	decoded := text.Decode(file)
	if err == nil {
		err = store.InFile(h.path, table.Check(decoded))
	}
	h.index, h.size, h.refusal = newIndex(), size, err
	h.wide = slices.Contains(file[:min(len(file), 4)], 0)
	switch {
	case decoded == "":
		h.head = table.Head()
	case !strings.HasSuffix(decoded, "\n"):
		h.head = "\n" // The last line was cut short, and must not spoil the next.
	default:
		h.head = ""
	}
	if err == nil {
		for _, damage := range table.Scan(h.path, decoded, h.addRow) {
			h.report(damage)
		}
	}
	for _, p := range h.unsaved {
		h.add(p)
	}
}
