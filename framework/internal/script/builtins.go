package script

import (
	"fmt"
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// builtins returns what a script knows beside Starlark's own names.
func builtins() starlark.StringDict {
	known := starlark.StringDict{factorName: factor{starlark.None}, "range": starlark.NewBuiltin("range", boundedRange)}
	for name, do := range map[string]func(invocation) (starlark.Value, error){
		"record": newRecord, "copy": copyData, "sum": sum, "parse_size": parseSize, "refuse": refuse, "words": words, "progress": progress,
		"verb": newVerb, "move": newMove, "square": newSquare, "header": newHeader,
		"layout": newLayout, "neighbours": neighbours, "sides_of": sidesOf,
		"slide": moving(framework.Slide), "fall": moving(framework.Fall), "vanish": moving(framework.Vanish), "appear": moving(framework.Appear),
		"button": newButton, "advice": newAdvice, "judgement": newJudgement,
		"option": newOption, "board_format": newBoardFormat, "command": newCommand,
	} {
		known[name] = builtin(name, do)
	}
	var usual []starlark.Value
	for _, b := range usualButtons() {
		usual = append(usual, &boxed[framework.Button]{"button", b})
	}
	known["USUAL_BUTTONS"] = starlark.NewList(usual)
	known.Freeze()
	return known
}

// invocation is one call of a built-in.
type invocation struct {
	*errand
	name  string
	args  starlark.Tuple
	named []starlark.Tuple
}

func builtin(name string, do func(invocation) (starlark.Value, error)) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		return do(invocation{errand: errandOf(thread), name: name, args: args, named: named})
	})
}

// parameter reads an argument into its place. Its name ends in "?" from the first that may be
// left out.
type parameter struct {
	name string
	take func(starlark.Value) error
}

func (p *parameter) Unpack(v starlark.Value) error { return p.take(v) }

func into[T any](name string, place *T, read reader[T]) parameter {
	return parameter{name, func(v starlark.Value) (err error) {
		*place, err = read(v)
		return err
	}}
}

func (c invocation) unpack(parameters ...parameter) error {
	pairs := make([]any, 0, 2*len(parameters)) // Starlark asks for these.
	for i := range parameters {
		pairs = append(pairs, parameters[i].name, &parameters[i])
	}
	return starlark.UnpackArgs(c.name, c.args, c.named, pairs...)
}

// box reads the arguments into a value, and returns that for the script to hand back.
func box[T any](c invocation, value *T, parameters ...parameter) (starlark.Value, error) {
	err := c.unpack(parameters...)
	return &boxed[T]{c.name, *value}, err
}

func copyData(c invocation) (data starlark.Value, _ error) {
	if err := c.unpack(into("data", &data, asIs)); err != nil {
		return nil, err
	}
	return copyOf(data)
}

func sum(c invocation) (starlark.Value, error) {
	var terms []starlark.Value
	var total starlark.Value = starlark.MakeInt(0)
	err := c.unpack(into("numbers", &terms, listOf(asIs)))
	for i := 0; i < len(terms) && err == nil; i++ {
		total, err = starlark.Binary(syntax.PLUS, total, terms[i])
	}
	return total, err
}

func parseSize(c invocation) (starlark.Value, error) {
	var size string
	err := c.unpack(into("size", &size, asText))
	if rows, cols, ok := framework.ParseSize(size); ok {
		return pointOf(framework.Point{Row: rows, Col: cols}), err
	}
	return starlark.None, err
}

func refuse(c invocation) (starlark.Value, error) {
	reason, line := "", 0
	if err := c.unpack(into("reason", &reason, asText), into("line?", &line, asInt)); err != nil {
		return nil, err
	}
	return nil, refusal{messages.Refuse(line, sentence(reason))}
}

// sentence returns what a script says, which a translation finds by an id made from it.
func sentence(english string) messages.Text {
	return messages.Plain("say."+text.Slug(english), english)
}

func words(c invocation) (starlark.Value, error) {
	var id string
	if err := starlark.UnpackPositionalArgs(c.name, c.args, nil, 1, &id); err != nil {
		return nil, err
	}
	if !c.script.catalogue.Has(id) {
		return nil, fmt.Errorf("words: there is no %s: want an id from Languages/en.toml", text.Quote(id))
	}
	said := c.script.catalogue.Text(id)
	for _, pair := range c.named {
		name, _ := starlark.AsString(pair[0])
		value, err := asText(pair[1])
		if err != nil {
			return nil, fmt.Errorf("words: for %s: %w", name, err)
		}
		said = said.With(name, value)
		if count, err := strconv.Atoi(value); err == nil && name == "Count" {
			said = said.Count(count)
		}
	}
	return starlark.String(said.In(c.ctx)), nil
}

func progress(c invocation) (starlark.Value, error) {
	var done float64
	err := c.unpack(into("done", &done, asShare))
	framework.Progress(c.ctx, done)
	return starlark.None, err
}

func asShare(v starlark.Value) (float64, error) {
	if share, ok := starlark.AsFloat(v); ok && share >= 0 && share <= 1 {
		return share, nil
	}
	return 0, want("a number from 0 to 1", v)
}
