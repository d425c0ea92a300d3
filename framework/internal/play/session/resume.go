package session

import (
	"fmt"
	"slices"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/unfinished"
	"example.com/gridgame/framework/internal/text"
)

// leftGame is a game that an earlier run left, and that is on offer.
type leftGame struct {
	slot   *unfinished.Slot
	record record.Record
}

// autosave keeps the game on the disk for as long as there is something to lose:
// moves in a game that goes on, or a score that is neither saved nor declined.
func (s *Session) autosave() {
	switch {
	case !s.manner.Attended:
	case s.clock.begun && s.State() == framework.Playing, s.scoreWaits():
		s.kept = s.Elapsed()
		s.slot.Keep(s.Record())
	default:
		s.slot.Clear()
	}
}

// KeepClock saves the game again if the clock has run on for a while, so that a
// crash gives back little time. A front end calls it as it redraws the clock.
func (s *Session) KeepClock() {
	const every = 5 * time.Second
	if s.Elapsed()-s.kept >= every {
		s.autosave()
	}
}

func (s *Session) findLeft() {
	if !s.manner.Attended {
		return
	}
	if slot, r := unfinished.Left(s.config.Folder, s.Notice); slot != nil {
		s.left = &leftGame{slot: slot, record: r}
	}
}

// Left describes the game that an earlier run left, while it is on offer. The
// first move in another game ends the offer, and keeps it for the next run.
func (s *Session) Left() (description string, offered bool) {
	if s.left == nil {
		return "", false
	}
	r, game := s.left.record, "a loaded board"
	if r.Setup.Board == "" {
		game = fmt.Sprintf("game %d", r.Setup.Number)
	}
	if s.history.EndedAt(r.ID, len(r.Log), r.Clock) {
		return fmt.Sprintf("You finished %s in %s, and have yet to save its score.", game, text.Tenths(r.Clock)), true
	}
	return fmt.Sprintf("You left %s after %s, at %s.", game, text.Count(len(r.Log), "move"), text.Clock(r.Clock)), true
}

// Resume goes on with the game on offer.
func (s *Session) Resume() {
	if s.left != nil {
		s.restore(s.left.record, "the unfinished game")
	}
}

// takeOver autosaves a game in the file that an earlier run left of it, if that holds
// no other move. The game would else be on offer again after it is over.
func (s *Session) takeOver(r record.Record) {
	continued := func(left record.Record) bool {
		return left.ID == r.ID && len(left.Log) <= len(r.Log) && slices.Equal(left.Log, r.Log[:len(left.Log)])
	}
	var slot *unfinished.Slot
	if s.left != nil && continued(s.left.record) {
		slot, s.left = s.left.slot, nil
	} else if s.manner.Attended {
		slot, _ = unfinished.Find(s.config.Folder, s.Notice, continued)
	}
	if slot != nil {
		s.slot.Clear()
		s.slot.Close()
		s.slot = slot
	}
}

// Discard throws the game on offer away.
func (s *Session) Discard() {
	if s.left != nil {
		s.left.slot.Clear()
		s.forgetLeft()
		s.front.Changed()
	}
}

func (s *Session) forgetLeft() {
	if s.left != nil {
		s.left.slot.Close()
		s.left = nil
	}
}
