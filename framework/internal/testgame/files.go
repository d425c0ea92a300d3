package testgame

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
)

// WriteFile makes a file and its folders, and returns its path.
func WriteFile(t testing.TB, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// ReadFile returns what a file holds.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// Resaved returns a text as various editors would save it, by the name of each way.
func Resaved(text string) map[string]string {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	var little, big []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + crlf)) {
		little, big = append(little, byte(unit), byte(unit>>8)), append(big, byte(unit>>8), byte(unit))
	}
	return map[string]string{
		"as it is":        text,
		"CRLF":            crlf,
		"CR":              strings.ReplaceAll(text, "\n", "\r"),
		"byte-order mark": "\uFEFF" + text,
		"UTF-16LE":        string(little),
		"UTF-16BE":        string(big),
		"no last newline": strings.TrimSuffix(text, "\n"),
		"stray spaces":    "  " + strings.ReplaceAll(text, "\n", " \n  "),
		"comments":        "\n; mine\n" + strings.ReplaceAll(text, "\n", "\n\n# note\n"),
	}
}

// WantError fails a test unless err says all of the given things.
func WantError(t testing.TB, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Fatalf("error %q lacks %q", err, part)
		}
	}
}

// Must fails a test if err is not nil.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
