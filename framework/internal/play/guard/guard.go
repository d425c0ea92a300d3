// Package guard calls a plugin's code so that a panic in it costs the player a
// message, and not the program.
package guard

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/gridgame/framework/internal/messages"
)

// Call runs a plugin's code, and returns its error, or its panic as a [*Bug].
func Call(code func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Bug:
			err = cause
		default:
			err = NewBug(fmt.Sprint(cause), origin())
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
			return fmt.Sprintf("%s:%d", filepath.Base(frame.File), frame.Line)
		}
	}
	return "in the runtime"
}

// AsRefusal marks an error as a refusal of the player's input, unless it is nil or a
// bug in the game.
func AsRefusal(err error) error {
	if _, bug := errors.AsType[*Bug](err); bug || err == nil {
		return err
	}
	return messages.Refuse(0, err)
}
