// Package guard calls a plugin's code so that a panic in it costs the player a
// message, and not the program.
package guard

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
)

// Call runs a plugin's code, and returns its error or its panic.
func Call(code func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the game has a bug: %v%s", cause, origin())
		}
	}()
	return code()
}

// Do is Call for code that returns no error.
func Do(code func()) error {
	return Call(func() error { code(); return nil })
}

// Get is Call for code that returns a value.
func Get[T any](code func() (T, error)) (value T, err error) {
	err = Call(func() error { value, err = code(); return err })
	return value, err
}

// origin returns the file and line of the panic that is being recovered.
func origin() string {
	const ownFrames = 3 // runtime.Callers, origin and the deferred function
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(ownFrames, callers)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf(" (%s:%d)", filepath.Base(frame.File), frame.Line)
		}
	}
	return ""
}
