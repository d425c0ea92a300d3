package framework_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// What is exported is promised. A line of testdata/api.txt may never change or go,
// and a new one is a new promise.
func TestExportedNamesAreThePromisedOnes(t *testing.T) {
	file, err := os.ReadFile(filepath.Join("testdata", "api.txt"))
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.Split(strings.TrimSpace(string(file)), "\n")
	exported := slices.Concat(exportsOf(t, "."), exportsOf(t, "loader"), exportsOf(t, "plugintest"), exportsOf(t, "words"), exportsOf(t, "script"))
	for _, line := range promised {
		if !slices.Contains(exported, line) {
			t.Errorf("broken promise: %s", line)
		}
	}
	for _, line := range exported {
		if !slices.Contains(promised, line) {
			t.Errorf("not promised: %s", line)
		}
	}
}

func exportsOf(t *testing.T, dir string) (lines []string) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(path, "_test.go") || !ast.FileExports(file) {
			continue
		}
		ast.Inspect(file, func(node ast.Node) bool {
			for _, line := range declared(node) {
				lines = append(lines, file.Name.Name+"."+line)
			}
			_, isFunc := node.(*ast.FuncDecl)
			return !isFunc
		})
	}
	return lines
}

// declared returns a line for each name that a node declares. A struct has one for
// each field, as it may gain more, and an interface only one, as it may not.
func declared(node ast.Node) (lines []string) {
	switch d := node.(type) {
	case *ast.FuncDecl:
		name := d.Name.Name
		if d.Recv != nil {
			receiver := strings.TrimPrefix(types.ExprString(d.Recv.List[0].Type), "*")
			name = receiver + "." + name
			if !token.IsExported(receiver) {
				return nil
			}
		}
		return []string{name + " " + types.ExprString(d.Type)}
	case *ast.ValueSpec:
		for _, name := range d.Names {
			lines = append(lines, name.Name)
		}
	case *ast.TypeSpec:
		fields, isStruct := d.Type.(*ast.StructType)
		if !isStruct {
			return []string{d.Name.Name + " " + types.ExprString(d.Type)}
		}
		lines = []string{d.Name.Name + " struct"}
		for _, field := range fields.Fields.List {
			for _, name := range field.Names {
				lines = append(lines, d.Name.Name+"."+name.Name+" "+types.ExprString(field.Type))
			}
		}
	}
	return lines
}
