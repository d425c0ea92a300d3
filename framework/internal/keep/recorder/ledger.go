package recorder

import (
	"cmp"
	"math"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/session"
)

// ledger keeps one game's standing, and notes its course in the history.
type ledger struct {
	disk *Disk
	game *session.Session
	now  func() time.Time
	// freeUndo is true for a game in which taking a move back is no aid.
	freeUndo bool

	id      string
	setting options.Setting
	// board is the fingerprint of the board, or empty while it is not laid.
	board string
	// formerBoard is as in [history.Play].
	formerBoard string
	standing    record.Standing
	borrowed    bool
	// noted is true once the history knows that play went on from the last point at which
	// the game was dealt, opened or saved.
	noted bool
	// won is true once the history knows that the game is won and goes on.
	won bool
	// helped is true once the history knows of help that the game has had since it was dealt or opened.
	helped bool
}

func (l *ledger) play() history.Play {
	t := l.game.Timeline()
	return history.Play{
		ID: l.id, Board: cmp.Or(l.board, l.id), FormerBoard: l.formerBoard, Setting: l.setting, Number: t.Setup().Number,
		Moves: t.Played(), Clock: l.game.Elapsed(), Standing: l.standing, State: t.Game().Outcome(),
	}
}

// weighed returns the play as its standing is judged. Where undo is free, having been further is
// no repeat.
func (l *ledger) weighed() history.Play {
	p := l.play()
	if l.freeUndo {
		p.Moves = math.MaxInt
	}
	return p
}

// consult raises the standing by what has been seen of this board, in any copy of the
// program.
func (l *ledger) consult() { l.standing = l.disk.History.Standing(l.weighed()) }

// note records a point in the game. A variant is not the numbered board, nor is a borrowed game
// the player's, and they count for nothing.
func (l *ledger) note(p history.Play) {
	if l.game.Timeline().Setup().Variant == "" && !l.borrowed {
		l.disk.History.Note(p, l.now())
		l.disk.historyFile.request()
	}
}

// moving and moved go around each move.
func (l *ledger) moving() {
	if !l.noted {
		l.consult()
	}
}

func (l *ledger) moved() {
	won := l.game.Timeline().Game().Outcome() == framework.Solved
	if !l.noted || won && !l.won || l.game.State() != framework.Playing {
		l.consult()
		l.noted, l.won = true, won
		l.note(l.play())
	}
}

// noteEarlyWin records a win that came before the game was opened, and that no history has heard of.
func (l *ledger) noteEarlyWin() {
	if p := l.play(); !l.won && p.State == framework.Solved && l.game.State() == framework.Playing {
		l.won = true
		l.note(p)
	}
}

// aid marks the game as aided, for good.
func (l *ledger) aid() {
	// A game that was aided from its start, as after Restart, still shows more of its board now.
	if !l.helped {
		l.standing, l.helped = record.Aided, true
		l.note(l.play())
	}
}

// arrive records that a game from elsewhere has shown some of its board. With no moves
// it does not count as played.
func (l *ledger) arrive() {
	p := l.play()
	if (p.Moves > 0 || p.Standing == record.Aided) && !l.disk.History.Seen(p.Board) {
		p.Moves, p.State = 0, framework.Playing
		l.note(p)
	}
}

// leave records how far a game came before it was put away, so that an earlier copy of
// it wins back neither moves nor time. A look at such a copy is not recorded, and so does
// not spoil the latest.
func (l *ledger) leave() {
	p := l.play()
	if furthest := l.disk.History.Furthest(l.id); l.game.Begun() && l.game.State() == framework.Playing && furthest > 0 && furthest <= p.Moves {
		l.note(p)
	}
}
