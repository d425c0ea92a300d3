package scores

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/guard"
)

// List is what the file held when it was read.
type List struct {
	book Book
	// Scores are in the order that they were saved.
	Scores []Score
	// Damage has an error for each line that could not be read.
	Damage []error
	// Only, if set, picks the scores that Groups returns. The rest still count for
	// their places.
	Only func(*Score) bool
}

// Group is the scores that rank against each other, best first.
type Group struct {
	Setting options.Setting
	// Number is the game's, where each has a group of its own, and else 0.
	Number int
	// Apart is true for the group of a setting's aided and repeated games.
	Apart bool
	// OtherRules is true for scores that were made under other rules than the game has now.
	OtherRules bool
	Scores     []*Score
}

type groupKey struct {
	setting options.Setting
	number  int
	// standing is Repeat for aided games too.
	standing record.Standing
	// rules is empty for the game's own.
	rules string
}

func (b *Book) keyOf(s *Score) groupKey {
	key := groupKey{setting: s.Setting, standing: min(s.Standing, record.Repeat), rules: b.otherRules(s)}
	if b.Plugin.Scoring.ByBoard && !s.Setting.IsLoaded() { // A loaded level keeps its table wherever it stands in its pack.
		key.number = s.Number
	}
	return key
}

// LastName returns the name on the latest score, or "".
func (l List) LastName() string {
	if len(l.Scores) == 0 {
		return ""
	}
	return l.Scores[len(l.Scores)-1].Name
}

// NameOf returns the name on the score with an ID, or "".
func (l List) NameOf(id string) string {
	if at := slices.IndexFunc(l.Scores, func(s Score) bool { return s.ID == id }); at >= 0 {
		return l.Scores[at].Name
	}
	return ""
}

// Groups returns the scores by setting, with each setting's aided and repeated
// games in a group of their own after it.
func (l List) Groups() []Group {
	members := map[groupKey]*Group{}
	for i := range l.Scores {
		key := l.book.keyOf(&l.Scores[i])
		group := members[key]
		if group == nil {
			group = &Group{Setting: key.setting, Number: key.number, Apart: key.standing != record.Clean, OtherRules: key.rules != ""}
			members[key] = group
		}
		group.Scores = append(group.Scores, &l.Scores[i])
	}
	bySetting := l.book.Catalog.SettingOrder()
	var groups []Group
	for _, key := range slices.SortedFunc(maps.Keys(members), func(a, b groupKey) int {
		return cmp.Or(cmp.Compare(a.rules, b.rules), bySetting(a.setting, b.setting), cmp.Compare(a.number, b.number), cmp.Compare(a.standing, b.standing))
	}) {
		groups = append(groups, *members[key])
	}
	l.ranking(func(compare func(a, b *Score) int) {
		for _, group := range groups {
			slices.SortFunc(group.Scores, compare)
		}
	})
	for i, group := range groups {
		for place, s := range group.Scores {
			s.Place = place + 1
		}
		if l.Only != nil {
			groups[i].Scores = slices.DeleteFunc(group.Scores, func(s *Score) bool { return !l.Only(s) })
		}
	}
	return slices.DeleteFunc(groups, func(g Group) bool { return len(g.Scores) == 0 })
}

// Rank returns the place, from 1, that a new score would take, and how many
// scores its group would then hold.
func (l List) Rank(s Score) (place, of int) {
	l.ranking(func(compare func(a, b *Score) int) {
		place, of = 1, 1
		for i := range l.Scores {
			if other := &l.Scores[i]; l.book.keyOf(other) == l.book.keyOf(&s) && other.ID != s.ID {
				of++
				if compare(other, &s) <= 0 {
					place++
				}
			}
		}
	})
	return place, of
}

// Beats reports whether one result ranks above another. A tie does not.
func (b Book) Beats(x, y Score) (beats bool) {
	x.Date, x.ID = y.Date, y.ID
	List{book: b}.ranking(func(compare func(a, b *Score) int) { beats = compare(&x, &y) < 0 })
	return beats
}

// ranking calls work with the order of the plugin's Compare, or else with the usual one of its
// Ranking. If Compare panics, the work is done over in the usual order.
func (l List) ranking(work func(compare func(a, b *Score) int)) {
	if rule := l.book.Plugin.Scoring.Compare; rule != nil && guard.Do(func() { work(l.book.order(rule)) }) == nil {
		return
	}
	work(l.book.order(usualRule(l.book.Plugin.Scoring.Ranking)))
}

func usualRule(ranking framework.Ranking) func(a, b framework.Result) int {
	if ranking == framework.ByScore {
		return func(a, b framework.Result) int {
			return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Time, b.Time))
		}
	}
	return func(a, b framework.Result) int { return cmp.Compare(a.Time, b.Time) }
}

// order ranks by a rule, after the count of moves if that comes first, and earlier on a tie.
func (b Book) order(rule func(a, b framework.Result) int) func(a, b *Score) int {
	fewest := b.Plugin.Scoring.Ranking == framework.ByMoves
	return func(a, b *Score) int {
		if fewest && a.Moves != b.Moves {
			return cmp.Compare(cmp.Or(a.Moves, math.MaxInt), cmp.Or(b.Moves, math.MaxInt))
		}
		if order := rule(a.Result, b.Result); order != 0 {
			return order
		}
		return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.ID, b.ID))
	}
}

// Saves reports whether a game that ended in the given state may be saved.
func (b Book) Saves(state framework.State) bool {
	saves := state == framework.Solved
	if rule := b.Plugin.Scoring.Saves; rule != nil && state != framework.Playing {
		_ = guard.Do(func() { saves = rule(state) })
	}
	return saves
}
