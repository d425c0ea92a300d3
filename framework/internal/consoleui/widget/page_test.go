package widget

import (
	"slices"
	"testing"
)

func TestAPageWrapsAndScrollsToTheSelectedRow(t *testing.T) {
	p := NewPage([]Line{{Text: "one two"}, {Text: "three", Row: 1}, {Text: "four"}, {Text: "five"}, {Text: "six", Row: 2}})
	p.Fit(7, 3)
	wantLines(t, p.Draw(Theme{}), "one   ┃", "two   │", "three ▼")
	p.Select(1)
	wantLines(t, p.Draw(Theme{}), "four  ▲", "five  │", "six   ┃")
	p.Select(0)
	wantLines(t, p.Draw(Theme{}), "two   ▲", "three │", "four  ▼")
}

// BenchmarkPage opens a page as long as a table of 10,000 scores, and scrolls one that is open.
func BenchmarkPage(b *testing.B) {
	lines := slices.Repeat([]Line{{Text: "   12  Zoë 李   0:51.2   381   game 4711   2026-12-25"}}, 10_000)
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			p := NewPage(lines)
			p.Fit(80, 20)
			p.Draw(Theme{})
		}
	})
	b.Run("scroll", func(b *testing.B) {
		p := NewPage(lines)
		for b.Loop() {
			p.Fit(80, 20)
			p.Scroll(1)
			p.Draw(Theme{})
		}
	})
}
