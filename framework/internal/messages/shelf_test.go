package messages

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"
	"unicode/utf8"
)

func TestTheLanguageFollowsTheSystemUnlessItIsChosen(t *testing.T) {
	files := fstest.MapFS{}
	for _, code := range []string{"pt", "pt-BR", "zh"} {
		files["Languages/"+code+".toml"] = &fstest.MapFile{}
	}
	for _, c := range []struct{ language, all, lang, choice, want string }{
		{lang: "pt_PT.UTF-8", want: "pt"}, {lang: "pt_BR.UTF-8@x", want: "pt-BR"}, {all: "zh_CN", lang: "pt_BR", want: "zh"}, {lang: "zh_TW"},
		{language: "xx:pt", lang: "zh_CN", want: "pt"}, {language: "en:pt", lang: "pt"}, {language: "pt", all: "C"}, {lang: "C.UTF-8"},
		{lang: "pt", choice: "zh-Hans", want: "zh"}, {lang: "pt", choice: "EN"}, {lang: "pt", choice: System, want: "pt"},
	} {
		for name, value := range map[string]string{"LANGUAGE": c.language, "LC_ALL": c.all, "LC_MESSAGES": "", "LANG": c.lang} {
			t.Setenv(name, value)
		}
		if got, err := NewShelf(Locales(), files, "", "").Choose(c.choice); got.code != c.want || err != nil {
			t.Errorf("%+v: got %q, %v", c, got.code, err)
		}
	}
	if _, err := NewShelf(nil, files, "", "").Choose("klingon"); err == nil || !strings.Contains(err.Error(), "pt, pt-BR") {
		t.Errorf("got %v", err)
	}
}

// tryFile returns Italian, from a file in a game's folder.
func tryFile(t *testing.T, game fs.FS, content string) Language {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"Languages/it.toml": {Data: []byte(content)}}); err != nil {
		t.Fatal(err)
	}
	l, err := NewShelf(nil, game, dir, "").Choose("it")
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestOneFileInTheResourceFolderTranslatesTheFrameworkAndTheGame(t *testing.T) {
	game := fstest.MapFS{"Languages/en.toml": {Data: []byte("a.ships = \"{{.Count}} ships\"\naction.quit = \"Surrender\"")}}
	l := tryFile(t, game, "\ufeff"+`a.ships = { one = "una nave", other = "{{.Count}} navi" }
action = { undo = "Annulla", quit = "Arrenditi" }
button.go = "Via"
format.decimal-mark = ","
save.done = "Salvato in {{.Archivio}}."`)
	for want, text := range map[string]Text{
		"una nave": NewCatalogue(game).Text("a.ships").Count(1), "Annulla": New("action.undo"), "Via": Label("button", "Go!"),
		"Redo": New("action.redo"), "Quit": New("action.quit"), "Saved the game to x.": New("save.done").With("File", "x"),
	} {
		if got := l.Say(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := l.Tenths(1500*time.Millisecond) + fmt.Sprint(l.Problems()); !strings.HasPrefix(got, "0:01,5") || !strings.Contains(got, "save.done has the placeholder Archivio") {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(tryFile(t, nil, "a = \"b\"\nc = ").Problems()); !strings.Contains(got, "it.toml") || !strings.Contains(got, "line 2") {
		t.Errorf("got %s", got)
	}
}

func TestAFileForEveryGameTranslatesOnlyWhatTheyShare(t *testing.T) {
	home := filepath.Dir(tryFile(t, nil, "game.rules = \"Apri tutto.\"\nbutton.restart = \"Ricomincia\"").shelf.folder.shownAs)
	l, _ := NewShelf(nil, nil, "", home).Choose("it")
	if got := l.Say(Plain("game.rules", "Slide.")) + l.Say(Label("button", "Restart")); got != "Slide.Ricomincia" {
		t.Errorf("got %s", got)
	}
}

func TestALanguageWithNoFontGivesWayToEnglish(t *testing.T) {
	chinese, _ := NewShelf(nil, nil, "", "").Choose("zh")
	l, err := chinese.Drawable(func(s string) bool { return s[0] < utf8.RuneSelf })
	if got := l.Word("action.undo") + ": " + l.Error(err); !strings.HasPrefix(got, "Undo: this system has no font for ") || !strings.Contains(got, "Chinese") {
		t.Errorf("got %s", got)
	}
}
