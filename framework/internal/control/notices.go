package control

import (
	"errors"
	"sync"

	"example.com/gridgame/framework/internal/play/guard"
)

// notices are troubles that stop nothing, such as a bad line in a file. Each is
// told once. Any goroutine may add one.
type notices struct {
	wake    func()
	mutex   sync.Mutex
	seen    map[string]bool
	waiting []error
}

func (n *notices) add(trouble error) {
	kind := trouble.Error()
	if bug, ok := errors.AsType[*guard.Bug](trouble); ok {
		kind = bug.Origin // One bug may word itself differently on every square.
	}
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.seen[kind] {
		return
	}
	if n.seen == nil {
		n.seen = map[string]bool{}
	}
	n.seen[kind], n.waiting = true, append(n.waiting, trouble)
	if len(n.waiting) == 1 {
		n.wake()
	}
}

func (n *notices) take() []error {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	waiting := n.waiting
	n.waiting = nil
	return waiting
}
