package recorder

import (
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/unfinished"
)

// Offer is a game that an earlier run left. The first move in another game ends the
// offer, and keeps that game for the next run. The zero Offer is none.
type Offer struct {
	slot *unfinished.Slot
	game record.Record
}

// Find offers the latest game that no running copy of the program is playing, if there
// is one.
func (o *Offer) Find(folder resources.Folder, report func(error)) {
	o.slot, o.game = unfinished.Find(folder, report, func(record.Record) bool { return true })
}

// Game returns the game on offer, or false.
func (o *Offer) Game() (record.Record, bool) { return o.game, o.slot != nil }

// Discard throws the game away.
func (o *Offer) Discard() {
	if o.slot != nil {
		o.slot.Remove()
	}
	*o = Offer{}
}

// Withdraw ends the offer, and leaves the game on the disk.
func (o *Offer) Withdraw() {
	if o.slot != nil {
		o.slot.Release()
	}
	*o = Offer{}
}
