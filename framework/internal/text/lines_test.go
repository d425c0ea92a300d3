package text

import (
	"maps"
	"testing"
)

func TestLinesKeepTheirNumbers(t *testing.T) {
	got := maps.Collect(Lines("# head\none\n\n \t\n ; note\n\"# a, b\"\n two "))
	if want := map[int]string{2: "one", 7: " two "}; !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestUnquote(t *testing.T) {
	for value, want := range map[string]string{"\t\"a\"\t": "a", "'a'": "a", "“a”": "a", `"`: `"`, `"a'`: `"a'`, `""a""`: `"a"`} {
		if got := Unquote(value); got != want {
			t.Errorf("%s: got %s", value, got)
		}
	}
}

func TestSlug(t *testing.T) {
	for name, want := range map[string]string{"Must I guess?": "must-i-guess", " Board_Size ": "board-size", "Größe": "größe", "?": ""} {
		if got := Slug(name); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
