package messages

import (
	"errors"
	"io/fs"
	"testing"
	"testing/fstest"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages/plain"
)

func TestATextIsFilledAndTakesItsPluralForm(t *testing.T) {
	c := NewCatalogue(fstest.MapFS{"Languages/en.toml": {Data: []byte(`[a]
ships = { one = "a ship for {{.Name}}", other = "{{.Count}} ships for {{.Name}}" }
why = "no: {{.Cause}}"`)}})
	for want, text := range map[string]Text{
		"a ship for {{.Count}}":      c.Text("a.ships").Count(1).With("Name", "{{.Count}}"),
		`0 ships for "\x1b"`:         c.Text("a.ships").Count(0).Quote("Name", "\x1b"),
		"no: line 3: a ship for Ada": c.Text("a.why").Because(Refuse(3, c.Text("a.ships").Count(1).With("Name", "Ada"))),
		"a.absent":                   c.Text("a.absent"),
		"Go!":                        Label("button", "Go!"),
	} {
		if got := text.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATextWrapsItsCauseAndARefusalIsAnInputError(t *testing.T) {
	err := error(New("file.fault").With("File", "a").Because(Refuse(2, fs.ErrClosed)))
	if input, ok := errors.AsType[*framework.InputError](err); !ok || input.Line != 2 || !errors.Is(err, New("file.fault")) {
		t.Errorf("got %v", err)
	}
}

func TestTheContractsEnglishIsTheCatalogues(t *testing.T) {
	for _, s := range []plain.Sentence{
		plain.AskNumber(9), plain.NoSuchGame("x", 9), plain.Between(1, 2), plain.Version("Nim", "1"), plain.NumberedBoard(1, 9),
		plain.LoadedBoard(), plain.NoBoard(),
	} {
		if got := s.In(With(t.Context(), Language{})); got != s.English {
			t.Errorf("%s is %q, and in the contract %q", s.ID, got, s.English)
		}
	}
}
