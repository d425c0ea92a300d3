package session

import (
	"errors"
	"sync"

	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

// notices are troubles that stop nothing, such as a bad line in a file. Each is
// told once.
type notices struct {
	mutex   sync.Mutex
	seen    map[string]bool
	waiting []string
}

// Notice queues a trouble for the player. Any goroutine may call it.
func (s *Session) Notice(trouble error) {
	n, message := s.notices, text.Printable(trouble.Error())
	kind := message
	if bug, ok := errors.AsType[*guard.Bug](trouble); ok {
		kind = bug.Origin // One bug may word itself differently on every square.
	}
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.seen[kind] {
		return
	}
	n.seen[kind], n.waiting = true, append(n.waiting, message)
	if post := s.manner.Post; post != nil && len(n.waiting) == 1 {
		go post(s.front.Changed)
	}
}

// TakeNotices returns the troubles that the player has yet to be told.
func (s *Session) TakeNotices() []string {
	n := s.notices
	n.mutex.Lock()
	defer n.mutex.Unlock()
	waiting := n.waiting
	n.waiting = nil
	return waiting
}
