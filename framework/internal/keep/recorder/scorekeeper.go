package recorder

import (
	"context"
	"errors"
	"slices"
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
	saved    record.Ending
	declined bool
	// bestWin is the best of the first few winning positions of a game that is won and goes on,
	// and winsWeighed is how many those are.
	bestWin     result
	winsWeighed int
}

// result is what a game had come to after so many moves.
type result struct {
	framework.Result
	moves int
}

func (r result) ending() record.Ending { return record.Ending{State: r.State, Score: r.Score} }

// best returns the result that the game's score would be of, or false if it has none. That is its
// end, or the best of the positions in which it was won and went on.
func (k *Scorekeeper) best() (result, bool) {
	game := k.recorder.game
	line := game.Timeline()
	wins := line.Wins()
	for ; k.winsWeighed < len(wins); k.winsWeighed++ {
		win := wins[k.winsWeighed]
		next := result{framework.Result{State: framework.Solved, Score: win.Score, Time: line.Entry(win.Moves - 1).At}, win.Moves}
		if k.winsWeighed == 0 || k.beats(next, k.bestWin) {
			k.bestWin = next
		}
	}
	if state := game.State(); state != framework.Playing && k.Book.Saves(state) {
		end := result{framework.Result{State: state, Score: line.Game().Score(), Time: game.Elapsed()}, line.Played()}
		if len(wins) == 0 || k.beats(end, k.bestWin) {
			return end, true
		}
	}
	return k.bestWin, len(wins) > 0
}

func (k *Scorekeeper) beats(a, b result) bool {
	return k.Book.Beats(scores.Score{Result: a.Result, Moves: a.moves}, scores.Score{Result: b.Result, Moves: b.moves})
}

// WonEarly reports whether the game was won before its end, so that its score may yet improve.
func (k *Scorekeeper) WonEarly() bool { return len(k.recorder.game.Timeline().Wins()) > 0 }

// CanSave returns nil if there is a score to save, and else why not.
func (k *Scorekeeper) CanSave() error {
	switch best, found := k.best(); {
	case !found && k.recorder.game.State() == framework.Playing:
		return messages.New("score.not-over")
	case k.recorder.ledger.borrowed:
		return messages.New("score.borrowed")
	case !found:
		return messages.New("score.lost")
	case k.saved == best.ending():
		return scores.ErrSaved
	}
	return nil
}

// Waits reports whether there is a score that is neither saved nor declined.
func (k *Scorekeeper) Waits() bool { return !k.declined && k.CanSave() == nil }

// Decline notes that the player does not want the score, so that it is not offered again. It can
// still be saved while the game is in view.
func (k *Scorekeeper) Decline() {
	k.declined = true
	k.recorder.autosave()
}

// Want undoes Decline, so that a score which is not yet safe outlasts the run.
func (k *Scorekeeper) Want() {
	k.declined = false
	k.recorder.ledger.noteEarlyWin()
	k.recorder.autosave()
}

// Entry is a score on its way into the book.
type Entry struct {
	Score  scores.Score
	replay record.Record
	// improves is true for a game that was won early, which has one score however often it is saved.
	improves bool
}

// Entry returns a function that makes the game's entry, with no name, on any goroutine. It
// waits for the disk, as another copy of the program may have shown this board meanwhile.
func (k *Scorekeeper) Entry() func() Entry {
	r := k.recorder
	best, _ := k.best()
	e, play := Entry{replay: r.Record(), improves: k.WonEarly()}, r.ledger.weighed()
	e.replay.Scored, e.replay.Declined = best.ending(), false
	e.replay.Log, e.replay.Clock = e.replay.Log[:best.moves], best.Time
	e.Score = scores.Score{
		Result: best.Result, Figures: k.Book.FiguresOf(r.game.Measures()), Number: play.Number, Setting: play.Setting,
		Date: r.config.Now().Truncate(time.Second), Start: e.replay.Setup.FirstSquare, Rules: k.Book.Plugin.Revision,
		ID: record.Digest(append(e.replay.Content(), e.replay.ID...)),
	}
	if k.Book.Plugin.Scoring.Ranking == framework.ByMoves {
		e.Score.Moves = best.moves
	}
	return func() Entry {
		r.Disk.History.Refresh()
		e.Score.Standing = r.Disk.History.Standing(play)
		e.replay.Standing = e.Score.Standing
		if e.improves {
			// Aided games rank in another table, where a higher score must not push out a clean one.
			e.Score.ID = record.Digest([]byte(e.replay.ID + min(e.Score.Standing, record.Repeat).String()))
		}
		return e
	}
}

// Add saves an entry, on any goroutine. Once it returns nil, the score is safe.
func (k *Scorekeeper) Add(ctx context.Context, e Entry) error {
	// The win goes first, so that the statistics have every game that the scores have.
	_ = k.recorder.Disk.historyFile.flush()
	add := k.Book.Add
	if e.improves {
		add = k.Book.Improve
	}
	err := add(ctx, e.Score, e.replay)
	if err != nil && !errors.Is(err, scores.ErrSaved) {
		return messages.New("score.not-saved").Because(err)
	}
	return err
}

// Holds reports whether a list has an entry's game already, so that Add would refuse the entry.
func (k *Scorekeeper) Holds(list scores.List, e Entry) bool {
	return slices.ContainsFunc(list.Scores, func(saved scores.Score) bool {
		return saved.ID == e.Score.ID && (!e.improves || !k.Book.Beats(e.Score, saved))
	})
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
