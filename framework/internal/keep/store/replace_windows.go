package store

import (
	"bytes"

	"github.com/natefinch/atomic"
)

func replace(path string, data []byte) error {
	return atomic.WriteFile(path, bytes.NewReader(data))
}

// Sweep does nothing on Windows, where the name of a temporary file cannot be
// told from that of a player's numbered backup.
func Sweep(string) {}
