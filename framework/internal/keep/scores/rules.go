package scores

import (
	"cmp"

	"example.com/gridgame/framework/internal/keep/record"
)

// otherRules returns the revision that a score was made under, or "" if that is the game's own.
func (b *Book) otherRules(s *Score) string {
	if s.Rules == b.Plugin.Revision {
		return ""
	}
	return s.Rules
}

// builtInRules stands for the rules of a game that has no revision.
const builtInRules = "built-in"

// recallRules finds the rules of the scores that do not name theirs in their replays. A game with
// no revision keeps its rules for ever, so it has no need of that.
func (b Book) recallRules(scores []Score) {
	if b.Plugin.Revision == "" {
		return
	}
	for i := range scores {
		s := &scores[i]
		if s.Rules != "" {
			continue
		}
		if replay, err := record.Load(b.ReplayPath(*s)); err == nil {
			s.Rules = cmp.Or(replay.Revision, builtInRules)
		}
	}
}
