package vet

import (
	"cmp"
	"strconv"
	"testing"

	"example.com/gridgame/framework"
)

func TestRanking(t *testing.T) {
	ranks := func(compare func(a, b framework.Result) int) func(*framework.Plugin) {
		return func(p *framework.Plugin) { p.Scoring.Compare = compare }
	}
	edits{
		"":                    ranks(func(a, b framework.Result) int { return cmp.Compare(b.Score, a.Score) }),
		"want opposite signs": ranks(func(a, b framework.Result) int { return max(0, b.Score-a.Score) }),
	}.run(t)
}

func TestSavesAndSetting(t *testing.T) {
	asked := 0
	edits{
		"nothing saves": func(p *framework.Plugin) { p.Scoring.Saves = func(framework.State) bool { panic("nothing saves") } },
		"gives map[n:1] and then map[n:2]": func(p *framework.Plugin) {
			p.Scoring.Setting = func(framework.Options) framework.Options { asked++; return framework.Options{"n": strconv.Itoa(asked)} }
		},
	}.run(t)
}
