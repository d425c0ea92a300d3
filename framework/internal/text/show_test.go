package text

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework/internal/testgame"
)

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Printable("a\x1b[2J\t\u009b\u202e\xff李🙂"), `a\x1b[2J\t\u009b\u202e` + "\uFFFD李🙂"},
		{PrintableLines("a\r\nb"), "a\\r\nb"},
		{Quote(strings.Repeat("é", 40)), `"` + strings.Repeat("é", 40) + `"`},
		{Quote(strings.Repeat("é", 41)), `"` + strings.Repeat("é", 40) + `…"`},
		{Sentence("it is over", "."), "It is over."},
		{Sentence("game.txt: go on?", "."), "game.txt: go on?"},
		{Clock(67 * time.Second), "1:07"},
		{Clock(2*time.Hour + 67*time.Second), "2:01:07"},
		{Tenths(59999 * time.Millisecond), "0:59.9"},
		{FirstSentence("Dig. Then flag.\nMore."), "Dig."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestJSONIsOneSafeLineThatMeansTheSame(t *testing.T) {
	const name = "<a>\n\x1b\x7f\u009b\u202e🙂"
	var out strings.Builder
	testgame.Must(t, WriteJSON(&out, name))
	var back string
	testgame.Must(t, json.Unmarshal([]byte(out.String()), &back))
	if line, ends := strings.CutSuffix(out.String(), "\n"); back != name || !ends || strings.ContainsFunc(line, steers) {
		t.Errorf("got %q", out.String())
	}
}
