package main

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"gopkg.in/ini.v1"

	"example.com/gridgame/framework"
)

// labelSet holds the English of plain texts, by the id under which a translation is found.
type labelSet map[string]string

func (s labelSet) name(kind, english string) { s[kind+"."+slug(english)] = english }

func (s labelSet) readOptions(t *testing.T, files fs.FS) (defaults framework.Options) {
	defaults = framework.Options{}
	content, _ := fs.ReadFile(files, "preferences.ini") // A game may have none.
	file, err := ini.Load(content)
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range file.Sections()[1:] {
		s.name("section", section.Name())
		defaults[slug(section.Name())] = section.Keys()[0].Value()
		for _, key := range section.KeyStrings() {
			s.name("choice", key)
		}
	}
	return defaults
}

var scriptSays = regexp.MustCompile(`(?:refuse\(|advice\(|return |else )"(\w+ [^"]+)"`)

func labelsOf(t *testing.T, p framework.Plugin) labelSet {
	s := labelSet{"game.rules": p.Rules}
	for _, b := range p.Buttons {
		s.name("button", b.Label)
	}
	for _, verb := range p.Verbs {
		s["verb."+verb.Name], s["verb-name."+verb.Name] = verb.Help, verb.Name
		if verb.SwapMode != "" {
			s.name("button", verb.SwapMode)
			s.name("section", verb.SwapMode+" Button")
		}
		if verb.LeftClickSetting != "" {
			s.name("section", verb.LeftClickSetting)
		}
	}
	for _, o := range p.Options {
		s["option."+o.Name] = o.Help
	}
	for _, m := range p.Scoring.Metrics {
		s.name("stat", m.Name)
	}
	game, err := p.Deal(t.Context(), framework.Setup{Number: 1, Options: s.readOptions(t, p.Resources)})
	if err != nil {
		t.Fatal(err)
	}
	for _, stat := range game.Status() {
		s.name("stat", stat.Name)
	}
	script, _ := fs.ReadFile(p.Resources, "game.star")
	for _, said := range scriptSays.FindAllSubmatch(script, -1) {
		if string(said[1]) != string(framework.PlayingWon) {
			s.name("say", string(said[1]))
		}
	}
	pictures, _ := fs.ReadFile(p.Resources, "pictures.txt")
	for _, picture := range strings.Split(string(pictures), "\n\n")[1:] {
		title, _, _ := strings.Cut(picture, "\n")
		s.name("picture", title)
	}
	return s
}

// isUsual reports whether a label is one that the framework gives to puzzles, and finds by its English.
func isUsual(shared map[string]*i18n.Message, english string) bool {
	for id, m := range shared {
		if strings.HasPrefix(id, "usual.") && m.Other == english {
			return true
		}
	}
	return false
}

// labels returns those of a catalogue's game. The framework's may hold any game's, and has the settings'.
func (c catalogue) labels(t *testing.T) labelSet {
	all := labelSet{}
	if c.game == "" {
		all["state.no-possible-moves"] = "No possible moves" // Three games end so.
		all.readOptions(t, os.DirFS("../../framework/internal/keep/settings"))
	}
	for _, p := range framework.Plugins() {
		if c.game == "" || c.game == p.Name {
			maps.Copy(all, labelsOf(t, p))
		}
	}
	return all
}

func TestEveryLabelOfAGameIsInACatalogue(t *testing.T) {
	shared := catalogues[0].read(t, "en")
	if len(catalogues)-1 != len(framework.Plugins()) {
		t.Error("a game has no catalogue")
	}
	for _, c := range catalogues[1:] {
		own := c.read(t, "en")
		for id, english := range c.labels(t) {
			if m := cmp.Or(own[id], shared[id]); (m == nil || m.Other != english) && !isUsual(shared, english) {
				t.Errorf("%s lacks %s = %q", c.languages, id, english)
			}
		}
		for id := range own {
			if shared[id] != nil {
				t.Errorf("%s has %s, as the framework does: one file could not translate both", c.languages, id)
			}
		}
	}
}

// lacksAForm reports whether a counted message has not every plural form of its language.
func lacksAForm(code string, m *i18n.Message) bool {
	forms := map[string][]string{"zh": {m.Other}, "ru": {m.One, m.Few, m.Many, m.Other}}[code]
	if forms == nil {
		forms = []string{m.One, m.Other}
	}
	return slices.Contains(forms, "")
}

func TestEveryLanguageHasEveryMessageWithItsPlaceholders(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join("../..", catalogues[0].languages, "*.toml"))
	for _, file := range files {
		code := strings.TrimSuffix(filepath.Base(file), ".toml")
		t.Run(code, func(t *testing.T) {
			for _, c := range catalogues {
				c.compare(t, code)
			}
			catalogue{languages: "plugins/scripts/Sokoban/Languages"}.compare(t, code) // It is not built in.
		})
	}
}

func (c catalogue) compare(t *testing.T, code string) {
	english, translated := c.read(t, "en"), c.read(t, code)
	for id, original := range english {
		// A counted message may say its count or not, as its language likes.
		named := func(m *i18n.Message) []string {
			return slices.DeleteFunc(placeholders(m), func(name string) bool { return name == "Count" && original.One != "" })
		}
		switch m := translated[id]; {
		case m == nil || m.Other == "":
			t.Errorf("%s lacks %s", c.languages, id)
		case !slices.Equal(named(m), named(original)):
			t.Errorf("%s fills %s with %v, want %v", c.languages, id, named(m), named(original))
		case original.One != "" && lacksAForm(code, m):
			t.Errorf("%s lacks a plural form of %s", c.languages, id)
		}
	}
	for id := range translated {
		if english[id] == nil {
			t.Errorf("%s has %s, which nothing uses", c.languages, id)
		}
	}
}
