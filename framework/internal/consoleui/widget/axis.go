package widget

// axis is the part of a long run of squares or lines that is in view.
type axis struct{ first, shown, total int }

func (a *axis) resize(shown, total int) {
	a.shown, a.total = max(min(shown, total), 0), total
	a.scroll(0)
}

func (a *axis) scroll(by int) { a.first = max(min(a.first+by, a.total-a.shown), 0) }

func (a *axis) cut() bool { return a.shown < a.total }

// reveal scrolls no further than it must to show a place, with a margin around it.
func (a *axis) reveal(at, margin int) {
	margin = max(min(margin, (a.shown-1)/2), 0)
	a.first = max(min(a.first, at-margin), at+margin-a.shown+1)
	a.scroll(0)
}

// nearest returns the place in view that is nearest to one.
func (a *axis) nearest(at int) int { return max(min(at, a.first+a.shown-1), a.first) }

// jump scrolls to where a click on a scroll bar of some length points.
func (a *axis) jump(at, length int) {
	a.first = at * (a.total - a.shown) / max(length-1, 1)
	a.scroll(0)
}

// barSigns are the characters of a scroll bar.
type barSigns struct{ back, track, thumb, on string }

func upright() barSigns { return barSigns{"▲", "│", "┃", "▼"} }
func level() barSigns   { return barSigns{"◀", "─", "━", "▶"} }

// bar returns the characters of a scroll bar. An end is an arrow while there is
// more that way.
func (a *axis) bar(theme Theme, length int, signs barSigns) []string {
	thumb := max(length*a.shown/max(a.total, 1), 1)
	start := (length - thumb) * a.first / max(a.total-a.shown, 1)
	bar := make([]string, length)
	for i := range bar {
		switch {
		case i == length-1 && a.first+a.shown < a.total:
			bar[i] = theme.Say(Heading, signs.on)
		case i == 0 && a.first > 0:
			bar[i] = theme.Say(Heading, signs.back)
		case i >= start && i < start+thumb:
			bar[i] = theme.Say(Heading, signs.thumb)
		default:
			bar[i] = theme.Say(Quiet, signs.track)
		}
	}
	return bar
}
