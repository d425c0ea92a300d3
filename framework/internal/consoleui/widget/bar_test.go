package widget

import "testing"

func TestABarShowsWhatFitsAndOnlyThatCanBeClicked(t *testing.T) {
	bar := Bar{Items: []string{Theme{}.Button("Öl", 'ö', false), "b", "too long"}, Width: 11}
	wantLines(t, []string{bar.Draw()}, "  [Öl]  b")
	under := ""
	for x := range bar.Width {
		if i, ok := bar.At(x); ok {
			under += string(rune('0' + i))
		} else {
			under += "."
		}
	}
	if want := "..0000..1.."; under != want {
		t.Errorf("the columns hold %s, want %s", under, want)
	}
}
