package text

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

var formula = regexp.MustCompile(`(^|[,;])\s*[-=+@＝＋－＠"#]`)

func checkEscape(t *testing.T, name string) {
	t.Helper()
	stored := Escape(name)
	if strings.ContainsFunc(stored, steers) || stored != strings.TrimSpace(stored) || formula.MatchString(stored) {
		t.Fatalf("%q is stored as %q", name, stored)
	}
	bySpreadsheet := `"` + strings.ReplaceAll(stored, `"`, `""`) + `"`
	for _, value := range []string{stored, "  " + stored + " ", bySpreadsheet} {
		decoded, _ := Decode([]byte(value))
		if got := Unescape(decoded); got != name {
			t.Fatalf("%q, stored as %q, comes back as %q", name, value, got)
		}
	}
}

func TestAnyNameComesBackAndIsNoFormula(t *testing.T) {
	pieces := strings.Split("a|é|李|🙂|👨‍👩‍👧|=|+|-|@|＝|#|;|,|\"|'|“|”|\\|t|n|u0041| |\u00a0|\t|\n|\r|\x00|\x1b[2J|\u009b|\u202e|\u2028|\uFEFF|\uFFFD", "|")
	random := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		var name strings.Builder
		for range random.IntN(6) {
			name.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkEscape(t, name.String())
	}
}

func TestOrdinaryNamesAreStoredAsTheyAre(t *testing.T) {
	for _, name := range []string{"Zoë O'Neil", "李雷", "Smith, Ann", "Ann-Marie #1"} {
		if got := Escape(name); got != name {
			t.Errorf("%q is stored as %q", name, got)
		}
	}
}

func TestABackslashTypedIntoAFileStays(t *testing.T) {
	for _, value := range []string{`HOME\ann`, `\o/`, `end\`, `\u12`} {
		if got := Unescape(value); got != value {
			t.Errorf("%q is read as %q", value, got)
		}
	}
}

func FuzzEscape(f *testing.F) {
	for _, seed := range []string{"=1+1", ` "a" `, `\ud800\`, "a,\t@b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if utf8.ValidString(name) {
			checkEscape(t, name)
			checkEscape(t, Unescape(name))
		}
	})
}
