package main

import (
	"go/ast"
	"path"
	"strings"
	"testing"
)

const module = "example.com/gridgame/"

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
	case skipsALayer(from, to):
		return "each layer knows only those below it"
	case under(from, "framework") && !under(to, "framework"):
		return "the framework knows no plugin"
	case under(from, "plugins") && under(to, "framework") && to != "framework" && !under(to, "framework/words", "framework/script", "framework/deduce"):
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

func TestTheLayersStayApart(t *testing.T) {
	inspect(t, func(file string, node ast.Node) {
		if spec, ok := node.(*ast.ImportSpec); ok {
			imported, _ := literal(spec.Path)
			if rule := brokenRule(path.Dir(file), imported); rule != "" {
				t.Errorf("%s imports %s, but %s", file, imported, rule)
			}
		}
	})
}

// layers says which of the framework's layers each may import, beside itself and those
// that all may.
var layers = map[string][]string{
	"text":      nil,
	"messages":  {"play/progress"},
	"play":      nil,
	"vet":       {"play", "keep", "look"},
	"script":    {"play", "keep", "vet"},
	"keep":      {"play"},
	"look":      {"play/scene", "play/geometry", "keep/resources", "keep/store"},
	"control":   {"play", "keep"},
	"gui":       {"control", "look", "play/view", "play/scene", "play/action", "play/input", "play/geometry"},
	"consoleui": {"control", "look", "play/view", "play/scene", "play/action", "play/input", "play/move", "play/geometry", "keep/store", "keep/scores", "keep/record"},
}

// skipsALayer reports whether one of the framework's internal packages may not import another.
func skipsALayer(from, to string) bool {
	const internal = "framework/internal/"
	layer, _, _ := strings.Cut(strings.TrimPrefix(from, internal), "/")
	below, known := layers[layer]
	to, isInternal := strings.CutPrefix(to, internal)
	return known && isInternal && !under(to, append(below, layer, "messages", "text")...)
}

func TestEachRuleCatchesItsBreach(t *testing.T) {
	const mines = "plugins/mines/internal/"
	for _, breach := range [][2]string{
		{"framework", "golang.org/x/text"},
		{"framework", module + "framework/internal/text"},
		{"framework/internal/play/session", module + "framework/internal/keep/store"},
		{"framework/internal/gui", module + "framework/internal/play/session"},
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
