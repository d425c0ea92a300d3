package positionfile

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLinesGoOnAfterOneThatIsTooLong(t *testing.T) {
	longest := strings.Repeat("x", maxLine)
	lines := linesOf("\n{" + longest + "\n" + longest + "\n \n last ")
	if !lines.StartsJSON() {
		t.Error("want the long line to start JSON")
	}
	_, err := lines.Next()
	wantRefusal(t, "a long line", err, "line 2: the line is too long")
	if got, err := lines.Next(); got != longest || err != nil {
		t.Errorf("got %d bytes and error %v, want the longest line whole", len(got), err)
	}
	if got, err := lines.Next(); got != "last" || lines.Number() != 5 || err != nil {
		t.Errorf("got %q on line %d and error %v, want the last line as line 5", got, lines.Number(), err)
	}
	if _, err := lines.Next(); !errors.Is(err, io.EOF) {
		t.Errorf("got error %v, want the end", err)
	}
}

func TestLinesPassOnAFailedRead(t *testing.T) {
	broken := errors.New("broken")
	lines := NewLines(io.MultiReader(strings.NewReader("half a li"), iotest.ErrReader(broken)))
	if _, err := lines.Next(); !errors.Is(err, broken) {
		t.Errorf("got error %v, want %v", err, broken)
	}
}
