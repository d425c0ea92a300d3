package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/move"
)

// describe reads the script's globals as a plugin.
func (s *script) describe() (framework.Plugin, error) {
	p := framework.Plugin{Name: s.Name, Resources: s.Files, Deal: s.deal, Buttons: usualButtons(), Inputs: map[string]framework.Input{}}
	var verbs []move.Verb
	var r ranking
	for _, global := range slices.Concat(r.parameters(), []parameter{
		into("rules", &p.Rules, asText), into("version", &p.Version, asText), into("boards", &p.Boards, asInt), into("featured", &p.Featured, asBool),
		into("verbs", &verbs, listOf(unboxed[move.Verb]("verb"))), into("ongoing", &p.Ongoing, listOf(asState)),
		into("buttons", &p.Buttons, listOf(unboxed[framework.Button]("button"))), into("options", &p.Options, listOf(unboxed[framework.Option]("option"))),
		into("board_formats", &p.BoardFormats, listOf(unboxed[framework.BoardFormat]("board_format"))),
		into("commands", &p.Commands, listOf(unboxed[framework.Command]("command"))),
	}) {
		delete(s.unused, global.name)
		if value := s.globals[global.name]; value != nil {
			if err := global.take(value); err != nil {
				return p, fmt.Errorf("%s: %w", global.name, err)
			}
		}
	}
	for _, name := range called[:5] {
		if s.function(name) == nil {
			return p, fmt.Errorf("the function %s is missing: want deal, size, cell, play and state", name)
		}
	}
	if len(verbs) == 0 {
		return p, errors.New("there is no verb: want verbs = [verb(…)]")
	}
	for _, verb := range verbs {
		p.Verbs, p.Inputs[verb.Name] = append(p.Verbs, verb.Verb), verb.Input
	}
	if check := s.function("check"); check != nil {
		p.Check = func(values framework.Options) error {
			_, err := call(context.Background(), s, check, asIs, optionsOf(values))
			return err
		}
	}
	p.Rules = strings.TrimSpace(p.Rules)
	p.Scoring, p.Puzzle = r.scoring(s), r.Puzzle
	p.Puzzle.FewestMoves = r.by == byMoves
	return p, nil
}

// ranking is the globals that say how games rank.
type ranking struct {
	framework.Puzzle
	by      order
	saves   []framework.State
	setting *[]string
}

type order uint8

const (
	byTime order = iota
	byScore
	byMoves
)

func (r *ranking) parameters() []parameter {
	return []parameter{
		into("ranking", &r.by, oneOf[order]("time", "score", "moves")), into("saves", &r.saves, listOf(asState)),
		into("by_board", &r.ByBoard, asBool), into("free_undo", &r.FreeUndo, asBool),
		into("setting", &r.setting, func(v starlark.Value) (*[]string, error) {
			names, err := listOf(asText)(v)
			return &names, err
		}),
	}
}

func (r *ranking) scoring(s *script) (scoring framework.Scoring) {
	if r.saves != nil {
		scoring.Saves = func(state framework.State) bool { return slices.Contains(r.saves, state) }
	}
	if r.setting != nil {
		scoring.Setting = func(values framework.Options) framework.Options {
			maps.DeleteFunc(values, func(name, _ string) bool { return !slices.Contains(*r.setting, name) })
			return values
		}
	}
	if compare := s.function("compare"); compare != nil {
		scoring.Compare = func(a, b framework.Result) int {
			return must(call(context.Background(), s, compare, asInt, resultOf(a), resultOf(b)))
		}
	} else if r.by == byScore {
		scoring.Compare = func(a, b framework.Result) int {
			return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Time, b.Time))
		}
	}
	return scoring
}

func resultOf(r framework.Result) starlark.Value {
	return recordOf(starlark.StringDict{
		"state": starlark.String(r.State), "score": starlark.MakeInt(r.Score), "milliseconds": starlark.MakeInt64(r.Time.Milliseconds()),
	})
}
