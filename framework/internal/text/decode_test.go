package text

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

func TestDecodeTakesUTF8AndWhatAMarkNames(t *testing.T) {
	const want = "Zoë\n李 🙂\n"
	for name, file := range map[string]string{
		"UTF-8":           want,
		"CRLF":            "Zoë\r\n李 🙂\r\n",
		"CR":              "Zoë\r李 🙂\r",
		"byte-order mark": "\uFEFFZoë\n\uFEFF李 🙂\n",
		"UTF-16LE":        testgame.Resaved(want)["UTF-16LE"],
		"UTF-16BE":        testgame.Resaved(want)["UTF-16BE"],
	} {
		if got, err := Decode([]byte(file)); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
		if got, err := io.ReadAll(NewReader(iotest.OneByteReader(strings.NewReader(file)))); string(got) != want || err != nil {
			t.Errorf("%s, as a stream: got %q, %v", name, got, err)
		}
	}
}

func TestDecodeRefusesOtherEncodingsByTheirLine(t *testing.T) {
	for name, c := range map[string]struct {
		file string
		line int
	}{
		"Windows-1251":           {"Ann\r\n\xc8\xe2\xe0\xed\r\n", 2},
		"Windows-1252":           {"Ann\rBo\rZo\xeb", 3},
		"after a mark of UTF-8":  {"\uFEFFZo\xeb\n", 1},
		"far down":               {strings.Repeat("Ann\n", 5000) + "Zo\xeb\n", 5001},
		"UTF-16LE with no mark":  {"A\x00n\x00n\x00\n\x00", 1},
		"UTF-16BE with no mark":  {"\x00A\x00n\x00n\x00\n", 1},
		"UTF-32LE with its mark": {"\xff\xfe\x00\x00A\x00\x00\x00n\x00\x00\x00", 1},
	} {
		_, err := Decode([]byte(c.file))
		if input, ok := errors.AsType[*framework.InputError](err); !ok || input.Line != c.line {
			t.Errorf("%s: got %v, want line %d", name, err, c.line)
		}
	}
}

func TestAStrayZeroByteIsNoOtherEncoding(t *testing.T) {
	for _, file := range []string{"#\x00 scores\nAnn\n", "\x00 scores\nAnn\n", "\x00\x00\x00\x00\nAnn\n", "Ann\n\x00\x00\x00\x00"} {
		if got, err := Decode([]byte(file)); got != file || err != nil {
			t.Errorf("%q became %q, %v", file, got, err)
		}
	}
}

func TestOnlyHalfACharacterAtTheEndIsLeftOutOfAnOwnFile(t *testing.T) {
	for _, half := range []string{"é"[:1], "李"[:2], "🙂"[:3], "李"[:1] + "\x00\x00"} {
		if got, err := DecodeOwn([]byte("Zoë\nput " + half)); got != "Zoë\nput " || err != nil {
			t.Errorf("%q: got %q, %v", half, got, err)
		}
		if _, err := DecodeOwn([]byte("Zo\xeb\nput " + half)); !errors.Is(err, EncodingError{Line: 1}) {
			t.Errorf("%q after Windows-1252: got %v", half, err)
		}
	}
}

// stalled is a stream on which nothing more has been sent.
type stalled struct{ t *testing.T }

func (s stalled) Read([]byte) (int, error) {
	s.t.Error("the reader waited for more than its line")
	return 0, io.EOF
}

func TestReaderPassesOnALineWithoutWaitingForMore(t *testing.T) {
	for sent, want := range map[string]string{"open 1 1\r": "open 1 1\n", "?\n": "?\n", "é\n": "é\n", "\xff\xfe?\x00\n\x00": "?\n"} {
		stream := io.MultiReader(strings.NewReader(sent), stalled{t})
		if line, err := bufio.NewReader(NewReader(stream)).ReadString('\n'); line != want || err != nil {
			t.Errorf("got %q, %v", line, err)
		}
	}
}

func TestReaderRefusesABadLineAndGoesOn(t *testing.T) {
	long := "\xeb" + strings.Repeat("x", 3*longestPiece)
	lines := bufio.NewReader(NewReader(strings.NewReader("one\r\nZo\xeb\r\nthree\n" + long + "\nfive\n\xeb")))
	var got []string
	for range 7 {
		line, err := lines.ReadString('\n')
		if refusal, ok := errors.AsType[EncodingError](err); ok {
			line += fmt.Sprint("refused ", refusal.Line)
		}
		got = append(got, line)
	}
	if want := []string{"one\n", "refused 2", "three\n", "refused 4", "five\n", "refused 6", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nb", "\r\uFEFF\n", "\xff\xfea\x00\x00\xd8", "\x00a\x00b\x00", "\xe9\x81", "\xef\xbb\xef\xbb\xbf\xbf"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		decoded, err := Decode(file)
		streamed, streamErr := io.ReadAll(NewReader(bytes.NewReader(file)))
		if !errors.Is(streamErr, err) {
			t.Fatalf("a stream gives %v, and a file %v", streamErr, err)
		}
		if err != nil {
			return
		}
		if !utf8.ValidString(decoded) || strings.ContainsAny(decoded, "\r\uFEFF") {
			t.Fatalf("%q is not plain UTF-8", decoded)
		}
		if string(streamed) != decoded {
			t.Fatalf("a stream gives %q, and a file %q", streamed, decoded)
		}
	})
}
