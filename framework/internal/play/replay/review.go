package replay

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/progress"
	"example.com/gridgame/framework/internal/play/timeline"
)

// longestWaits is how many of a game's waits a review points out.
const longestWaits = 3

// Review holds the verdicts on the moves of a game, as far as they have been judged.
type Review []framework.Verdict

// Judging is a review in the making. It shares nothing with its game.
type Judging struct {
	start func(context.Context) (guard.Game, error)
	log   []move.Entry

	mutex  sync.Mutex
	review Review
}

// NewJudging returns nil for a game that cannot weigh a move.
func NewJudging(t *timeline.Timeline) *Judging {
	if !t.Game().Judges() {
		return nil
	}
	j := &Judging{start: t.Copy(0)}
	for i := range t.Len() {
		j.log = append(j.log, t.Entry(i))
	}
	return j
}

// SoFar returns the verdicts that there are, on any goroutine.
func (j *Judging) SoFar() Review {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return slices.Clip(j.review)
}

// Run judges every move, on any goroutine, but only once. The last move and those that took
// longest are weighed with care.
func (j *Judging) Run(ctx context.Context) (Review, error) {
	game, err := j.start(ctx)
	careful := append(slowest(j.log), len(j.log)-1)
	for i := 0; i < len(j.log) && err == nil; i++ {
		progress.Report(ctx, float64(i)/float64(len(j.log)))
		care := framework.Quick
		if slices.Contains(careful, i) {
			care = framework.Thorough
		}
		verdict, failure := game.Judge(ctx, j.log[i].Move, care)
		if failure != nil {
			verdict = framework.Verdict{Label: "not judged", Advice: framework.Advice{Message: messages.From(ctx).Sentence(failure)}}
		}
		// Odds would keep a whole analysis alive for every move.
		verdict.Advice.Odds = nil
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		j.mutex.Lock()
		j.review = append(j.review, verdict)
		j.mutex.Unlock()
		_, err = game.Play(j.log[i].Move)
	}
	return j.SoFar(), err
}

// WaitBefore returns how long the player took over a move of a log.
func WaitBefore(log []move.Entry, i int) time.Duration {
	if i == 0 {
		return log[0].At
	}
	return log[i].At - log[i-1].At
}

// slowest returns the moves that took longest, the slowest first. One that took under a second
// was no wait.
func slowest(log []move.Entry) (moves []int) {
	for i := range log {
		if WaitBefore(log, i) >= time.Second {
			moves = append(moves, i)
		}
	}
	slices.SortStableFunc(moves, func(a, b int) int { return cmp.Compare(WaitBefore(log, b), WaitBefore(log, a)) })
	return moves[:min(len(moves), longestWaits)]
}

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

// Counts says how many moves there are of each kind, as in "certain: 40 · forced guess: 2".
func (r Review) Counts(l messages.Language) string {
	counts := map[string]int{}
	for _, judgement := range r {
		if judgement.Label != "" {
			counts[judgement.Label]++
		}
	}
	var parts []string
	for _, label := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, l.Named(l.Say(Verdict(label)), strconv.Itoa(counts[label])))
	}
	return strings.Join(parts, " · ")
}

// Verdict returns the label of a judgement.
func Verdict(label string) messages.Text { return messages.Label("verdict", label) }

// Mistakes returns the moves that were mistakes, counted from 0.
func (r Review) Mistakes() (moves []int) {
	for i, judgement := range r {
		if judgement.Mistake {
			moves = append(moves, i)
		}
	}
	return moves
}

// Luck returns how many moves took a risk, and the chance of coming through them all.
func (r Review) Luck() (guesses int, survival float64) {
	survival = 1
	for _, judgement := range r {
		if judgement.Risk > 0 {
			guesses, survival = guesses+1, survival*(1-min(judgement.Risk, 1))
		}
	}
	return guesses, survival
}
