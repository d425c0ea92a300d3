package mines

import (
	"errors"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

func TestBothFormatsHoldTheSameBoard(t *testing.T) {
	const board = "*...\n....\n...*\n"
	files := map[string]string{".txt": board, ".mbf": "\x04\x03\x00\x02" + "\x00\x00" + "\x03\x02"}
	formats := plugin().BoardFormats
	if len(formats) != len(files) {
		t.Fatalf("there are %d formats", len(formats))
	}
	for _, f := range formats {
		want := files[f.Extension]
		if file, err := f.Write(twoCorners(t)); err != nil || string(file) != want {
			t.Errorf("%s writes %q, %v, want %q", f.Extension, file, err, want)
		}
		if got, err := f.Read([]byte(want)); err != nil || got != board || f.Binary != (f.Extension == ".mbf") {
			t.Errorf("%s reads %q, %v, with Binary %t", f.Extension, got, err, f.Binary)
		}
	}
}

func TestAFileThatIsNoBoardIsRefusedAsInput(t *testing.T) {
	for _, f := range plugin().BoardFormats {
		_, err := f.Read([]byte("Dear diary"))
		if _, ok := errors.AsType[*framework.InputError](err); !ok {
			t.Errorf("%s gives %#v", f.Extension, err)
		}
	}
}

func TestABoardIsNotWrittenBeforeItsMinesAreLaid(t *testing.T) {
	for _, f := range plugin().BoardFormats {
		if _, err := f.Write(dealt(t, 1, optionSize, "8x8/10", optionFirstClick, "1")); err == nil || !strings.Contains(err.Error(), "not laid") {
			t.Errorf("%s gives %v", f.Extension, err)
		}
	}
}
