// Package script makes a plugin of the Starlark files in a folder. It knows the contract, and no front end.
//
// A script's state is plain data. A move works on a copy, which is frozen once the move is
// taken. So a failed move loses nothing, no view can change the game, and a clone is free.
package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/script/interpreter"
	"example.com/gridgame/framework/internal/text"
	"example.com/gridgame/framework/internal/vet"
)

// Source says where a script is.
type Source struct {
	Name string
	// Files is the folder that holds it: a [resources.Folder], or else a built-in copy.
	Files fs.FS
	// Printed takes what the script prints, or is nil. Any goroutine may write to it.
	Printed io.Writer
	// Defined, if set, is told where each global is defined, and whether anything uses it.
	Defined func(name, place string, used bool)
	// Reading, if set, is told the name of each file just before that is read.
	Reading func(name string)
	// limits replace the usual ones, in a test.
	limits interpreter.Limits
}

func (from Source) noteReading(name string) {
	if from.Reading != nil {
		from.Reading(name)
	}
}

// pathOf names one of the game's files in a message.
func (from Source) pathOf(name string) string {
	return resources.PathIn(from.Files, name, path.Join(from.Name, name))
}

// script is a loaded game. It is frozen, so any goroutine may use it.
type script struct {
	Source
	// path names the file in messages.
	path      string
	files     *files
	globals   starlark.StringDict
	catalogue *messages.Catalogue
	grammar   move.Grammar
	ongoing   []framework.State
	// defined holds the place of each global, and unused that of each that nothing uses.
	defined, unused map[string]string
	// end is the place of the last line, where whatever is missing would go.
	end string
}

// Load runs a script, and returns the game that it describes. An error names the file, and
// the line where there is one.
func Load(from Source) (framework.Plugin, error) {
	s, source, err := execute(context.Background(), from, resources.Script, builtins())
	if err != nil {
		return framework.Plugin{}, err
	}
	s.files.sealed = true
	p, err := s.describe()
	if err == nil {
		err = s.checkGlobals(p)
	}
	if err != nil {
		return framework.Plugin{}, s.fault(err, s.path)
	}
	for _, name := range slices.Sorted(maps.Keys(s.defined)) {
		if s.Defined != nil {
			s.Defined(name, s.defined[name], s.unused[name] == "")
		}
	}
	p.Revision, s.grammar, s.ongoing = s.files.digest(source), move.GrammarOf(p), p.Ongoing
	return p, nil
}

// checkGlobals holds a script's description to the contract. It adds one global at a time, so that
// a fault has the line of the global that brings it.
func (s *script) checkGlobals(whole framework.Plugin) error {
	p := framework.Plugin{Name: whole.Name, Deal: whole.Deal}
	for _, global := range []struct {
		name string
		add  func()
	}{
		{"verbs", func() { p.Verbs = whole.Verbs }},
		{"ongoing", func() { p.Ongoing = whole.Ongoing }},
		{"buttons", func() { p.Buttons = whole.Buttons }},
		{"commands", func() { p.Commands = whole.Commands }},
		{"board_formats", func() { p = whole }},
	} {
		global.add()
		if err := cmp.Or(append([]error{p.Validate()}, vet.Description(p)...)...); err != nil {
			return placed{err, cmp.Or(s.defined[global.name], s.defined["verbs"], s.end)}
		}
	}
	return nil
}

// execute runs the top of a file, and returns the script that comes of it and the file's text.
func execute(ctx context.Context, from Source, name string, predeclared starlark.StringDict) (*script, string, error) {
	s := &script{Source: from, files: &files{from: from, known: map[string]file{}}, catalogue: messages.NewCatalogue(from.Files)}
	source := s.files.first(name)
	if source.err != nil {
		return nil, "", source.err
	}
	s.path = source.path
	s.end = fmt.Sprintf("%s:%d", s.path, strings.Count(strings.TrimRight(source.text, "\r\n"), "\n")+1)
	m := &modules{files: s.files, predeclared: predeclared, globals: map[string]starlark.StringDict{}}
	parsed, err := run(ctx, s, s.path, func(thread *starlark.Thread) (parsed *syntax.File, err error) {
		parsed, s.globals, err = m.run(thread, source)
		return parsed, err
	})
	if err != nil {
		return nil, "", err
	}
	s.unused, s.defined = unusedIn(parsed), definedIn(parsed)
	return s, source.text, nil
}

// fault returns an error of the script's as a bug with its line, or else with the given
// place. A refusal of the player's input stays that, and only notes its lines.
func (s *script) fault(err error, place string) error {
	stack := stackOf(err)
	if refusal, ok := errors.AsType[refusal](err); ok {
		return guard.Trace(refusal.error, stack...)
	}
	if bug, ok := errors.AsType[*guard.Bug](err); ok {
		return bug
	}
	cause := shortened(err.Error())
	if unread, ok := errors.AsType[unparsed](err); ok {
		cause, stack = unread.Msg, slices.Insert(stack, 0, frameOf(unread.Pos))
	}
	if misread, ok := errors.AsType[placed](err); ok {
		place, stack = misread.place, nil
	} else if stack != nil {
		place = stack[0].Place()
	}
	if strings.Contains(cause, "frozen") {
		cause += ": only deal and play may change the game, and nothing may change a global"
	}
	const longest = 400
	bug := guard.NewBug(ansi.Truncate(text.PrintableLines(cause), longest, "…"), place, stack...)
	bug.Advice = adviceOn(err)
	return bug
}

// mostFrames is how many calls a fault keeps, from both ends of the stack.
const mostFrames = 100

// stackOf returns the calls that were running when a script failed, the innermost first, or nil.
func stackOf(err error) (stack []guard.Frame) {
	if failed, ok := errors.AsType[*interpreter.Error](err); ok {
		calls := failed.Calls
		if len(calls) > mostFrames {
			calls = slices.Concat(calls[:mostFrames/2], calls[len(calls)-mostFrames/2:])
		}
		for _, call := range calls {
			stack = append(stack, guard.Frame{Function: call.Function, File: call.Path, Line: call.Line})
		}
	}
	return stack
}

func placeOf(at syntax.Position) string { return frameOf(at).Place() }

func frameOf(at syntax.Position) guard.Frame {
	return guard.Frame{File: at.Filename(), Line: int(at.Line)}
}

// refusal is a script's own word on the player's input.
type refusal struct{ error }

// placed is a fault that no running line made, such as one in what a function returned.
type placed struct {
	error
	place string
}

func (p placed) Unwrap() error { return p.error }
