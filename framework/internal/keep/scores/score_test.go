package scores

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/testgame"
	"example.com/gridgame/framework/internal/text"
)

func TestAnyNameComesBackAsTyped(t *testing.T) {
	names := []string{"Name", "# GridGame scores, format 9", strings.Repeat("\x1b", maxName), strings.Repeat("🙂", maxName)}
	alphabet := []rune("aé李🙂=+-@#;,\"'“”\\tnu \u00a0\t\n\r\x00\x1b\u009b\u202e\uFEFF")
	random := rand.New(rand.NewPCG(3, 3))
	for len(names) < 5000 {
		name := make([]rune, 1+random.IntN(6))
		for i := range name {
			name[i] = alphabet[random.IntN(len(alphabet))]
		}
		if CheckName(string(name)) == nil {
			names = append(names, string(name))
		}
	}
	var file strings.Builder
	for _, name := range names {
		file.WriteString(another(name).row())
	}
	b := newBook(t)
	b.write(t, file.String())
	list := b.mustLoad(t)
	if len(list.Scores) != len(names) {
		t.Fatalf("%d of %d came back: %v", len(list.Scores), len(names), list.Damage)
	}
	for i, s := range list.Scores {
		if shown := text.Printable(s.Name); s.Name != names[i] || strings.ContainsFunc(shown, unicode.IsControl) {
			t.Fatalf("%q comes back as %q, shown as %q", names[i], s.Name, shown)
		}
	}
}

func TestANameThatCannotComeBackIsRefused(t *testing.T) {
	for name, reason := range map[string]string{"\t": "needs a name", "Zo\xeb": "want UTF-8", strings.Repeat("é", maxName+1): "want at most 100"} {
		testgame.WantError(t, newBook(t).Add(t.Context(), another(name), record.Record{}), reason)
	}
}

func (s Score) row() string { return table.Row(s.fields()[:len(table.Columns)]...) }
