// Package timeline holds a game with its log of moves, and can put the game at
// any point of that log. Undo, resume, replay and review are all this one
// mechanism. It knows neither the clock nor any file.
package timeline

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/guard"
	"example.com/gridgame/framework/internal/record"
	"example.com/gridgame/framework/internal/text"
)

// Timeline is a game and its moves. The zero Timeline has no squares.
type Timeline struct {
	source
	game guard.Game
	// log holds the moves played, and after them those that can be redone.
	log         []record.Entry
	played      int
	checkpoints checkpoints
}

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
// game does not take. Later panics of the game go to report, from any goroutine.
func Deal(ctx context.Context, p framework.Plugin, setup framework.Setup, log []record.Entry, report func(error)) (*Timeline, error) {
	t := &Timeline{source: source{plugin: p, setup: setup, report: report}}
	var err error
	if t.game, err = t.deal(ctx); err != nil {
		return nil, err
	}
	t.checkpoints.offer(0, t.game)
	for i, entry := range log {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		changed, err := t.Play(entry)
		if err == nil && !changed {
			err = errors.New("it does nothing on this board")
		}
		if err != nil {
			return nil, fmt.Errorf("move %d, %s: %w", i+1, text.Quote(record.FormatMove(entry.Move)), err)
		}
	}
	return t, nil
}

// Game returns the game as it stands. It is valid until the next Play or Seek.
func (t *Timeline) Game() guard.Game { return t.game }

// Setup returns the game's setup.
func (t *Timeline) Setup() framework.Setup { return t.setup }

// Played returns how many moves stand.
func (t *Timeline) Played() int { return t.played }

// Len returns how many moves there are, with those that can be redone.
func (t *Timeline) Len() int { return len(t.log) }

// Entry returns a move, counted from 0.
func (t *Timeline) Entry(i int) record.Entry { return t.log[i] }

// Log returns a copy of the moves that stand.
func (t *Timeline) Log() []record.Entry { return slices.Clone(t.log[:t.played]) }

// Check refuses a move with an unknown verb, or off the board.
func (t *Timeline) Check(m framework.Move) error {
	if !slices.ContainsFunc(t.plugin.Verbs, func(v framework.Verb) bool { return v.Name == m.Verb }) {
		var names []string
		for _, verb := range t.plugin.Verbs {
			names = append(names, verb.Name)
		}
		return fmt.Errorf("%s is no move: want %s", text.Quote(m.Verb), strings.Join(names, ", "))
	}
	if rows, cols := t.game.Size(); !t.game.Contains(m.At) {
		return fmt.Errorf("row %d, column %d is off the board: want a row from 1 to %d and a column from 1 to %d",
			m.At.Row+1, m.At.Col+1, rows, cols)
	}
	return nil
}

// Play makes a move, and logs it if it changed something. The moves that could
// be redone are dropped, unless this is the first of them.
func (t *Timeline) Play(entry record.Entry) (changed bool, err error) {
	if err := t.Check(entry.Move); err != nil || t.game.State() != framework.Playing {
		return false, err
	}
	if changed, err = t.game.Play(entry.Move); err != nil {
		// The panic may have left half a move on the board.
		if rebuildErr := t.rebuild(t.played); rebuildErr != nil {
			t.report(rebuildErr)
		}
		return false, err
	}
	if !changed {
		return false, nil
	}
	if t.played < len(t.log) && t.log[t.played].Move == entry.Move {
		t.log[t.played] = entry
	} else {
		t.log = append(t.log[:t.played], entry)
	}
	t.played++
	t.checkpoints.offer(t.played, t.game)
	return true, nil
}

// Seek puts the game where it was after the given number of moves.
func (t *Timeline) Seek(moves int) error {
	if moves < t.played {
		return t.rebuild(moves)
	}
	return t.advance(moves)
}

func (t *Timeline) rebuild(moves int) error {
	t.checkpoints.dropAfter(moves)
	game, from, ok := t.checkpoints.before(moves)
	if !ok {
		var err error
		if game, err = t.deal(context.Background()); err != nil {
			return err
		}
	}
	t.game, t.played = game, from
	return t.advance(moves)
}

func (t *Timeline) advance(moves int) error {
	for t.played < moves {
		if _, err := t.game.Play(t.log[t.played].Move); err != nil {
			return err
		}
		t.played++
		if worthKeeping(t.played, moves) {
			t.checkpoints.offer(t.played, t.game)
		}
	}
	return nil
}

// Copy returns a function that builds the game as it was after the given number
// of moves. The function shares nothing with t, so it may run on any goroutine.
func (t *Timeline) Copy(moves int) func(context.Context) (guard.Game, error) {
	game, from, ready := guard.Game{}, moves, false
	if moves == t.played {
		game, ready = t.game.Clone()
	}
	if !ready {
		game, from, ready = t.checkpoints.before(moves)
	}
	rest, source := slices.Clone(t.log[from:moves]), t.source
	return func(ctx context.Context) (_ guard.Game, err error) {
		if !ready {
			game, err = source.deal(ctx)
		}
		for i := 0; i < len(rest) && err == nil; i++ {
			_, err = game.Play(rest[i].Move)
		}
		return game, err
	}
}
