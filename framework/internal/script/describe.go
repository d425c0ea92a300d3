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
	"example.com/gridgame/framework/puzzle"
)

// describe reads the script's globals as a plugin.
func (s *script) describe() (framework.Plugin, error) {
	p := framework.Plugin{Name: s.Name, Resources: s.Files, Deal: remembering(s.deal), Buttons: usualButtons()}
	var r ranking
	for _, global := range slices.Concat(r.parameters(), []parameter{
		into("rules", &p.Rules, asText), into("version", &p.Version, asText), boardsOf(&p), into("featured", &p.Featured, asBool),
		into("verbs", &p.Verbs, listOf(unboxed[framework.Verb]("verb"))), into("ongoing", &p.Ongoing, listOf(asState)),
		into("buttons", &p.Buttons, listOf(unboxed[framework.Button]("button"))), into("options", &p.Options, listOf(unboxed[framework.Option]("option"))),
		into("board_formats", &p.BoardFormats, listOf(unboxed[framework.BoardFormat]("board_format"))),
		into("commands", &p.Commands, listOf(unboxed[framework.Command]("command"))),
	}) {
		delete(s.unused, global.name)
		if err := s.readGlobal(global); err != nil {
			return p, err
		}
	}
	if check := s.function("check"); check != nil {
		p.Check = func(values framework.Options) error {
			_, err := call(context.Background(), s, check, asIs, optionsOf(values))
			return err
		}
	}
	p.Rules = strings.TrimSpace(p.Rules)
	p.Scoring = r.scoring(s)
	p.Scoring.ByBoard = p.Scoring.ByBoard || p.Levels != nil
	if definition, isPuzzle := s.globals["deal"].(*boxed[puzzle.Definition]); isPuzzle {
		return s.completePuzzle(p, definition.value)
	}
	return p, s.checkComplete(p)
}

func (s *script) checkComplete(p framework.Plugin) error {
	for _, name := range called[:5] {
		if s.function(name) == nil {
			return placed{fmt.Errorf("the function %s is missing: want deal, size, cell, play and state", name), s.end}
		}
	}
	if len(p.Verbs) == 0 {
		return placed{errors.New("there is no verb: want verbs = [verb(…)]"), s.end}
	}
	return nil
}

// readGlobal does nothing if the script has no such global.
func (s *script) readGlobal(global parameter) error {
	value := s.globals[global.name]
	if value == nil {
		return nil
	}
	_, err := errandOf(s.newThread(context.Background())).thread.Hand(value)
	if global.name != "boards" { // A game may have any number of levels.
		err = cmp.Or(checkFew(value), err)
	}
	if err != nil {
		return s.misdefined(global.name, err)
	}
	return s.misdefined(global.name, global.take(value))
}

// misdefined puts a fault in a global down to the line that defines it. Nil stays nil.
func (s *script) misdefined(name string, err error) error {
	if err == nil {
		return nil
	}
	return placed{fmt.Errorf("%s: %w", name, err), cmp.Or(s.defined[name], s.end)}
}

// ranking is the globals that say how games rank.
type ranking struct {
	framework.Scoring
	saves   []framework.State
	setting *[]string
}

func (r *ranking) parameters() []parameter {
	return []parameter{
		into("ranking", &r.Ranking, oneOf[framework.Ranking]("time", "score", "moves")), into("saves", &r.saves, listOf(asState)),
		into("by_board", &r.ByBoard, asBool), into("free_undo", &r.FreeUndo, asBool),
		into("setting", &r.setting, func(v starlark.Value) (*[]string, error) {
			names, err := listOf(asText)(v)
			return &names, err
		}),
	}
}

func (r *ranking) scoring(s *script) framework.Scoring {
	scoring := r.Scoring
	if s.function("summary") != nil {
		scoring.Measure = s.measure
	}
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
	}
	return scoring
}

func resultOf(r framework.Result) starlark.Value {
	return recordOf(starlark.StringDict{
		"state": starlark.String(r.State), "score": starlark.MakeInt(r.Score), "milliseconds": starlark.MakeInt64(r.Time.Milliseconds()),
	})
}
