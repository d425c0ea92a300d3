package script

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/script/interpreter"
)

// Player plays one game for a test, as a program does in JSON mode.
type Player interface {
	// Type carries out a command. A refusal is in the reply, and the error is any other trouble.
	Type(command string) error
	// Reply returns the JSON object that describes the game now.
	Reply() string
	Close()
}

// Opening is the game that a test asks for.
type Opening struct {
	// Number is 0 for a board that is loaded.
	Number int
	// Options are as they would follow a flag.
	Options framework.Options
	// File is the text of a board file, and Extension the end of its name, or empty for the usual one.
	File, Extension string
}

// Tests are those in a game's test.star.
type Tests struct {
	// Game is the game's name.
	Game string
	// Names are in the order of the file.
	Names  []string
	script *script
	table  *table
}

// LoadTests runs the top of a game's test.star. The tests play their games through open.
func LoadTests(ctx context.Context, from Source, verbs []framework.Verb, open func(Opening) (Player, error)) (*Tests, error) {
	t := &Tests{Game: from.Name, table: &table{open: open, verbs: verbs}}
	predeclared := builtins()
	maps.Copy(predeclared, t.table.builtins())
	defer t.table.clear()
	var err error
	t.script, _, err = execute(ctx, from, resources.Tests, predeclared)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, resources.Suggest(messages.New("test.no-file").With("File", from.pathOf(resources.Tests)), from.Files, resources.Tests)
	}
	if err != nil {
		return nil, err
	}
	lines := map[string]int32{}
	for name, value := range t.script.globals {
		if f, ok := value.(*interpreter.Function); ok && strings.HasPrefix(name, "test_") {
			lines[name] = f.Position().Line
		}
	}
	if len(lines) == 0 {
		return nil, messages.New("test.none").With("File", t.script.path)
	}
	t.Names = slices.SortedFunc(maps.Keys(lines), func(a, b string) int { return cmp.Or(cmp.Compare(lines[a], lines[b]), cmp.Compare(a, b)) })
	return t, nil
}

// Run runs one of the tests, and returns why it fails, in several lines that begin with its place.
func (t *Tests) Run(ctx context.Context, name string) error {
	defer t.table.clear()
	var failed error
	f := t.script.function(name)
	_, err := run(ctx, t.script, t.script.placeOf(f), func(thread *starlark.Thread) (starlark.Value, error) {
		_, failed = interpreter.Of(thread).Call(f, nil, nil)
		return nil, failed
	})
	if err == nil || ctx.Err() != nil {
		return err
	}
	stack := stackOf(failed)
	if stack == nil {
		stack = []guard.Frame{guard.FrameAt(t.script.placeOf(f))}
	}
	return guard.Trace(t.failure(cmp.Or(failed, err), stack), stack...)
}

// failure says where and why a test has failed, and which of its moves the game did not make.
func (t *Tests) failure(cause error, stack []guard.Frame) messages.Text {
	where := messages.New("bare.text").With("Text", stack[0].Place())
	if len(stack) > 1 { // One call is the test itself.
		where = guard.WithStack(where, stack)
	}
	said := messages.New("test.failure").Part("Place", where).With("What", shortened(cause.Error()))
	said = guard.WithAdvice(said, adviceOn(cause))
	if len(t.table.unmade) == 0 {
		return said
	}
	return messages.New("test.unmade").Part("Failure", said).With("Moves", margin+strings.Join(t.table.unmade, margin))
}
