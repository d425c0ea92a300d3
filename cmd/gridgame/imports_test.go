package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "example.com/gridgame/"

// under reports whether a package is one of some folders, or inside one.
func under(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(f string) bool { return pkg == f || strings.HasPrefix(pkg, f+"/") })
}

// brokenRule returns the rule that an import breaks, or "". The importer is named
// by its folder.
func brokenRule(from, imported string) string {
	const mines = "plugins/mines/internal/"
	to, ours := strings.CutPrefix(imported, module)
	domain, _, _ := strings.Cut(imported, "/")
	// These carry something from the framework to a plugin, inside a context.
	carriers := []string{"framework/internal/play/progress", "framework/internal/messages/plain"}
	standard := !strings.Contains(domain, ".")
	switch {
	case standard:
	case from == "framework" && !under(to, carriers...), under(from, carriers...):
		return "the contract uses only the standard library"
	case strings.Contains(imported, "fyne") && !ours && !under(from, "framework/internal/gui") && !isSVGReader(imported):
		return "only the window imports Fyne"
	case !ours:
	case under(from, "framework") && !under(to, "framework"):
		return "the framework knows no plugin"
	case under(from, "plugins") && under(to, "framework") && to != "framework" && to != "framework/words":
		return "a plugin imports only the contract"
	case under(from, "plugins") && under(to, "plugins") && strings.Split(from, "/")[1] != strings.Split(to, "/")[1]:
		return "a plugin knows no other"
	case under(from, mines+"core") && to != mines+"grid", under(from, mines+"grid"):
		return "the rules of Mines know no framework and no solver"
	case under(from, mines+"solver", mines+"guess", mines+"explain") &&
		!under(to, mines+"grid", mines+"solver", mines+"guess"):
		return "the solver sees only what the player sees"
	case under(from, mines+"noguess") && !under(to, mines+"grid", mines+"core"):
		return "the generator's rules are frozen apart from the solver's"
	}
	return ""
}

// isSVGReader tells the one module of Fyne's makers that is no part of the toolkit.
func isSVGReader(imported string) bool { return under(imported, "github.com/fyne-io/oksvg") }

// The files are read whatever their build tags, so the window is checked without cgo.
func TestTheLayersStayApart(t *testing.T) {
	root, checked := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		for _, imported := range importsOf(t, root, name) {
			if rule := brokenRule(path.Dir(name), imported); rule != "" {
				t.Errorf("%s imports %s, but %s", name, imported, rule)
			}
			checked++
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}

func importsOf(t *testing.T, root fs.FS, name string) (imports []string) {
	source, err := fs.ReadFile(root, name)
	if err != nil {
		t.Fatal(err)
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range file.Imports {
		imported, err := strconv.Unquote(spec.Path.Value)
		if err != nil {
			t.Fatal(err)
		}
		imports = append(imports, imported)
	}
	return imports
}

func TestEachRuleCatchesItsBreach(t *testing.T) {
	const mines = "plugins/mines/internal/"
	for _, breach := range [][2]string{
		{"framework", "golang.org/x/text"},
		{"framework", module + "framework/internal/text"},
		{"framework/loader", "fyne.io/fyne/v2/app"},
		{"framework/internal/play/session", module + "plugins/mines"},
		{"framework/loader", module + "Mines"},
		{"plugins/hangman", module + "framework/loader"},
		{"plugins/hangman", module + "plugins/mines"},
		{mines + "core", module + "framework"},
		{mines + "solver", module + mines + "core"},
		{mines + "explain", module + mines + "core"},
		{mines + "noguess", module + mines + "solver"},
	} {
		if brokenRule(breach[0], breach[1]) == "" {
			t.Errorf("%s may import %s", breach[0], breach[1])
		}
	}
}
