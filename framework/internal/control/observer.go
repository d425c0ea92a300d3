package control

import (
	"maps"
	"slices"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/replay"
	"example.com/gridgame/framework/internal/play/session"
)

const (
	// mostObserved is the most moves of a game that is gone over unasked.
	mostObserved = 3000
	// mostKept is how many of a game's mistakes become puzzles, from its last.
	mostKept = 3
)

// observer goes over each game that a person ends, out of sight, and notes what there is to learn.
type observer struct {
	config   Config
	game     *session.Session
	recorder *recorder.Recorder
	// jobs are its own, so that none shows as work or can be cancelled by the player.
	jobs *job.Runner
	// counted is how many moves of the game with the ID last are in the book.
	last    string
	counted int
}

func (o *observer) moved() {
	t := o.game.Timeline()
	if o.game.State() == framework.Playing || t.Len() > mostObserved || t.Setup().Variant != "" || !t.Game().Judges() {
		return
	}
	game, from := o.recorder.Record(), 0
	if game.Borrowed {
		return // Its mistakes may be another player's.
	}
	if game.ID == o.last {
		from = min(o.counted, len(game.Log)-1) // An undo has led to another end.
	}
	o.last, o.counted = game.ID, len(game.Log)
	judging, disk, now := replay.NewJudging(t), o.recorder.Disk, o.config.Now()
	job.Run(o.jobs, &job.Slot{}, job.Spec{}, judging.Run, func(review replay.Review, err error) {
		if err == nil {
			disk.Learn(func(b *learning.Book) {
				countThemes(b, game, review, from)
				keepMistakes(b, game, review, from, now)
			})
		}
	})
}

func countThemes(b *learning.Book, game record.Record, review replay.Review, from int) {
	themes := map[string]learning.Entry{}
	for i := from; i < len(review); i++ {
		e := themes[review[i].Theme]
		if review[i].Mistake || review[i].Weak {
			e.Missed++
		} else {
			e.Right, e.Took = e.Right+1, e.Took+replay.WaitBefore(game.Log, i)
		}
		themes[review[i].Theme] = e
	}
	delete(themes, "")
	for _, theme := range slices.Sorted(maps.Keys(themes)) {
		b.Count(theme, themes[theme].Right, themes[theme].Missed, themes[theme].Took)
	}
}

func keepMistakes(b *learning.Book, game record.Record, review replay.Review, from int, now time.Time) {
	mistakes := slices.DeleteFunc(review.Mistakes(), func(i int) bool { return i < from || review[i].Theme == "" })
	for _, i := range mistakes[max(len(mistakes)-mostKept, 0):] {
		before := game
		before.Log, before.Standing, before.Scored = game.Log[:i], record.Aided, record.Ending{}
		b.Keep(before, now)
	}
}
