// Package replay steps through a recorded game, and reviews its moves. It knows
// no rule of any game and no toolkit.
package replay

import (
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/text"
)

// Replay is a recorded game, standing between two of its moves.
type Replay struct {
	*timeline.Timeline
	// Moves are all of the game's, and Ending is the state after them.
	Moves  []move.Entry
	Ending framework.State
	Review Review
}

// New takes over a recorded game, and stands before its first move.
func New(t *timeline.Timeline) (*Replay, error) {
	r := &Replay{Timeline: t, Moves: t.Log(), Ending: t.Game().State()}
	return r, t.Seek(0)
}

// Seek goes to the position after so many moves, or to the nearest end.
func (r *Replay) Seek(moves int) error { return r.Timeline.Seek(min(max(moves, 0), r.Len())) }

// Judged reports whether every move has its verdict.
func (r *Replay) Judged() bool { return len(r.Review) == r.Len() && r.Game().Judges() }

// Next returns the move about to be played and how long the player took over it,
// or false at the end.
func (r *Replay) Next() (m framework.Move, wait time.Duration, ok bool) {
	if r.Played() == r.Len() {
		return framework.Move{}, 0, false
	}
	return r.Moves[r.Played()].Move, WaitBefore(r.Moves, r.Played()), true
}

// Clock returns the time of the latest move on the board.
func (r *Replay) Clock() time.Duration {
	if r.Played() == 0 {
		return 0
	}
	return r.Moves[r.Played()-1].At
}

// Slowest returns the moves that took longest, the slowest first.
func (r *Replay) Slowest() []int { return slowest(r.Moves) }

// Verdict returns the one on a move, which is zero until that is judged.
func (r *Replay) Verdict(i int) framework.Verdict {
	if i >= len(r.Review) || r.Review[i].Label == "" {
		return framework.Verdict{}
	}
	return r.Review[i]
}

// Turning returns the move to begin a review with: the one that lost the game by bad luck, or else
// the first mistake, or else the first.
func (r *Replay) Turning() int {
	if last := r.Len() - 1; r.Ending == framework.Failed && r.Game().Judges() && !r.Verdict(last).Mistake {
		return last
	}
	first, _ := r.Review.NextMistake(-1)
	return first
}

// Scene returns the position, with the move about to be played.
func (r *Replay) Scene() scene.Scene {
	shown := scene.Scene{Game: r.Game(), Moves: r.Played(), Clock: r.Clock()}
	shown.Touches.Places = map[geometry.Place]scene.Touch{} // The player's own cursor does not show, even at the end.
	if next, _, more := r.Next(); more {
		shown.Touches.AddMove(next, shown.Game.Grammar().Squares(next), scene.Cursor|scene.Upcoming)
	}
	return shown
}

// Describe names a move, counted from 0, with the verdict on it if there is one, and a reason.
func (r *Replay) Describe(l messages.Language, i int, reason string) string {
	line := messages.New("replay.move").Int("Number", i+1).Int("Of", r.Len()).Part("Move", r.Game().Grammar().Describe(r.Moves[i].Move))
	label, said := l.Say(Verdict(r.Verdict(i).Label)), messages.New("replay.unjudged").Part("Move", line)
	if !strings.Contains(strings.ToLower(reason), strings.ToLower(label)) {
		said = messages.New("replay.labelled").Part("Move", line).With("Label", label)
	}
	return strings.TrimSpace(l.Say(said) + " " + text.Printable(reason))
}
