package boardfile

import (
	"bytes"
	"strings"
	"testing"
)

func TestMBFPutsColumnsBeforeRows(t *testing.T) {
	const text = "..*\n*..\n"
	file := []byte{3, 2, 0, 2, 2, 0, 0, 1}
	if layout, err := ReadMBF(file); err != nil || Text(layout) != text {
		t.Errorf("read %+v, %v", layout, err)
	}
	if got, err := MBF(mustRead(t, text)); err != nil || !bytes.Equal(got, file) {
		t.Errorf("wrote %v, %v, want %v", got, err, file)
	}
}

func TestMBFHoldsSidesUpTo255(t *testing.T) {
	text := strings.Repeat(strings.Repeat("*", 254)+".\n", 255)
	file, err := MBF(mustRead(t, text))
	// 254 × 255 mines are 0xfd02, with the high byte first.
	if err != nil || !bytes.HasPrefix(file, []byte{255, 255, 0xfd, 0x02}) {
		t.Fatalf("wrote %.4x, %v", file, err)
	}
	if layout, err := ReadMBF(file); err != nil || Text(layout) != text {
		t.Errorf("it reads back as another board, or %v", err)
	}
	for _, text := range []string{strings.Repeat(".", 256), strings.Repeat(".\n", 256)} {
		if _, err := MBF(mustRead(t, text)); err == nil || !strings.Contains(err.Error(), "as .txt") {
			t.Errorf("a side of 256 gives %v", err)
		}
	}
}

func TestReadMBFRefuses(t *testing.T) {
	for want, file := range map[string][]byte{
		"it has 3 bytes: want at least 4": {3, 2, 0},
		"the board is 0x2":                {0, 2, 0, 0},
		"it has 5 bytes: want 6":          {3, 2, 0, 1, 0},
		"it has 7 bytes: want 6":          {3, 2, 0, 1, 0, 0, 0},
		"mine 1 is at column 3, row 0":    {3, 2, 0, 1, 3, 0},
		"mine 2 is at column 0, row 2":    {3, 2, 0, 2, 0, 0, 0, 2},
		"like an earlier one":             {3, 2, 0, 2, 1, 1, 1, 1},
		"every square is a mine":          {1, 1, 0, 1, 0, 0},
	} {
		_, err := ReadMBF(file)
		wantRefusal(t, err, want)
	}
}

func TestIsMBFTellsADamagedBoardFromText(t *testing.T) {
	for file, want := range map[string]bool{
		"\x03\x02\x00\x01\x00": true, "mines 1": false,
		"\xfe\xff\x00m\x00i": false, "\xff\xfem\x00i\x00": false, "\x00m\x00i": false,
	} {
		if got := IsMBF([]byte(file)); got != want {
			t.Errorf("%q: got %t, want %t", file, got, want)
		}
	}
}

func FuzzReadMBF(f *testing.F) {
	for _, seed := range [][]byte{{3, 2, 0, 2, 0, 1, 2, 0}, {1, 1, 0, 0}, {255, 255, 255, 255}, {}} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		layout, err := ReadMBF(file)
		if err != nil {
			wantRefusal(t, err, "want")
			return
		}
		written, err := MBF(layout)
		if err != nil || len(written) != len(file) {
			t.Fatalf("%v is written as %v, %v", file, written, err)
		}
		if again, err := ReadMBF(written); err != nil || Text(again) != Text(layout) {
			t.Errorf("%v is written as %v, which reads as another board, or %v", file, written, err)
		}
	})
}
