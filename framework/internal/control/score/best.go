package score

import (
	"context"
	"slices"
	"strconv"

	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
)

// Best shows the score to beat beside the player's own, in a game that ranks by its score.
type Best struct {
	book scores.Book
	// bySetting holds the highest unaided score that has been saved.
	bySetting map[options.Setting]int
}

// NewBest returns the best scores of a book, which are 0 until Read has run.
func NewBest(book scores.Book) *Best { return &Best{book: book} }

// Read reads the saved scores, out of sight.
func (b *Best) Read(jobs *job.Runner) {
	job.Run(jobs, &job.Slot{}, job.Spec{}, func(context.Context) (scores.List, error) { return b.book.Load() }, func(list scores.List, _ error) {
		// The page of scores says what is wrong with the file.
		b.bySetting = map[options.Setting]int{}
		for _, group := range list.Groups() {
			if !group.Apart && !group.OtherRules {
				b.bySetting[group.Setting] = max(b.bySetting[group.Setting], group.Scores[0].Score)
			}
		}
	})
}

// AddTo adds the best score of a setting to a view of the game, after its first figure. The game
// itself counts once it has gone past that with no aid.
func (b *Best) AddTo(v *view.View, l messages.Language, setting options.Setting, standing record.Standing) {
	best := b.bySetting[setting]
	if standing == record.Clean {
		best = max(best, v.Scene.Game.Score())
	}
	v.Status = slices.Insert(v.Status, 1, scene.Figure{Name: l.Word("stat.best"), Value: strconv.Itoa(best)})
}
