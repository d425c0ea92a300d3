// Package history keeps History.txt: which boards have been played, how far, and
// how each game ended. From it come the statistics, and the answer to whether a
// game is a repeat. It knows no rule of any game.
package history

import (
	"fmt"
	"slices"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/store"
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
	reading
	// unsaved are the rows that have yet to be written.
	unsaved string
}

// Open returns a folder's history. Its troubles never stop a game, so they go to
// report.
func Open(folder resources.Folder, report func(error)) *History {
	return &History{path: folder.Path("History.txt"), report: report, reading: reading{size: unread}}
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

// Clock returns the least time that a game can have taken if it goes on from where
// p stands: the player may have looked at this position for longer before.
func (h *History) Clock(p Play) time.Duration {
	h.refresh()
	if g := h.games[p.ID]; g != nil && g.furthest == p.Moves && p.State == framework.Playing {
		return max(p.Clock, g.clock)
	}
	return p.Clock
}

// Seen reports whether any game has shown some of a board.
func (h *History) Seen(board string) bool {
	h.refresh()
	return len(h.boards[board]) > 0
}

// Furthest returns the most moves that a game is known to have had.
func (h *History) Furthest(id string) int {
	h.refresh()
	if g := h.games[id]; g != nil {
		return g.furthest
	}
	return 0
}

// EndedAt reports whether a game first ended after so many moves and so long.
func (h *History) EndedAt(id string, moves int, clock time.Duration) bool {
	g := h.games[id]
	return g != nil && g.end != nil && g.end.moves == moves && g.end.clock == clock
}

// Note records how far a game has come.
func (h *History) Note(p Play, now time.Time) {
	h.refresh()
	h.add(p)
	h.unsaved += p.row(now)
	h.Flush()
}

// Flush tries again to write what could not be written.
func (h *History) Flush() {
	if h.unsaved == "" {
		return
	}
	if err := store.Locked(h.path, func() error { return h.append(h.unsaved) }); err != nil {
		h.report(fmt.Errorf("statistics are not being saved: %w", err))
		return
	}
	h.unsaved = ""
}
