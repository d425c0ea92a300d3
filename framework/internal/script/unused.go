package script

import (
	"maps"
	"slices"

	"go.starlark.net/syntax"
)

// called are the functions that the framework calls. A script must have the first five.
var called = []string{
	"deal", "size", "cell", "play", "state", "status", "score", "speak", "headers", "reach", "typed", "starts", "spares", "summary", "judge", "compare", "check",
}

// definedIn returns the place where each name is last defined at the top of a file.
func definedIn(file *syntax.File) map[string]string {
	defined := map[string]string{}
	for _, statement := range file.Stmts {
		var name *syntax.Ident
		switch statement := statement.(type) {
		case *syntax.DefStmt:
			name = statement.Name
		case *syntax.AssignStmt:
			name, _ = statement.LHS.(*syntax.Ident)
		}
		if name != nil {
			defined[name.Name] = placeOf(name.NamePos)
		}
	}
	return defined
}

// unusedIn returns the place of each name that a file defines at its top and never mentions again.
func unusedIn(file *syntax.File) map[string]string {
	mentions, unused := map[string]int{}, definedIn(file)
	syntax.Walk(file, func(node syntax.Node) bool {
		if name, ok := node.(*syntax.Ident); ok {
			mentions[name.Name]++
		}
		return true
	})
	maps.DeleteFunc(unused, func(name, _ string) bool { return mentions[name] > 1 || slices.Contains(called, name) })
	return unused
}
