package script

import (
	"cmp"
	"errors"
	"fmt"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/gridgame/framework/internal/script/interpreter"
	"example.com/gridgame/framework/internal/text"
)

// modules runs a script's first file, and once each file that a load statement names.
type modules struct {
	files       *files
	predeclared starlark.StringDict
	// globals are by the path of their file, and nil while that is running.
	globals map[string]starlark.StringDict
	// bytes is the size of all that has been parsed.
	bytes int
}

// run runs a file, and returns its syntax and its globals.
func (m *modules) run(thread *starlark.Thread, source file) (*syntax.File, starlark.StringDict, error) {
	m.bytes += len(source.text)
	if len(source.text) > maxScript || m.bytes > maxScripts {
		return nil, nil, fmt.Errorf("%s is too large: want at most %d MB in a script, and %d MB in all of a game's scripts", source.path, maxScript>>20, maxScripts>>20)
	}
	parsed, err := interpreter.Parse(source.path, source.text)
	if err != nil {
		return nil, nil, withLine(err, source)
	}
	thread.Load = m.load
	m.globals[source.path] = nil
	globals, err := interpreter.Of(thread).Run(parsed, m.predeclared)
	if err != nil {
		return nil, nil, withLine(err, source)
	}
	m.globals[source.path] = globals
	for _, name := range namesReadIn(parsed) {
		m.files.get(name) // A failure shows if the call is ever made.
	}
	return parsed, globals, nil
}

var errCircle = errors.New("the files load each other in a circle: want what they share moved to a file of its own")

func (m *modules) load(thread *starlark.Thread, name string) (starlark.StringDict, error) {
	source := m.files.get(name)
	globals, met := m.globals[source.path]
	switch {
	case source.err != nil:
		return nil, fmt.Errorf("cannot load %s: %w", text.Quote(name), source.err)
	case met && globals == nil:
		return nil, fmt.Errorf("cannot load %s: %w", text.Quote(name), errCircle)
	case met:
		return globals, nil
	}
	_, globals, err := m.run(thread, source)
	return globals, err
}

// namesReadIn returns the name in each call such as read("words.txt") in a file that has run. Those
// files are read as the script loads, so that the call also works later, inside a function.
func namesReadIn(parsed *syntax.File) (names []string) {
	syntax.Walk(parsed, func(node syntax.Node) bool {
		if call, ok := node.(*syntax.CallExpr); ok && isBuiltInRead(call.Fn) && len(call.Args) == 1 {
			if literal, ok := call.Args[0].(*syntax.Literal); ok && literal.Token == syntax.STRING {
				names = append(names, literal.Value.(string))
			}
		}
		return true
	})
	return names
}

func isBuiltInRead(callee syntax.Expr) bool {
	name, ok := callee.(*syntax.Ident)
	return ok && name.Name == "read" && name.Binding.(*resolve.Binding).Scope == resolve.Predeclared
}

func readFile(c invocation) (starlark.Value, error) {
	var name string
	if err := c.unpack(into("name", &name, asText)); err != nil {
		return nil, err
	}
	found := c.script.files.get(name)
	if found.err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", text.Quote(name), found.err)
	}
	const findingWork = 500
	return starlark.String(found.text), cmp.Or(c.thread.Work(findingWork), c.thread.Allocate(len(found.text)))
}
