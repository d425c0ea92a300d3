package control

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

// withPacks has a level on each line of a board file.
func withPacks(p *framework.Plugin) {
	p.BoardFormats[0].Split = func(file []byte) (levels []framework.Level, _ error) {
		for _, row := range strings.Fields(string(file)) {
			levels = append(levels, framework.Level{Text: row})
		}
		return levels, nil
	}
}

func TestAResumedLevelFindsItsPackOrSaysThatItIsGone(t *testing.T) {
	pack := filepath.Join(t.TempDir(), "my #1 pack; \u00e9.txt")
	testgame.Must(t, os.WriteFile(pack, []byte("*...\n*....\n*.....\n"), 0o600))
	p := launch(t, with{person: true, change: withPacks, load: pack})
	resume := func() {
		p.dig(2)
		p.quit()
		p = launch(t, with{person: true, change: withPacks, dir: p.dir(), number: random})
		p.say("resume")
	}

	resume()
	p.say("new game")
	p.wantTitle("Dig – loaded level 2")

	testgame.Must(t, os.Remove(pack))
	resume()
	if said := p.View().Banner.Text; !strings.Contains(said, "a file that is not open") {
		t.Errorf("the banner says %q", said)
	}
	p.say("new game")
	p.wantTitle("Dig – game 1")
}
