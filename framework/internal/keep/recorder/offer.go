package recorder

import (
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/slot"
	"example.com/gridgame/framework/internal/keep/unfinished"
)

// offer is a game that an earlier run left. The first move in another game ends the offer, and
// keeps that game for the next run.
type offer struct {
	// slot is nil if no game is on offer.
	slot *slot.Slot
	game record.Record
}

// withdraw ends the offer, and leaves the game on the disk.
func (o *offer) withdraw() {
	if o.slot != nil {
		o.slot.Release()
	}
	*o = offer{}
}

// FindLeft offers the latest unfinished game that no running copy of the program is playing, if
// there is one.
func (r *Recorder) FindLeft() {
	r.left.slot, r.left.game = unfinished.Find(r.config.Folder, r.config.Notice, func(record.Record) bool { return true })
}

// Left returns the game on offer, or false.
func (r *Recorder) Left() (record.Record, bool) { return r.left.game, r.left.slot != nil }

// LeftEnded reports whether the game on offer has ended, and waits only for its score to be saved.
func (r *Recorder) LeftEnded() bool {
	left, offered := r.Left()
	return offered && r.Disk.History.EndedAt(left.ID, len(left.Log), left.Clock)
}

// DiscardLeft ends the offer for good. The game goes to the earlier ones.
func (r *Recorder) DiscardLeft() {
	if r.left.slot != nil {
		r.Disk.autosave.discard(r.left.game, r.left.slot)
	}
	r.left = offer{}
}
