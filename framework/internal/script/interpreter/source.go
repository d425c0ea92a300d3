package interpreter

import (
	"fmt"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The library resolves names by recursion, and takes time and memory for every name in every scope
// around it. These limits keep that small. No script that a person writes comes near them.
const (
	mostNesting = 50_000
	mostScopes  = 40
	longestName = 1000
)

// Parse reads a script. Its error is a [syntax.Error].
func Parse(path, source string) (*syntax.File, error) {
	dialect := &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true, LoadBindsGlobally: true}
	file, err := dialect.Parse(path, source, 0)
	if unread, failed := err.(syntax.Error); failed { //nolint:errorlint // The parser does not wrap it.
		return nil, explained(unread, source)
	}
	if err != nil {
		return nil, err
	}
	return file, checkNesting(file)
}

// explained puts right those of the parser's messages that mislead.
func explained(err syntax.Error, source string) syntax.Error {
	if strings.HasPrefix(err.Msg, "got newline") && err.Pos.Col == 1 {
		err.Pos.Line-- // The scanner has passed the end of the line.
	}
	if strings.Contains(err.Msg, "indent") || strings.Contains(err.Msg, "outdent") {
		if other := indentedOtherwise(source, int(err.Pos.Line)); other > 0 {
			err.Msg = fmt.Sprintf("this line and line %d mix tabs and spaces in their indentation: want only spaces, or only tabs", other)
		}
	}
	return err
}

// indentedOtherwise returns the nearest line before a given one, within the same statement at the
// top of the file, that has a tab where the given one has a space or the reverse. It returns 0 if
// there is none.
func indentedOtherwise(source string, line int) int {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source), "\n")
	if line < 1 || line > len(lines) {
		return 0
	}
	own, _ := splitIndentation(lines[line-1])
	for other := line - 1; other > 0; other-- {
		switch indentation, code := splitIndentation(lines[other-1]); {
		case code == "" || code[0] == '#':
		case indentation == "":
			return 0
		case !strings.HasPrefix(own, indentation) && !strings.HasPrefix(indentation, own):
			return other
		}
	}
	return 0
}

func splitIndentation(line string) (indentation, code string) {
	code = strings.TrimLeft(line, " \t")
	return strings.TrimSuffix(line, code), code
}

// checkNesting refuses a file that is past the limits above. The parser bounds brackets and
// indentation, but not a chain such as a + b + c.
func checkNesting(file *syntax.File) (err error) {
	type level struct{ nesting, scopes int }
	levels := []level{{}}
	at := syntax.MakePosition(&file.Path, 1, 1)
	syntax.Walk(file, func(node syntax.Node) bool {
		if node == nil {
			levels = levels[:len(levels)-1]
			return true
		}
		here := levels[len(levels)-1]
		here.nesting++
		switch node := node.(type) {
		case *syntax.DefStmt, *syntax.LambdaExpr:
			here.scopes++
		case *syntax.Comprehension:
			here.scopes++
			here.nesting += len(node.Clauses)
		case *syntax.Ident:
			if err == nil && len(node.Name) > longestName {
				err = syntax.Error{Pos: node.NamePos, Msg: errLongName.Error()}
			}
		}
		at = positionOf(node, at)
		if err == nil && (here.nesting > mostNesting || here.scopes > mostScopes) {
			err = syntax.Error{Pos: at, Msg: "this nests too deeply: want it split into several statements or functions"}
		}
		if err != nil {
			return false
		}
		levels = append(levels, here)
		return true
	})
	return err
}

var errLongName = fmt.Errorf("a name is too long: want at most %d characters", longestName)

// positionOf returns a position in a node, or else the fallback. It does without the library's
// Span, which recurses down the whole of a chain.
func positionOf(node syntax.Node, fallback syntax.Position) syntax.Position {
	switch node := node.(type) {
	case *syntax.Ident:
		return node.NamePos
	case *syntax.Literal:
		return node.TokenPos
	case *syntax.BinaryExpr:
		return node.OpPos
	case *syntax.DotExpr:
		return node.Dot
	case *syntax.CallExpr:
		return node.Lparen
	case *syntax.IndexExpr:
		return node.Lbrack
	case *syntax.SliceExpr:
		return node.Lbrack
	case *syntax.Comprehension:
		return node.Lbrack
	case *syntax.LambdaExpr:
		return node.Lambda
	case *syntax.DefStmt:
		return node.Def
	case *syntax.IfStmt:
		return node.If
	}
	return fallback
}

// module is a file that has run, or is running.
type module struct {
	predeclared starlark.StringDict
	globals     []starlark.Value
}

// Run runs a file that [Parse] returned, and returns its globals, frozen. A load statement calls
// the Starlark thread's Load, which may run another file on the same thread.
func (t *Thread) Run(file *syntax.File, predeclared starlark.StringDict) (_ starlark.StringDict, err error) {
	if err := checkLayout(); err != nil {
		return nil, err
	}
	if err := resolveNames(file, predeclared); err != nil {
		return nil, err
	}
	defer t.catch(t.mark(), &err)
	names := file.Module.(*resolve.Module)
	m := &module{predeclared: predeclared, globals: make([]starlark.Value, len(names.Globals))}
	top := &resolve.Function{Name: topLevel, Pos: syntax.MakePosition(&file.Path, 1, 1), Body: file.Stmts, Locals: names.Locals}
	code := compileFunction(m, top)
	body := code.body
	code.body = func(t *Thread) flow {
		body(t)
		_, err := t.Freeze(m.globals...)
		t.check(err)
		return goesOn
	}
	bottom := t.push(starlark.Tuple(m.globals)) // They count as held while the file runs.
	t.callWith(&Function{code: code}, nil, nil)
	t.cut(bottom)
	globals := starlark.StringDict{}
	for i, name := range names.Globals {
		if m.globals[i] != nil {
			globals[name.First.Name] = m.globals[i]
		}
	}
	return globals, nil
}

// resolveNames finds the variable that each name stands for. Its error is a [syntax.Error].
func resolveNames(file *syntax.File, predeclared starlark.StringDict) error {
	// The library looks through all names for a better spelling of each that is unknown. Only the
	// first is reported, so it is told that the others exist.
	missed := false
	err := resolve.File(file, predeclared.Has, func(name string) bool {
		if missed || starlark.Universe.Has(name) {
			return true
		}
		missed = true
		return false
	})
	if all, failed := err.(resolve.ErrorList); failed { //nolint:errorlint // The library does not wrap it.
		return syntax.Error(all[0])
	}
	return err
}
