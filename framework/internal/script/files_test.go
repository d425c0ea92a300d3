package script

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	starlarkjson "go.starlark.net/lib/json"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/script/interpreter"
	"example.com/gridgame/framework/internal/testgame"
)

// folderOf returns bubbles with some lines after it, beside files that are each a name and a text.
func folderOf(more string, others ...string) Source {
	folder := fstest.MapFS{"game.star": {Data: []byte(bubbles + more)}}
	for i := 0; i < len(others); i += 2 {
		folder[others[i]] = &fstest.MapFile{Data: []byte(others[i+1])}
	}
	return Source{Name: "Pop", Files: folder}
}

func mustLoad(t *testing.T, from Source) framework.Plugin {
	t.Helper()
	p, err := Load(from)
	testgame.Must(t, err)
	return p
}

func TestAScriptLoadsAndReadsTheFilesOfItsFolder(t *testing.T) {
	var printed strings.Builder
	from := folderOf(`load("a.star", "A")`+"\n"+`load("./Lib/b.star", "score")`+"\n"+`rules = A + read("data\\WORDS.txt")`,
		"a.star", `load("lib/b.star", "B")`+"\nA = B + 'a '",
		"lib/b.star", "print('once')\nB = 'b '\ndef score(g): return len(read('late.txt'))",
		"Data/words.txt", "\uFEFFone\r\ntwo", "late.txt", "seven!!")
	from.Printed = &printed
	p := mustLoad(t, from)
	game, err := p.Deal(t.Context(), framework.Setup{Number: 1})
	testgame.Must(t, err)
	if p.Rules != "b a one\ntwo" || game.Score() != 7 || printed.String() != "once\n" {
		t.Errorf("the rules are %q and the score %d, and it printed %q", p.Rules, game.Score(), &printed)
	}
}

func TestEveryFileCountsInTheDigest(t *testing.T) {
	const more = "load('a.star', 'A')\nW = read('w.txt')\ndef score(g): return len(read('late.txt'))"
	digest := func(a, w, late, other string) string {
		return mustLoad(t, folderOf(more, "a.star", a, "w.txt", w, "late.txt", late, "other.txt", other)).Revision
	}
	usual := digest("A = 1", "w\n", "x", "")
	for _, changed := range []string{digest("A = 2", "w\n", "x", ""), digest("A = 1", "v\n", "x", ""), digest("A = 1", "w\n", "y", "")} {
		if changed == usual {
			t.Error("a changed file left the digest as it was")
		}
	}
	if digest("A = 1", "w\r\n", "x", "unread") != usual {
		t.Error("line endings, or a file that nothing reads, changed the digest")
	}
}

func TestAScriptOfOneFileKeepsItsDigestAndItsOwnNames(t *testing.T) {
	const more = "def read(text): return text\nmath, json, level, levels = 1, 2, 3, ['a', 'b']\nrules = read('w.txt')\n"
	p := mustLoad(t, folderOf(more, "w.txt", "a file"))
	if p.Revision != record.Digest([]byte(bubbles+more)) || p.Rules != "w.txt" || p.LastBoard() != 5000 {
		t.Errorf("the digest is %s and the rules are %q, with %d boards", p.Revision, p.Rules, p.LastBoard())
	}
}

func TestNoFileOutsideTheFolderIsReached(t *testing.T) {
	around := t.TempDir()
	secret := testgame.WriteFile(t, around, "secret.star", "S = 1")
	folder := filepath.Join(around, "Pop")
	testgame.Must(t, os.Mkdir(folder, 0o700))
	testgame.WriteFile(t, folder, "own.star", "S = 1")
	for link, target := range map[string]string{"out.star": "../secret.star", "absolute.star": secret, "up": "..", "in.star": "own.star"} {
		if err := os.Symlink(target, filepath.Join(folder, link)); err != nil {
			t.Skip("this system makes no links:", err)
		}
	}
	try := func(statement, name string) error {
		testgame.WriteFile(t, folder, "game.star", bubbles+fmt.Sprintf(statement, name))
		_, err := Load(Source{Name: "Pop", Files: resources.Folder(folder)})
		return err
	}
	for _, statement := range []string{"load(%q, 'S')", "S = read(%q)"} {
		for _, name := range []string{"../secret.star", `..\secret.star`, "a/../../secret.star", secret, "out.star", "OUT.star", "absolute.star", "up/secret.star", "C:secret.star"} {
			testgame.WantError(t, try(statement, name), "outside the game's folder", "game.star:13")
		}
		testgame.Must(t, try(statement, "in.star"))
	}
}

func TestAFileThatCannotBeUsedSaysWhy(t *testing.T) {
	large := strings.Repeat("#", 900_000)
	for want, from := range map[string]Source{
		"in a circle":            folderOf("load('a.star', 'A')", "a.star", "load('b.star', 'B')\nA = 1", "b.star", "load('A.star', 'A')\nB = 1"),
		`"game.star": the files`: folderOf("load('game.star', 'deal')"),
		"Pop/a.star:2":           folderOf("load('a.star', 'A')", "a.star", "\nA = 1 // 0"),
		"Pop/a.star:3":           folderOf("load('a.star', 'A')", "a.star", "\n\nA = = 1"),
		"name B not found":       folderOf("load('a.star', 'B')", "a.star", "A = 1"),
		"line 2: the text is no": folderOf("read('w.txt')", "w.txt", "one\nt\xe9"),
		"not a plain file":       folderOf("read('data')", "data/w.txt", ""),
		"at most 16 MB":          folderOf("read('w.txt')", "w.txt", strings.Repeat("x", 16<<20+1)),
		"16 MB together":         folderOf("read('v.txt') + read('w.txt')", "v.txt", "v", "w.txt", strings.Repeat("x", 16<<20)),
		"2 MB in all":            folderOf("load('a.star', 'A')\nload('b.star', 'A')\nload('c.star', 'A')", "a.star", "A=1"+large, "b.star", "A=1"+large, "c.star", "A=1"+large),
	} {
		_, err := Load(from)
		testgame.WantError(t, err, want)
	}
	p := mustLoad(t, folderOf("def deal(setup): return [read('%d.txt' % setup.number)]", "1.txt", ""))
	_, err := p.Deal(t.Context(), framework.Setup{Number: 1})
	testgame.WantError(t, err, "only while the script loads", "game.star:13")
}

func TestJSONAndMathGiveWhatTheLibraryDoes(t *testing.T) {
	for _, expression := range []string{
		`json.decode('{"b": [1, -2.5, 1e3, true, null, {}, []], "a": "é\\u00e9\\n", "b2": 123456789012345678901234567890}')`,
		`json.decode(" 7 ")`, `json.decode("[1,", default = "broken")`, `json.decode("1 2", None)`,
		`json.encode({"b": (1, 2.0, None), "a": "<é>", "c": range(2)})`,
		`json.encode_indent({"a": [1, {}]}, indent = "  ", prefix = ">")`, `json.indent('[1,"\\",["]')`,
	} {
		want, err := starlark.EvalOptions(new(syntax.FileOptions), new(starlark.Thread), "", expression, starlark.StringDict{"json": starlarkjson.Module})
		testgame.Must(t, err)
		if got := mustLoad(t, folderOf("rules = repr("+expression+")")).Rules; got != want.String() {
			t.Errorf("%s is %s, want %s", expression, got, want)
		}
	}
	if got := mustLoad(t, folderOf("rules = json.encode(record(a = math.floor(math.pi * math.sqrt(4))))")).Rules; got != `{"a":6}` {
		t.Errorf("got %s", got)
	}
	_, err := loadWithin(interpreter.Usual(), `json.decode('[1,\n2,\n]')`)
	testgame.WantError(t, err, "json.decode: line 3")
}

func TestAMissingFileNamesOneThatMayHaveBeenMeant(t *testing.T) {
	for more, want := range map[string]string{
		`load("marks", "A")`:       `no such file: did you mean "marks.star"?`,
		`load("makrs.star", "A")`:  `no such file: did you mean "marks.star"?`,
		`read("levels.txt")`:       `no such file: did you mean "levels.txt.txt"?`,
		`read("data/word.txt")`:    `no such file: did you mean "Data/Words.txt"?`,
		`read("scores.txt")`:       "no such file (",
		`read("nowhere/marks.py")`: "no such file (",
	} {
		_, err := Load(folderOf(more, "marks.star", "A = 1", "levels.txt.txt", "", "Data/Words.txt", ""))
		testgame.WantError(t, err, want)
	}
}
