package charset

import "testing"

func TestNameGuessesTheEncoding(t *testing.T) {
	for raw, want := range map[string]string{
		"玩家":                  "玩家",
		"\xcd\xe6\xbc\xd2Ada": "玩家Ada",
		"Jos\xe9":             "José",
		"M\xfcller":           "Müller",
		"\x00 A\x1bda \x00":   "Ada",
	} {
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

func TestNarrowTakesUTF16AndMarks(t *testing.T) {
	for _, file := range []string{"ab", "\uFEFFab", "a\x00b\x00", "\x00a\x00b", "\xff\xfea\x00b\x00", "\xfe\xff\x00a\x00b"} {
		if got := Narrow([]byte(file)); string(got) != "ab" {
			t.Errorf("%q is %q", file, got)
		}
	}
}
