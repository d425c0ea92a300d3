package charset

import (
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

func wantNames(t *testing.T, page encoding.Encoding, names ...string) {
	t.Helper()
	for _, want := range names {
		raw, err := page.NewEncoder().Bytes([]byte(want))
		if got := Name(raw); got != want || err != nil {
			t.Errorf("%q is %q, want %q (%v)", raw, got, want, err)
		}
	}
}

func TestAWesternNameKeepsItsAccents(t *testing.T) {
	wantNames(t, charmap.Windows1252, "Jääskeläinen", "Conceição", "Größer", "José", "Müller", "Mäkäräinen",
		"Þórður", "Päivi Töölö", "Åsa", "Šárka", "O’Brien", "Thomas à Kempis", "Strauß")
}

func TestAChineseNameIsReadAsGBK(t *testing.T) {
	wantNames(t, simplifiedchinese.GBK, "玩家甲", "玩家Ada", "Ada玩家", "A玩家B", "Li Ming (李明)", "Li 李", "李", "李123", "王玥")
}

func TestANameInUTF8LosesOnlyItsPadding(t *testing.T) {
	for raw, want := range map[string]string{"玩家": "玩家", "Größer": "Größer", "Иван": "Иван", "\x00 A\x1bda \x00": "Ada"} {
		if got := Name([]byte(raw)); got != want {
			t.Errorf("%q is %q, want %q", raw, got, want)
		}
	}
}

func TestLegacyNameIsNeverUTF8(t *testing.T) {
	if got := LegacyName([]byte("\xc2\xa5")); got != "楼" {
		t.Errorf("got %q", got)
	}
}

func TestTextFollowsAByteOrderMarkAndGuessesNothing(t *testing.T) {
	for file, want := range map[string]string{
		"ab": "ab", "\uFEFFab": "ab", "\xff\xfea\x00b\x00": "ab", "\xfe\xff\x00a\x00b": "ab",
		"": "", "a\x00b\x00": "a\x00b\x00", "Jos\xe9": "Jos\xe9", "\uFEFFJos\xe9": "Jos\xe9",
	} {
		if got := Text([]byte(file)); string(got) != want {
			t.Errorf("%q is %q, want %q", file, got, want)
		}
	}
}
