package widget

import "testing"

func TestAPageWrapsAndGoesRoundItsPickedLines(t *testing.T) {
	p := NewPage([]Line{{Text: "one two"}, {"three", Picked}, {Text: "four"}, {Text: "five"}, {"six", Picked}})
	p.Fit(7, 3)
	wantLines(t, p.Draw(Theme{}), "one   ┃", "two   │", "three ▼")
	p.NextPick()
	p.NextPick()
	wantLines(t, p.Draw(Theme{}), "four  ▲", "five  │", "six   ┃")
	p.NextPick()
	wantLines(t, p.Draw(Theme{}), "two   ▲", "three │", "four  ▼")
}
