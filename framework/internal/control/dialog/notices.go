package dialog

import (
	"errors"
	"strings"
	"sync"

	"example.com/gridgame/framework/internal/play/guard"
)

// notices are troubles that stop nothing, such as a bad line in a file.
type notices struct {
	mutex   sync.Mutex
	seen    map[string]bool
	waiting []error
}

// Notice queues a trouble that stops nothing. Each is told only once. Unlike the other methods
// it may be called on any goroutine.
func (d *Dialog) Notice(trouble error) {
	kind := trouble.Error()
	if bug, ok := errors.AsType[*guard.Bug](trouble); ok {
		kind = bug.Origin // One bug may word itself differently on every square.
	}
	n := &d.notices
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
		d.config.Wake()
	}
}

// Settle reports the troubles that were queued.
func (d *Dialog) Settle() {
	d.notices.mutex.Lock()
	waiting := d.notices.waiting
	d.notices.waiting = nil
	d.notices.mutex.Unlock()
	for _, trouble := range waiting {
		d.Report(trouble)
	}
}

// Report puts a trouble into the banner and the log, even if it was told before.
func (d *Dialog) Report(trouble error) {
	d.Log(trouble)
	d.trouble = strings.TrimSpace(d.trouble + "\n" + d.language.Sentence(trouble))
}
