package widget

import "testing"

func TestAPageWrapsAndScrollsToTheSelectedRow(t *testing.T) {
	p := NewPage([]Line{{Text: "one two"}, {Text: "three", Row: 1}, {Text: "four"}, {Text: "five"}, {Text: "six", Row: 2}})
	p.Fit(7, 3)
	wantLines(t, p.Draw(Theme{}), "one   ┃", "two   │", "three ▼")
	p.Select(1)
	wantLines(t, p.Draw(Theme{}), "four  ▲", "five  │", "six   ┃")
	p.Select(0)
	wantLines(t, p.Draw(Theme{}), "two   ▲", "three │", "four  ▼")
}
