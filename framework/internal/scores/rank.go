package scores

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/guard"
	"example.com/gridgame/framework/internal/options"
	"example.com/gridgame/framework/internal/record"
	"example.com/gridgame/framework/internal/text"
)

// List is what the file held when it was read.
type List struct {
	book Book
	// Scores are in the order that they were saved.
	Scores []Score
	// Damage has an error for each line that could not be read.
	Damage []error
}

// Group is the scores that rank against each other, best first.
type Group struct {
	Title  string
	Scores []*Score
}

type groupKey struct {
	setting options.Setting
	apart   bool
}

func keyOf(s *Score) groupKey { return groupKey{s.Setting, s.Standing != record.Clean} }

// LastName returns the name on the latest score, or "".
func (l List) LastName() string {
	if len(l.Scores) == 0 {
		return ""
	}
	return l.Scores[len(l.Scores)-1].Name
}

// Groups returns the scores by setting, with each setting's aided and repeated
// games in a group of their own after it.
func (l List) Groups() []Group {
	members := map[groupKey][]*Score{}
	var keys []groupKey
	for i := range l.Scores {
		key := keyOf(&l.Scores[i])
		if members[key] == nil {
			keys = append(keys, key)
		}
		members[key] = append(members[key], &l.Scores[i])
	}
	slices.SortFunc(keys, func(a, b groupKey) int {
		if order := l.book.Catalog.CompareSettings(a.setting, b.setting); order != 0 || a.apart == b.apart {
			return order
		}
		if a.apart {
			return 1
		}
		return -1
	})
	groups := make([]Group, len(keys))
	for i, key := range keys {
		groups[i] = Group{Title: l.book.Catalog.Title(key.setting), Scores: members[key]}
		if key.apart {
			groups[i].Title += " · aided or repeated"
		}
		slices.SortFunc(groups[i].Scores, l.compare)
	}
	return groups
}

// Rank returns the place, from 1, that a new score would take, and how many
// scores its group would then hold.
func (l List) Rank(s Score) (place, of int) {
	place, of = 1, 1
	for i := range l.Scores {
		if other := &l.Scores[i]; keyOf(other) == keyOf(&s) && other.ID != s.ID {
			of++
			if l.compare(other, &s) <= 0 {
				place++
			}
		}
	}
	return place, of
}

// compare ranks by the plugin's rule, or by time where it has none or panics.
// The earlier of two equal scores stays ahead.
func (l List) compare(a, b *Score) int {
	order := cmp.Compare(a.Time, b.Time)
	if rule := l.book.Scoring.Compare; rule != nil {
		_ = guard.Do(func() { order = rule(a.Result, b.Result) })
	}
	if order != 0 {
		return order
	}
	return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.ID, b.ID))
}

// Saves reports whether a game that ended in the given state may be saved.
func (b Book) Saves(state framework.State) bool {
	saves := state == framework.Solved
	if rule := b.Scoring.Saves; rule != nil && state != framework.Playing {
		_ = guard.Do(func() { saves = rule(state) })
	}
	return saves
}

// Headings name the columns of Shown.
func Headings() []string { return []string{"#", "Name", "Time", "Score", "Game", "Date", ""} }

// Shown returns a score as the player sees it, at a place counted from 1.
func (s *Score) Shown(place int) []string {
	number, note := strconv.Itoa(s.Number), ""
	if s.Number == 0 {
		number = "–"
	}
	if s.Standing != record.Clean {
		note = s.Standing.String()
	}
	return []string{strconv.Itoa(place), text.Printable(s.Name), text.Tenths(s.Time),
		strconv.Itoa(s.Score), number, s.Date.Format(time.DateOnly), note}
}
