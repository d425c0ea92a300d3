package options

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/testgame"
	"example.com/gridgame/framework/internal/text"
)

// load reads a folder whose preferences.ini holds the given text.
func load(t testing.TB, preferences string) (Catalog, resources.Folder, []error) {
	dir := t.TempDir()
	testgame.WriteFile(t, dir, "Preferences.INI", preferences)
	c, problems := Load(testgame.Plugin(testgame.Config{}), resources.Folder(dir))
	return c, resources.Folder(dir), problems
}

func listing(c Catalog) string {
	var parts []string
	for _, o := range c.Options {
		parts = append(parts, fmt.Sprint(o.Name, o.Choices))
	}
	return strings.Join(parts, " ")
}

const builtinRest = " start[{fixed 0} {anywhere 1}] paint[{red r} {blue b}]"

func TestSectionsReplaceOrJoinTheBuiltInOnes(t *testing.T) {
	c, _, problems := load(t, "[Sound Level]\nloud = 9\n[Length]\nhuge = 99\n[Start]\n")
	if got := listing(c); got != "length[{huge 99}]"+builtinRest+" sound-level[{loud 9}]" || problems != nil {
		t.Errorf("got %s, %v", got, problems)
	}
}

func TestAFolderWithoutTheFileHasTheBuiltInOptions(t *testing.T) {
	p := testgame.Plugin(testgame.Config{})
	c, problems := Load(p, resources.Folder(filepath.Join(t.TempDir(), "none")))
	defaults, _ := Defaults(p)
	if !maps.Equal(c.Defaults(), testgame.Defaults()) || !maps.Equal(defaults, testgame.Defaults()) || problems != nil {
		t.Errorf("got %v and %v, %v", c.Defaults(), defaults, problems)
	}
}

func TestOneBadLineCostsOnlyItself(t *testing.T) {
	for line, reason := range map[string]string{
		"b = twelve":                      `b = "twelve": want a number from 2 to 1000`,
		"A = 6":                           `it is already "5", which stands`,
		"just words":                      "want a [Section], a key = value",
		"= 6":                             "want a [Section], a key = value",
		"'' = 6":                          "want a name",
		"b = `6":                          "want a [Section], a key = value",
		`b = 6\`:                          "want a number",
		"b = %(a)s":                       "want a number",
		"\x1b[2J = x":                     `\x1b[2J = "x"`,
		strings.Repeat("b", 20000) + "=6": "the line is too long",
	} {
		c, _, problems := load(t, "[Length]\na = 5\n"+line+"\nc = 7\n")
		if got := listing(c); got != "length[{a 5} {c 7}]"+builtinRest || len(problems) != 1 {
			t.Fatalf("%.20q: got %s, %v", line, got, problems)
		}
		testgame.WantError(t, problems[0], "Preferences.INI, line 3", reason)
	}
}

func TestKeysUnderABadHeadingJoinNoOtherSection(t *testing.T) {
	for heading, reason := range map[string]string{"[Other": "want a [Section]", "[]": "want a [Section]", "[Game]": "cannot become a flag"} {
		c, _, problems := load(t, "[Length]\na = 5\n"+heading+"\nb = 6\n[length]\nc = 7\n")
		if got := listing(c); got != "length[{a 5} {c 7}]"+builtinRest || len(problems) != 1 {
			t.Fatalf("%s: got %s, %v", heading, got, problems)
		}
		testgame.WantError(t, problems[0], "line 3", reason)
	}
}

func TestLimits(t *testing.T) {
	var sections, keys string
	for i := range 300 {
		sections += fmt.Sprintf("[S%d]\na = 1\n", i)
		keys += fmt.Sprintf("k%d = 5\n", i)
	}
	for file, reason := range map[string]string{
		sections:                        "line 101: there are too many sections: want at most 50",
		"[Length]\n" + keys:             "want at most 200 choices",
		strings.Repeat("\n", maxFile+1): "want at most 1 MB",
		"a = 1\n":                       "is in no section",
	} {
		_, _, problems := load(t, file)
		testgame.WantError(t, errors.Join(problems...), reason)
	}
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{"[Length]\na = 5 ; b\n", "[Paint]\n\"a=b\": `#f00`\n[ x ] ;]\n-=\"\"\"a\n", "[DEFAULT]\n1 = 2\n2 = 1"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		c, _ := builtin(testgame.Plugin(testgame.Config{}))
		for _, problem := range c.read("file", file) {
			if problem.Error() != text.Printable(problem.Error()) {
				t.Fatalf("%q is not safe to show", problem)
			}
		}
		for _, o := range c.Options {
			for _, choice := range o.Choices {
				_, typed, err := readEntry(entry(o, choice.Value))
				if got, _ := o.Resolve(typed); got != choice.Value {
					t.Fatalf("%s: %q is remembered as %q, %v", o.Name, choice, got, err)
				}
			}
		}
	})
}
