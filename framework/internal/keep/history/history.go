// Package history keeps History.txt: which boards have been played, how far, and
// how each game ended. From it come the statistics, and the answer to whether a
// game is a repeat. It knows no rule of any game.
package history

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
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
	// FormerBoard is the fingerprint that the board may have had in an earlier release. It is not stored.
	FormerBoard string
	Setting     options.Setting
	Number      int
	Moves       int
	Clock       time.Duration
	Standing    record.Standing
	State       framework.State
}

// History is the file, and what it said when it was last read. Any goroutine may use it.
// Only Refresh and Flush touch the disk: the rest answers from memory, and never waits
// for those two.
type History struct {
	// reading guards the file, and comes before the mutex.
	reading sync.Mutex
	file    file

	mutex sync.Mutex
	index
	// unsaved are the notes that have yet to be written.
	unsaved []note
}

type note struct {
	Play
	date time.Time
}

// Open returns a folder's history, which is empty until Refresh. Damage never stops a
// game, so it goes to report.
func Open(folder resources.Folder, report func(error)) *History {
	h := &History{index: newIndex(0)}
	h.file = file{path: folder.Path("History.txt"), report: report, size: unread, grown: h.extend, replaced: h.replace}
	return h
}

func (h *History) extend(plays []Play) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, p := range plays {
		h.add(p)
	}
}

func (h *History) replace(read index) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.index = read
	for _, n := range h.unsaved {
		h.add(n.Play)
	}
}

// Refresh reads what another copy of the program has added.
func (h *History) Refresh() {
	h.reading.Lock()
	defer h.reading.Unlock()
	h.file.refresh()
}

// Note records how far a game has come. It holds for this run, and Flush writes it.
func (h *History) Note(p Play, now time.Time) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.add(p)
	h.unsaved = append(h.unsaved, note{p, now})
}

// Flush writes the notes. It waits for the file's lock until its context ends.
func (h *History) Flush(ctx context.Context) error {
	return store.Locked(ctx, h.file.path, func() error {
		h.reading.Lock()
		defer h.reading.Unlock()
		if err := h.file.prepare(); err != nil {
			return err
		}
		rows, count := h.rows()
		if err := h.file.append(rows); err != nil {
			return err
		}
		h.mutex.Lock()
		defer h.mutex.Unlock()
		h.unsaved = h.unsaved[count:]
		return nil
	})
}

// Unsaved returns the notes that have yet to be written, as a history of their own.
func (h *History) Unsaved() string {
	rows, _ := h.rows()
	return table.Head() + rows
}

// Adopt takes over the notes that Unsaved returned in another run.
func (h *History) Adopt(unsaved string) error {
	if err := table.Check(unsaved); err != nil {
		return err
	}
	return errors.Join(table.Scan("", unsaved, func(fields []string) error {
		p, err := parse(fields)
		date, dateErr := store.ParseDate(fields[0])
		if err == nil && dateErr == nil {
			h.Note(p, date)
		}
		return cmp.Or(err, dateErr)
	})...)
}

// rows returns the unsaved notes as the file holds them, and their count. A game turns out
// to be a repeat here if another copy of the program showed its board first.
func (h *History) rows() (string, int) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	own := map[string]bool{}
	for _, n := range h.unsaved {
		own[n.ID] = true
	}
	var rows strings.Builder
	for _, n := range h.unsaved {
		if slices.ContainsFunc(h.boards[n.Board], func(id string) bool { return !own[id] }) {
			n.Standing = max(n.Standing, record.Repeat)
		}
		rows.WriteString(n.row(n.date))
	}
	return rows.String(), len(h.unsaved)
}

// game returns what is known of a game, which may be nothing.
func (h *History) game(id string) game {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if g := h.games[id]; g != nil {
		return *g
	}
	return game{}
}

// on returns the IDs of some games on a board.
func (h *History) on(board string) []string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.boards[board]
}

// Standing returns the least standing that a game can have if it goes on from
// where p stands: Repeat if its board was seen in another game, or if this game
// has been further before.
func (h *History) Standing(p Play) record.Standing {
	g := h.game(p.ID)
	onBoard := slices.Concat(h.on(p.Board), h.on(p.FormerBoard))
	if g.furthest > p.Moves || slices.ContainsFunc(onBoard, func(id string) bool { return id != p.ID }) {
		return max(p.Standing, g.standing, record.Repeat)
	}
	return max(p.Standing, g.standing)
}

// Played returns the numbers of the boards seen in a setting, and of each whether it was won.
func (h *History) Played(setting options.Setting) map[int]bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	played := map[int]bool{}
	for _, g := range h.order {
		if g.setting == setting {
			played[g.number] = played[g.number] || g.won()
		}
	}
	return played
}

// Won reports whether the board with a number, of the game's own, has been won in any setting.
func (h *History) Won(number int) bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.ContainsFunc(h.order, func(g *game) bool { return g.number == number && g.won() && !g.setting.IsLoaded() })
}

// Win is a board that has been won, and the number that it had then.
type Win struct {
	Setting options.Setting
	Number  int
}

// LoadedWins returns one for each game that was won on a board from a file.
func (h *History) LoadedWins() (wins []Win) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, g := range h.order {
		if g.won() && g.setting.IsLoaded() {
			wins = append(wins, Win{g.setting, g.number})
		}
	}
	return wins
}

// Clock returns the least time that a game can have taken if it goes on from where
// p stands: the player may have looked at this position for longer before.
func (h *History) Clock(p Play) time.Duration {
	if g := h.game(p.ID); g.furthest == p.Moves && p.State == framework.Playing {
		return max(p.Clock, g.clock)
	}
	return p.Clock
}

// Empty reports whether no game is known.
func (h *History) Empty() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return len(h.order) == 0
}

// Seen reports whether any game has shown some of a board.
func (h *History) Seen(board string) bool { return len(h.on(board)) > 0 }

// Furthest returns the most moves that a game is known to have had.
func (h *History) Furthest(id string) int { return h.game(id).furthest }

// EndedAt reports whether a game first ended after so many moves and so long.
func (h *History) EndedAt(id string, moves int, clock time.Duration) bool {
	end := h.game(id).end
	return end != nil && end.moves == moves && end.clock == clock
}
