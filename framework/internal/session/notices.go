package session

import (
	"sync"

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
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.seen[message] {
		return
	}
	n.seen[message], n.waiting = true, append(n.waiting, message)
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
