package positionfile

import (
	"slices"
	"testing"
)

func TestAPositionIsWrittenAsItIsRead(t *testing.T) {
	const want = "mines 2\n1.F\n..2\n"
	fromText, err := ReadText(linesOf("1 s f\n? . 2\n2 mines"))
	if err != nil || !slices.Equal(fromText.Flags, []int{2}) || fromText.Text() != want {
		t.Errorf("got %+v and error %v, want %q", fromText, err, want)
	}
	fromJSON, err := ReadJSON(linesOf(`{"mines":2,"rows":["1SF","?.2"]}`))
	if err != nil || fromJSON.Text() != want {
		t.Errorf("got %+v and error %v, want %q", fromJSON, err, want)
	}
}

func TestIsTextTellsAPositionFromALayout(t *testing.T) {
	for file, want := range map[string]bool{
		"mines 2\n1..":                  true,
		"1..\n2 Mines ; in all":         true,
		` {"mines":1,"rows":["1."]}`:    true,
		"mines;2;\n1;.;.":               true,
		"*..\n...":                      false,
		"# 10 mines\n; mines 10\n*..\n": false,
		"":                              false,
	} {
		if got := IsText(file); got != want {
			t.Errorf("%q: got %v, want %v", file, got, want)
		}
	}
}
