package main

import (
	"cmp"
	"go/ast"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// catalogue is a Languages folder, and the code that names its messages.
type catalogue struct{ game, languages, code string }

// The first is the framework's.
var catalogues = []catalogue{
	{"", "framework/internal/messages/Languages", "framework"},
	{"Mines", "Mines/Languages", "plugins/mines"},
	{"Collapse", "plugins/collapse/resources/Languages", "plugins/collapse"},
	{"Jewels", "plugins/jewels/resources/Languages", "plugins/jewels"},
	{"Hangman", "plugins/hangman/Languages", "plugins/hangman"},
	{"2048", "plugins/scripts/2048/Languages", "plugins/scripts/2048"},
	{"Nonogram", "plugins/scripts/Nonogram/Languages", "plugins/scripts/Nonogram"},
	{"Calcudoku", "plugins/scripts/Calcudoku/Languages", "plugins/scripts/Calcudoku"},
	{"LightUp", "plugins/scripts/LightUp/Languages", "plugins/scripts/LightUp"},
	{"Loop", "plugins/scripts/Loop/Languages", "plugins/scripts/Loop"},
	{"Queens", "plugins/scripts/Queens/Languages", "plugins/scripts/Queens"},
	{"Towers", "plugins/scripts/Towers/Languages", "plugins/scripts/Towers"},
	{"Sudoku", "plugins/scripts/Sudoku/Languages", "plugins/scripts/Sudoku"},
}

// read returns the messages of one language, by id.
func (c catalogue) read(t *testing.T, code string) map[string]*i18n.Message {
	path := filepath.Join("../..", c.languages, code+".toml")
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := i18n.ParseMessageFileBytes(file, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		t.Fatal(path, err)
	}
	messages := map[string]*i18n.Message{}
	for _, m := range parsed.Messages {
		messages[m.ID] = m
	}
	return messages
}

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// placeholders returns those of all of a message's forms, in order.
func placeholders(m *i18n.Message) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(m.Zero+m.One+m.Two+m.Few+m.Many+m.Other, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// use is a place in the code that names a message.
type use struct {
	file, id string
	// fills are the placeholders that it fills on the spot.
	fills []string
}

// useAt returns the use that ends in a call, such as messages.New("a.b").Int("N", 1).
func useAt(call *ast.CallExpr) (u use, ok bool) {
	name, first := "", ""
	selector, _ := call.Fun.(*ast.SelectorExpr)
	if selector != nil {
		name = selector.Sel.Name
	} else if function, isName := call.Fun.(*ast.Ident); isName {
		name = function.Name
	}
	if len(call.Args) > 0 {
		first, _ = literal(call.Args[0])
	}
	switch name {
	case "New", "Text", "Word", "sentence":
		u.id = first
		if name == "sentence" && len(call.Args) > 1 {
			english, _ := literal(call.Args[1])
			u.fills = placeholders(&i18n.Message{Other: english})
		}
		return u, regexp.MustCompile(`^[a-z-]+\.[a-z\d-]+$`).MatchString(first)
	case "With", "Int", "Decimal", "Quote", "Part", "Count", "Because":
		if selector == nil {
			return u, false
		}
		if inner, isCall := selector.X.(*ast.CallExpr); isCall {
			u, ok = useAt(inner)
			u.fills = append(u.fills, cmp.Or(map[string]string{"Count": "Count", "Because": "Cause"}[name], first))
		}
	}
	return u, ok
}

// uses returns the places that name a message by its id, and every string in the code.
func (c catalogue) uses(t *testing.T) (uses []use, strings map[string]bool) {
	strings, chained := map[string]bool{}, map[token.Pos]string{}
	inspect(t, func(file string, node ast.Node) {
		if s, ok := literal(node); ok {
			strings[s] = true
		}
		// Each link of a chain begins where the whole does, and comes after it.
		if call, ok := node.(*ast.CallExpr); ok && chained[call.Pos()] != file {
			if u, ok := useAt(call); ok {
				u.file, chained[call.Pos()] = file, file
				uses = append(uses, u)
			}
		}
	}, c.code)
	return uses, strings
}

var word = regexp.MustCompile(`[\pL\d]+`)

func slug(s string) string { return strings.Join(word.FindAllString(strings.ToLower(s), -1), "-") }

// derived reports whether an id follows from a string in the code, as those of labels do.
func derived(id string, spelled map[string]bool) bool {
	kind, name, _ := strings.Cut(id, ".")
	switch kind {
	case "spelled":
		return true
	case "pattern", "lesson", "task-1", "task-2", "drill", "action", "help", "menu", "key", "metric", "button", "stat", "verdict", "group", "setting", "variant", "state":
		for s := range spelled {
			if slug(s) == name || kind == "setting" && slug(s)+"-button" == name || kind == "key" && slices.Contains(strings.Split(slug(s), "-"), name) {
				return true
			}
		}
	}
	return false
}

// scripts returns the text of all the scripts of a catalogue's game, less their tests.
func (c catalogue) scripts(t *testing.T) (all string) {
	names, _ := filepath.Glob(filepath.Join("../..", c.code, "*.star"))
	for _, name := range names {
		script, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if filepath.Base(name) != "test.star" {
			all += string(script)
		}
	}
	return all
}

// rewordsTheCoach reports whether a puzzle's message takes the place of one of the framework's, and has
// only placeholders that are filled there.
func rewordsTheCoach(t *testing.T, id string, own *i18n.Message) bool {
	name, isHint := strings.CutPrefix(id, "hint.")
	if !isHint {
		return false
	}
	shared := catalogues[0].read(t, "en")
	usual := cmp.Or(shared["proof."+name], shared["proof."+name[:max(strings.LastIndex(name, "-"), 0)]])
	return usual != nil && !slices.ContainsFunc(placeholders(own), func(used string) bool {
		return !slices.Contains(append(placeholders(usual), "At", "Extent", "Clue", "Count"), used)
	})
}

func TestNoMessageIsMissingOrUnusedOrHasAWrongPlaceholder(t *testing.T) {
	for _, c := range catalogues {
		english := c.read(t, "en")
		uses, spelled := c.uses(t)
		labels, scripts := c.labels(t), c.scripts(t)
		for _, u := range uses {
			if english[u.id] == nil {
				t.Errorf("%s names %s, which %s lacks", u.file, u.id, c.languages)
				continue
			}
			// A sentinel error is filled where it is returned.
			for _, name := range placeholders(english[u.id]) {
				if !slices.Contains(u.fills, name) && u.id != "file.newer" {
					t.Errorf("%s leaves %s of %s unfilled", u.file, name, u.id)
				}
			}
		}
		for id := range english {
			if !slices.ContainsFunc(uses, func(u use) bool { return u.id == id }) && !derived(id, spelled) && labels[id] == "" &&
				(!strings.HasPrefix(id, "usual.") || !spelled[english[id].Other]) && !strings.Contains(scripts, `words("`+id+`"`) && !rewordsTheCoach(t, id, english[id]) {
				t.Errorf("%s has %s, which nothing uses", c.languages, id)
			}
		}
	}
}
