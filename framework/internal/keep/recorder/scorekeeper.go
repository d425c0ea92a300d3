package recorder

import (
	"context"
	"errors"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
)

// Scorekeeper knows what has become of the score of the game in progress.
type Scorekeeper struct {
	Book     scores.Book
	recorder *Recorder
	// saved is the ending that was saved as a score, or zero.
	saved   record.Ending
	skipped bool
}

func (k *Scorekeeper) ending() record.Ending {
	game := k.recorder.game.Timeline().Game()
	return record.Ending{State: game.State(), Score: game.Score()}
}

// CanSave returns nil if there is a score to save, and else why not.
func (k *Scorekeeper) CanSave() error {
	switch state := k.recorder.game.State(); {
	case state == framework.Playing:
		return messages.New("score.not-over")
	case k.recorder.ledger.borrowed:
		return messages.New("score.borrowed")
	case k.saved == k.ending():
		return scores.ErrSaved
	case !k.Book.Saves(state):
		return messages.New("score.lost")
	}
	return nil
}

// Waits reports whether there is a score that is neither saved nor declined.
func (k *Scorekeeper) Waits() bool { return !k.skipped && k.CanSave() == nil }

// Skip notes that the player does not want the score, so that the next run does not offer
// it again. It can still be saved while the game is in view.
func (k *Scorekeeper) Skip() {
	k.skipped = true
	k.recorder.autosave()
}

// Skipped reports whether the player has declined the score.
func (k *Scorekeeper) Skipped() bool { return k.skipped }

// Want undoes Skip, so that a score which is not yet safe outlasts the run.
func (k *Scorekeeper) Want() {
	k.skipped = false
	k.recorder.autosave()
}

// Entry is a score on its way into the book.
type Entry struct {
	Score  scores.Score
	replay record.Record
}

// Entry returns a function that makes the finished game's entry, with no name, on any goroutine. It
// waits for the disk, as another copy of the program may have shown this board meanwhile.
func (k *Scorekeeper) Entry() func() Entry {
	r := k.recorder
	e, play := Entry{replay: r.Record()}, r.ledger.play()
	e.replay.Scored = k.ending()
	e.Score = scores.Score{
		Result:  framework.Result{State: e.replay.Scored.State, Score: e.replay.Scored.Score, Time: e.replay.Clock},
		Figures: k.Book.FiguresOf(r.game.Measures()), Number: play.Number, Date: r.config.Now().Truncate(time.Second), Setting: play.Setting,
		Start: e.replay.Setup.FirstSquare, ID: record.Digest(append(e.replay.Content(), e.replay.ID...)),
	}
	if k.Book.Plugin.Scoring.Ranking == framework.ByMoves {
		e.Score.Moves = play.Moves
	}
	play = r.ledger.weighed()
	return func() Entry {
		r.Disk.History.Refresh()
		e.Score.Standing = r.Disk.History.Standing(play)
		e.replay.Standing = e.Score.Standing
		return e
	}
}

// Add saves an entry, on any goroutine. Once it returns nil, the score is safe.
func (k *Scorekeeper) Add(ctx context.Context, e Entry) error {
	// The win goes first, so that the statistics have every game that the scores have.
	_ = k.recorder.Disk.rows.flush(lockPatience)
	err := k.Book.Add(ctx, e.Score, e.replay)
	if err != nil && !errors.Is(err, scores.ErrSaved) {
		return messages.New("score.not-saved").Because(err)
	}
	return err
}

// Weighed takes over what an entry found out about the standing.
func (k *Scorekeeper) Weighed(e Entry) {
	if l := &k.recorder.ledger; l.id == e.replay.ID {
		l.standing = max(l.standing, e.Score.Standing)
	}
}

// Added notes that an entry is in the book.
func (k *Scorekeeper) Added(e Entry) {
	if k.recorder.ledger.id == e.replay.ID {
		k.Weighed(e)
		k.saved = e.replay.Scored
		k.recorder.autosave()
	}
}
