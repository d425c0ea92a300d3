// Package recorder listens to the game, and keeps what must outlast it: the standing,
// the history, the unfinished game and the score. No move waits for it.
package recorder

import (
	"cmp"
	"maps"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/timeline"
)

// Config is what a recorder works with.
type Config struct {
	Plugin   framework.Plugin
	Folder   resources.Folder
	Catalog  options.Catalog
	Settings settings.Settings
	// Autosave keeps the game in progress for the next run.
	Autosave bool
	Now      func() time.Time
	// Notice takes a trouble that stops nothing, and Changed is called when an outage
	// begins or ends. Both are called on any goroutine.
	Notice  func(error)
	Changed func()
}

// Recorder follows a session. It belongs to the session's goroutine.
type Recorder struct {
	Disk  *Disk
	Score Scorekeeper

	config Config
	game   *session.Session
	ledger ledger
	left   offer
	// stored holds the options of the record that the game came from, or nil.
	stored framework.Options
	// kept is the clock at the latest autosave.
	kept time.Duration
}

// New returns a recorder that listens to a session.
func New(c Config, game *session.Session) *Recorder {
	r := &Recorder{config: c, game: game, Disk: newDisk(c)}
	r.Score = Scorekeeper{Book: scores.BookOf(c.Plugin, c.Folder, c.Catalog), recorder: r}
	r.ledger = ledger{disk: r.Disk, game: game, now: c.Now}
	game.Listen(r.hear)
	return r
}

func (r *Recorder) hear(event session.Event) {
	switch event {
	case session.Moving:
		r.ledger.moving()
	case session.Moved:
		// Don't Save holds for as long as a game that is won goes on.
		r.Score.declined = r.Score.declined && r.game.State() == framework.Playing && r.Score.WonEarly()
		r.ledger.moved()
		r.left.withdraw()
		r.autosave()
	case session.Undone:
		r.Score.declined, r.Score.winsWeighed = false, 0
		r.autosave()
	case session.Aided:
		r.ledger.aid()
		r.autosave()
	case session.Stopped:
		r.autosave()
	case session.Shown:
	}
}

// Dealt is a game that is ready to play.
type Dealt struct {
	Timeline *timeline.Timeline
	board    string
}

// Prepare does the slow part of taking up a game, on any goroutine: it reads what other
// copies have played, and names the board.
func (r *Recorder) Prepare(t *timeline.Timeline) Dealt {
	r.Disk.History.Refresh()
	if r.config.Plugin.Scoring.ByBoard {
		return Dealt{Timeline: t} // A board without a name is never a repeat.
	}
	return Dealt{Timeline: t, board: gamefile.Fingerprint(r.config.Plugin, r.config.Catalog, t)}
}

// HasSeen reports whether the history knows the board of a game.
func (r *Recorder) HasSeen(d Dealt) bool { return d.board != "" && r.Disk.History.Seen(d.board) }

// PutAside adds the game in progress, as it stands, to the earlier games. One with no move
// has nothing to lose.
func (r *Recorder) PutAside() {
	if r.game.Timeline().Played() > 0 {
		r.Disk.autosave.putAside(r.AsLeft())
	}
}

// AsLeft is Record for a game that the player may come back to. It notes a declined score too.
func (r *Recorder) AsLeft() record.Record {
	game := r.Record()
	game.Declined = r.Score.declined
	return game
}

// Begin puts the game in progress aside, and goes on with another, as its record describes it.
func (r *Recorder) Begin(d Dealt, from record.Record) {
	r.PutAside()
	r.ledger.leave()
	setup := d.Timeline.Setup()
	if setup.Variant != "" {
		from.Standing = record.Aided
	}
	r.ledger = ledger{
		disk: r.Disk, game: r.game, now: r.config.Now, freeUndo: r.config.Plugin.Scoring.FreeUndo,
		id: from.ID, setting: gamefile.Setting(r.config.Catalog, setup), board: d.board, standing: from.Standing, borrowed: from.Borrowed,
	}
	if d.board != "" && setup.Board == "" {
		r.ledger.formerBoard = gamefile.SetupFingerprint(r.config.Catalog, setup)
	}
	r.Score.saved, r.Score.declined, r.Score.winsWeighed = from.Scored, from.Declined, 0
	// The player may have looked at this position for longer after saving it.
	elapsed := r.Disk.History.Clock(history.Play{ID: from.ID, Moves: d.Timeline.Played(), Clock: from.Clock, State: d.Timeline.Game().State()})
	r.stored = from.Setup.Options
	r.game.Load(d.Timeline, elapsed, from.Clicks)
	if from.Standing == record.Aided {
		r.game.Expose()
	}
	r.ledger.consult()
	r.ledger.arrive()
	r.autosave()
}

// Reopen is Begin for a game that may have been left unfinished.
func (r *Recorder) Reopen(d Dealt, from record.Record) {
	if left, offered := r.Left(); offered && from.Continues(left) {
		r.left.withdraw()
	}
	if r.config.Autosave {
		r.Disk.autosave.takeOver(from)
	}
	r.Begin(d, from)
}

// Redeal goes on with the same game on a board that was dealt again, around its start.
func (r *Recorder) Redeal(d Dealt) {
	r.game.Redeal(d.Timeline)
	r.ledger.board, r.ledger.noted = d.board, false
}

// Standing says whether the game ranks with the clean ones.
func (r *Recorder) Standing() record.Standing { return r.ledger.standing }

// Setting returns the conditions under which the game ranks.
func (r *Recorder) Setting() options.Setting { return r.ledger.setting }

// Record returns the game as it would be saved.
func (r *Recorder) Record() record.Record {
	t := r.game.Timeline()
	game := record.Record{
		Plugin: r.config.Plugin.Name, Revision: cmp.Or(t.Setup().Revision, r.config.Plugin.Revision), ID: r.ledger.id, Setup: t.Setup(), Standing: r.ledger.standing,
		Borrowed: r.ledger.borrowed, Scored: r.Score.saved, Clock: r.game.Elapsed(), Log: t.Log(),
	}
	if len(r.config.Plugin.Scoring.Metrics) > 0 {
		game.Clicks = r.game.Effort().Clicks
	}
	if r.stored != nil {
		// An option that came later stays out, or the game's score would get another ID.
		game.Setup.Options = maps.Clone(game.Setup.Options)
		maps.DeleteFunc(game.Setup.Options, func(name, _ string) bool { return r.stored[name] == "" })
	}
	return game
}

// Copied notes that the game is in a file from which the player could go on again.
func (r *Recorder) Copied() { r.ledger.noted = false }

// AtStake reports whether there is something to lose: moves in a game that goes on, or a
// score that is neither saved nor declined.
func (r *Recorder) AtStake() bool {
	return r.game.Begun() && r.game.State() == framework.Playing || r.Score.Waits()
}

func (r *Recorder) autosave() {
	switch {
	case !r.config.Autosave:
	case r.AtStake():
		r.kept = r.game.Elapsed()
		r.Disk.autosave.keep(new(r.Record()))
	default:
		r.Disk.autosave.keep(nil)
	}
}

// Keep saves the game as it stands, so that a flush can tell whether that still works.
func (r *Recorder) Keep() { r.autosave() }

// Tick saves the game again if the clock has run on for a while, so that a crash gives
// back little time.
func (r *Recorder) Tick() {
	const every = 5 * time.Second
	if r.game.Running() && r.game.Elapsed()-r.kept >= every {
		r.autosave()
	}
}

// Close returns once the game in progress is on the disk, or has failed to get there. If it had to
// go to the spare folder, Close returns its file there.
func (r *Recorder) Close() (rescued string) {
	r.ledger.leave()
	if !r.config.Autosave && r.AtStake() {
		r.PutAside()
	}
	r.autosave()
	r.left.withdraw()
	r.Disk.close()
	if file := r.Disk.autosave.slot; file.Rescued() {
		return file.Path()
	}
	return ""
}
