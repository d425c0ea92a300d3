// Package timeline holds a game with its log of moves, and can put the game at
// any point of that log. Undo, resume, replay and review are all this one
// mechanism. It knows neither the clock nor any file.
package timeline

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sort"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
)

// Timeline is a game and its moves. The zero Timeline has no squares.
type Timeline struct {
	source
	game guard.Game
	// log holds the moves played, and after them those that can be redone.
	log    []move.Entry
	played int
	// lent is how many of the moves Log has handed out, which must not change.
	lent        int
	checkpoints checkpoints
	idle        *Misfit
	wins        []Win
}

// Win is a position in which the game was won, and went on.
type Win struct{ Moves, Score int }

// source is what it takes to deal the game again.
type source struct {
	plugin framework.Plugin
	setup  framework.Setup
	report func(error)
}

func (s source) deal(ctx context.Context) (guard.Game, error) {
	setup := s.setup
	setup.Options = maps.Clone(setup.Options)
	return guard.Deal(ctx, s.plugin, setup, s.report)
}

// Deal deals a game and plays a log on it. It refuses a log with a move that the
// game could never take, and leaves out one that changes nothing: see Idle. Later
// panics of the game go to report, from any goroutine.
func Deal(ctx context.Context, p framework.Plugin, setup framework.Setup, log []move.Entry, report func(error)) (*Timeline, error) {
	t := &Timeline{source: source{plugin: p, setup: setup, report: report}}
	var err error
	t.game, err = t.deal(ctx)
	if err != nil {
		return nil, err
	}
	t.checkpoints.offer(0, t.game)
	t.log = make([]move.Entry, 0, len(log))
	for i, entry := range log {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		entry, changed, err := t.apply(entry)
		switch {
		case err != nil:
			return nil, &Misfit{Fitting: i, Entry: entry, Cause: err}
		case changed:
			t.log = append(t.log, entry)
			t.step(len(log))
			t.noteWin()
		case t.idle == nil:
			t.idle = &Misfit{Fitting: i, Entry: entry, Cause: messages.New("move.idle")}
		}
	}
	return t, nil
}

// Idle returns the first move that Deal left out, or nil.
func (t *Timeline) Idle() *Misfit { return t.idle }

// Game returns the game as it stands. It is valid until the next Play or Seek.
func (t *Timeline) Game() guard.Game { return t.game }

// Setup returns the game's setup, whose options are to be read and not changed.
func (t *Timeline) Setup() framework.Setup { return t.setup }

// Played returns how many moves stand.
func (t *Timeline) Played() int { return t.played }

// Len returns how many moves there are, with those that can be redone.
func (t *Timeline) Len() int { return len(t.log) }

// Entry returns a move, counted from 0.
func (t *Timeline) Entry(i int) move.Entry { return t.log[i] }

// Log returns the moves that stand, to be read on any goroutine and not changed.
// It copies nothing, because a game is saved after every move.
func (t *Timeline) Log() []move.Entry {
	t.lent = max(t.lent, t.played)
	return slices.Clip(t.log[:t.played])
}

// Check refuses a move that is none of the game's, or off the board.
func (t *Timeline) Check(m framework.Move) error {
	_, err := t.fit(t.game.Grammar().Entry(m, 0))
	return err
}

func (t *Timeline) fit(entry move.Entry) (move.Entry, error) {
	rows, cols := t.game.Size()
	return t.game.Grammar().Fit(rows, cols, entry)
}

// Play makes a move, and logs it if it changed something. The moves that could
// be redone are dropped, unless this is the first of them.
func (t *Timeline) Play(entry move.Entry) (changed bool, err error) {
	entry, changed, err = t.apply(t.game.Grammar().Entry(entry.Move, entry.At))
	if _, panicked := errors.AsType[*guard.Bug](err); panicked {
		// The panic may have left half a move on the board.
		if rebuildErr := t.rebuild(t.played); rebuildErr != nil {
			t.report(rebuildErr)
		}
	}
	if !changed {
		return false, err
	}
	if t.played < t.lent {
		t.log, t.lent = slices.Clone(t.log), 0
	}
	if t.played < len(t.log) && t.log[t.played].Move == entry.Move {
		t.log[t.played] = entry
	} else {
		t.log = append(t.log[:t.played], entry)
	}
	t.wins = t.Wins()
	t.step(t.played + 1)
	t.noteWin()
	return true, nil
}

func (t *Timeline) noteWin() {
	if t.game.WonAndPlaying() {
		t.wins = append(t.wins, Win{Moves: t.played, Score: t.game.Score()})
	}
}

// Wins returns the positions up to this one in which the game was won and went on, in order.
func (t *Timeline) Wins() []Win {
	return t.wins[:sort.Search(len(t.wins), func(i int) bool { return t.wins[i].Moves > t.played })]
}

// apply hands the game a move, if the contract allows that.
func (t *Timeline) apply(written move.Entry) (entry move.Entry, changed bool, err error) {
	entry, err = t.fit(written)
	if err != nil || t.game.State() != framework.Playing {
		return entry, false, err
	}
	changed, err = t.game.Play(entry.Move)
	return entry, changed, err
}

// step counts a move that was made on the way to so many.
func (t *Timeline) step(goal int) {
	t.played++
	if worthKeeping(t.played, goal) {
		t.checkpoints.offer(t.played, t.game)
	}
}
