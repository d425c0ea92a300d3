package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// source is the program's own Go files, tests apart, by their paths from the project's root.
// They are read whatever their build tags, so the window is checked without cgo.
var source = sync.OnceValues(func() (map[string]*ast.File, error) {
	root, files := os.DirFS("../.."), map[string]*ast.File{}
	return files, fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		content, err := fs.ReadFile(root, name)
		if err == nil {
			files[name], err = parser.ParseFile(token.NewFileSet(), name, content, 0)
		}
		return err
	})
})

// inspect visits every node of the source in some folders, or of all for none.
func inspect(t *testing.T, visit func(file string, node ast.Node), folders ...string) {
	t.Helper()
	files, err := source()
	if err != nil || len(files) == 0 {
		t.Fatalf("read %d files: %v", len(files), err)
	}
	for name, file := range files {
		if len(folders) == 0 || under(name, folders...) {
			ast.Inspect(file, func(node ast.Node) bool { visit(name, node); return true })
		}
	}
}

// under reports whether a path is one of some folders, or inside one.
func under(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(f string) bool { return name == f || strings.HasPrefix(name, f+"/") })
}

// literal returns the string that a node spells, or false.
func literal(node ast.Node) (string, bool) {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		s, err := strconv.Unquote(lit.Value)
		return s, err == nil
	}
	return "", false
}

// An if tests. A call that changes something stands on a line of its own.
func TestNoHeaderHidesASideEffect(t *testing.T) {
	inspect(t, func(file string, node ast.Node) {
		var header ast.Stmt
		switch statement := node.(type) {
		case *ast.IfStmt:
			header = statement.Init
		case *ast.SwitchStmt:
			header = statement.Init
		}
		if declaration, ok := header.(*ast.AssignStmt); header != nil && (!ok || declaration.Tok != token.DEFINE) {
			t.Errorf("%s has a header that declares nothing, at byte %d", file, header.Pos())
		}
	})
}
