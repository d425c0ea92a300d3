package text

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/gridgame/framework/internal/testgame"
)

func TestDecodeTakesEveryWayOfSaving(t *testing.T) {
	const want = "Zoë\n李 🙂\n"
	for name, file := range map[string]string{
		"UTF-8":           want,
		"CRLF":            "Zoë\r\n李 🙂\r\n",
		"CR":              "Zoë\r李 🙂\r",
		"byte-order mark": "\uFEFFZoë\n\uFEFF李 🙂\n",
		"UTF-16LE":        testgame.Resaved(want)["UTF-16LE"],
		"UTF-16BE":        testgame.Resaved(want)["UTF-16BE"],
		"UTF-16, no mark": testgame.Resaved(want)["UTF-16LE"][2:],
		"Windows-1252":    "Zo\xeb\n李 🙂\n",
	} {
		if got := Decode([]byte(file)); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAStrayZeroByteDoesNotGarbleAFile(t *testing.T) {
	for _, file := range []string{"#\x00 scores\nAnn\n", "\x00 scores\nAnn\n", "\x00\x00\x00\x00\nAnn\n"} {
		if got := Decode([]byte(file)); got != file {
			t.Errorf("%q became %q", file, got)
		}
	}
}

func TestReaderPassesOnALineWithoutWaitingForMore(t *testing.T) {
	in, out := io.Pipe()
	go func() { _, _ = io.WriteString(out, "open 1 1\r") }()
	if line, err := bufio.NewReader(NewReader(in)).ReadString('\n'); line != "open 1 1\n" || err != nil {
		t.Errorf("got %q, %v", line, err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nb", "\r\uFEFF\n", "\xff\xfea\x00\x00\xd8", "\x00a\x00b", "\xe9\x81", "\xef\xbb\xef\xbb\xbf\xbf"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		decoded := Decode(file)
		if !utf8.ValidString(decoded) || strings.ContainsAny(decoded, "\r\uFEFF") {
			t.Fatalf("%q is not plain UTF-8", decoded)
		}
		if streamed, err := io.ReadAll(NewReader(bytes.NewReader(file))); string(streamed) != decoded || err != nil {
			t.Fatalf("a stream gives %q, %v, and a file %q", streamed, err, decoded)
		}
	})
}
