package script

import (
	"slices"

	"go.starlark.net/syntax"
)

// called are the functions that the framework calls. A script must have the first five.
var called = []string{
	"deal", "size", "cell", "play", "state", "status", "score", "speak", "headers", "reach", "typed", "starts", "spares", "summary", "judge", "compare", "check",
}

// unusedIn returns the place of each name that a file defines at its top and never mentions again.
func unusedIn(file *syntax.File) map[string]string {
	mentions, unused := map[string]int{}, map[string]string{}
	syntax.Walk(file, func(node syntax.Node) bool {
		if name, ok := node.(*syntax.Ident); ok {
			mentions[name.Name]++
		}
		return true
	})
	for _, statement := range file.Stmts {
		var name *syntax.Ident
		switch statement := statement.(type) {
		case *syntax.DefStmt:
			name = statement.Name
		case *syntax.AssignStmt:
			name, _ = statement.LHS.(*syntax.Ident)
		}
		if name != nil && mentions[name.Name] == 1 && !slices.Contains(called, name.Name) {
			unused[name.Name] = placeOf(name.NamePos)
		}
	}
	return unused
}
