// Package replay steps through a recorded game, and reviews its moves. It knows
// no rule of any game and no toolkit.
package replay

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/progress"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/text"
)

// Replay is a recorded game, standing between two of its moves.
type Replay struct {
	timeline *timeline.Timeline
	// Review is nil, or holds the verdict on every move.
	Review Review
}

// New takes over a recorded game, and stands before its first move.
func New(t *timeline.Timeline) (*Replay, error) { return &Replay{timeline: t}, t.Seek(0) }

// Game returns the game as it stands.
func (r *Replay) Game() guard.Game { return r.timeline.Game() }

// Len returns how many moves the game has.
func (r *Replay) Len() int { return r.timeline.Len() }

// Played returns how many moves are on the board.
func (r *Replay) Played() int { return r.timeline.Played() }

// Seek goes to the position after so many moves, or to the nearest end.
func (r *Replay) Seek(moves int) error { return r.timeline.Seek(min(max(moves, 0), r.Len())) }

// Next returns the move about to be played and how long the player took over it,
// or false at the end.
func (r *Replay) Next() (m framework.Move, wait time.Duration, ok bool) {
	if r.Played() == r.Len() {
		return framework.Move{}, 0, false
	}
	next := r.timeline.Entry(r.Played())
	return next.Move, next.At - r.clock(), true
}

func (r *Replay) clock() time.Duration {
	if r.Played() == 0 {
		return 0
	}
	return r.timeline.Entry(r.Played() - 1).At
}

// Setup returns the game's setup.
func (r *Replay) Setup() framework.Setup { return r.timeline.Setup() }

// Scene returns the position, with the move about to be played and the verdict on it.
func (r *Replay) Scene(l messages.Language) scene.Scene {
	shown := scene.Scene{Game: r.timeline.Game(), Moves: r.Played(), Clock: r.clock()}
	if r.Played() < r.Len() {
		if r.Review != nil {
			shown.Advice = r.Review[r.Played()].Advice
		}
		shown.Advice.Message = r.Describe(l, r.Played())
		shown.Touches = map[framework.Point]scene.Touch{}
		for _, at := range shown.Game.Grammar().Squares(r.timeline.Entry(r.Played()).Move) {
			shown.Touches[at] = scene.Cursor
		}
	}
	return shown
}

// Describe names a move, counted from 0, with the verdict on it if there is one.
func (r *Replay) Describe(l messages.Language, i int) string {
	line := messages.New("replay.move").Int("Number", i+1).Int("Of", r.Len()).Part("Move", r.timeline.Game().Grammar().Describe(r.timeline.Entry(i).Move))
	if r.Review == nil || r.Review[i].Label == "" {
		return l.Say(messages.New("replay.unjudged").Part("Move", line))
	}
	label, reason := l.Say(verdict(r.Review[i].Label)), text.Printable(r.Review[i].Advice.Message)
	said := messages.New("replay.labelled").Part("Move", line).With("Label", label)
	if strings.Contains(strings.ToLower(reason), strings.ToLower(label)) {
		said = messages.New("replay.unjudged").Part("Move", line)
	}
	return strings.TrimSpace(l.Say(said) + " " + reason)
}

func verdict(label string) messages.Text {
	return messages.Label("verdict", label)
}

// Reviewer returns a function that judges every move, or nil if the game cannot.
// The function shares nothing with r, so it may run on any goroutine, but only
// once.
func (r *Replay) Reviewer() func(context.Context) (Review, error) {
	if !r.timeline.Game().Judges() {
		return nil
	}
	start, moves := r.timeline.Copy(0), make([]framework.Move, r.Len())
	for i := range moves {
		moves[i] = r.timeline.Entry(i).Move
	}
	return func(ctx context.Context) (Review, error) {
		game, err := start(ctx)
		review := make(Review, len(moves))
		for i := 0; i < len(moves) && err == nil; i++ {
			progress.Report(ctx, float64(i)/float64(len(moves)))
			var failure error
			review[i], failure = game.Judge(ctx, moves[i])
			if failure != nil {
				review[i] = framework.Judgement{Label: "not judged", Advice: framework.Advice{Message: messages.From(ctx).Sentence(failure)}}
			}
			// Odds would keep a whole analysis alive for every move.
			review[i].Advice.Odds = nil
			err = ctx.Err()
			if err == nil {
				_, err = game.Play(moves[i])
			}
		}
		return review, err
	}
}

// Review holds the verdict on each move of a game.
type Review []framework.Judgement

// NextMistake returns the first mistake after a move, counted from 0, going round
// to the start if need be. It returns false if there is none.
func (r Review) NextMistake(after int) (int, bool) {
	for step := range r {
		if i := (after + 1 + step) % len(r); r[i].Mistake {
			return i, true
		}
	}
	return 0, false
}

// Summary counts the moves of each kind, as in "certain: 40 · forced guess: 2".
func (r Review) Summary(l messages.Language) string {
	counts := map[string]int{}
	for _, judgement := range r {
		if judgement.Label != "" {
			counts[judgement.Label]++
		}
	}
	var parts []string
	for _, label := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%s: %d", l.Say(verdict(label)), counts[label]))
	}
	return strings.Join(parts, " · ")
}

// Mistakes returns the moves that were mistakes, counted from 0.
func (r Review) Mistakes() (moves []int) {
	for i, judgement := range r {
		if judgement.Mistake {
			moves = append(moves, i)
		}
	}
	return moves
}
