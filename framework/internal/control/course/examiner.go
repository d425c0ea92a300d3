package course

import (
	"maps"
	"slices"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/learning"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/play/replay"
	"example.com/gridgame/framework/internal/play/session"
)

const (
	// mostExamined is the most moves of a game that is gone over unasked.
	mostExamined = 3000
	// mostKept is how many of a game's mistakes become puzzles, from its last.
	mostKept = 3
)

// examiner goes over each game that ends, out of sight. It notes how each theme went, and keeps
// the last mistakes as puzzles.
type examiner struct {
	game     *session.Session
	recorder *recorder.Recorder
	now      func() time.Time
	jobs     *job.Runner
	// counted are the moves that have been noted of the game with the ID last.
	last    string
	counted []move.Entry
}

// Examine has the games of a session gone over from now on. The runner should be one of its own, so
// that this does not show as work and cannot be cancelled by the player.
func Examine(game *session.Session, r *recorder.Recorder, jobs *job.Runner, now func() time.Time) {
	e := &examiner{game: game, recorder: r, now: now, jobs: jobs}
	game.Listen(func(event session.Event) {
		if event == session.Moved && game.State() != framework.Playing {
			e.examine()
		}
	})
}

func (e *examiner) examine() {
	t, game := e.game.Timeline(), e.recorder.Record()
	// A variant is no real game, and the mistakes of a borrowed one may be another player's.
	if t.Len() > mostExamined || game.Setup.Variant != "" || game.Borrowed || !t.Game().Judges() {
		return
	}
	from := 0
	if game.ID == e.last {
		// An undo has led to another end. The moves that both have in common are noted already.
		for from < min(len(e.counted), len(game.Log)-1) && e.counted[from].Move == game.Log[from].Move {
			from++
		}
	}
	e.last, e.counted = game.ID, game.Log
	now := e.now()
	job.Run(e.jobs, &job.Slot{}, job.Spec{}, replay.NewJudging(t).Run, func(review replay.Review, err error) {
		if err == nil {
			e.recorder.Disk.Learn(func(b *learning.Book) {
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
