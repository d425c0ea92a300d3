// Package quiet keeps two false alarms of Fyne's off standard error. Under C.UTF-8, as in
// most containers, Fyne logs that it cannot parse the locale as any program starts, window
// or not, and then rightly goes on in English. Its file browser logs each usual folder, such
// as Videos, that a home lacks.
//
// Import the package for its side effect. It is apart from fynefix because it must start
// before Fyne does: Go starts packages in the order of their paths, once their imports have.
package quiet

import (
	"bytes"
	"io"
	"log"
)

func init() { log.SetOutput(&filter{out: log.Writer()}) }

// filter drops each alarm, which is three entries of the log.
type filter struct {
	out      io.Writer
	dropping int
}

func (f *filter) Write(entry []byte) (int, error) {
	if bytes.Contains(entry, []byte("Error parsing user locale")) || bytes.Contains(entry, []byte("Getting favorite locations")) {
		f.dropping = 3
	}
	if f.dropping == 0 {
		return f.out.Write(entry)
	}
	f.dropping--
	return len(entry), nil
}
