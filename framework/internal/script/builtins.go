package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/script/interpreter"
	"example.com/gridgame/framework/internal/text"
)

// builtins returns what a script knows beside Starlark's own names.
func builtins() starlark.StringDict {
	known := starlark.StringDict{"record": selfCharging("record", newRecord), "copy": selfCharging("copy", copyData), "sum": selfCharging("sum", sum)}
	known["puzzle"] = puzzleModule()
	known["math"], known["json"] = interpreter.Math(), interpreter.JSON()
	for name, do := range map[string]func(invocation) (starlark.Value, error){
		"read": readFile, "parse_size": parseSize, "refuse": refuse, "words": words, "progress": progress,
		"verb": newVerb, "move": newMove, "square": newSquare, "header": newHeader,
		"layout": newLayout, "neighbours": neighbours, "sides_of": sidesOf,
		"slide": moving(framework.Slide), "fall": moving(framework.Fall), "vanish": moving(framework.Vanish), "appear": moving(framework.Appear),
		"button": newButton, "advice": newAdvice, "judgement": newJudgement,
		"level": newLevel, "option": newOption, "board_format": newBoardFormat, "command": newCommand,
	} {
		known[name] = builtin(name, do)
	}
	var usual []starlark.Value
	for _, b := range usualButtons() {
		usual = append(usual, &boxed[framework.Button]{kind: "button", value: b})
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
	// read is what the arguments come to once they are read.
	read holding
}

// builtin returns a built-in that reads its arguments into Go values, and charges for that. One
// that does more charges for the rest with c.thread.Work and c.thread.Allocate. Those fail when
// the call must stop, also because its context has ended.
func builtin(name string, do func(invocation) (starlark.Value, error)) *starlark.Builtin {
	return selfCharging(name, func(c invocation) (starlark.Value, error) {
		if err := c.chargeReading(); err != nil {
			return nil, err
		}
		result, err := do(c)
		if made, ok := result.(interface{ hold(holding) }); ok {
			made.hold(c.read)
		}
		return result, err
	})
}

func (c *invocation) chargeReading() (err error) {
	all := slices.Grow(slices.Clip(c.args), len(c.named))
	for _, pair := range c.named {
		all = append(all, pair[1])
	}
	for _, arg := range all {
		if _, ok := arg.(starlark.Callable); ok {
			c.read.functions = append(c.read.functions, arg)
		}
	}
	const ownBytes = 128
	c.read.bytes, err = c.thread.Hand(all...)
	c.read.bytes += ownBytes
	return cmp.Or(err, c.thread.Allocate(ownBytes))
}

// keepArguments is for a built-in that notes its arguments for later, and returns nothing of them.
func (c invocation) keepArguments() { c.thread.Keep(&boxed[struct{}]{holding: c.read}) }

// selfCharging returns a built-in that takes data of any size as it is, and charges for what it does.
func selfCharging(name string, do func(invocation) (starlark.Value, error)) *starlark.Builtin {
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
	const parameterWork = 60
	return cmp.Or(c.thread.Work(len(parameters)*parameterWork), starlark.UnpackArgs(c.name, c.args, c.named, pairs...))
}

// box reads the arguments into a value, and returns that for the script to hand back.
func box[T any](c invocation, value *T, parameters ...parameter) (starlark.Value, error) {
	err := c.unpack(parameters...)
	return &boxed[T]{kind: c.name, value: *value}, err
}

func newRecord(c invocation) (starlark.Value, error) {
	if len(c.args) > 0 {
		return nil, errors.New("record: want a name for each value, as in record(score = 0)")
	}
	const fieldSize = 80 // That is a name and a value, with room for a number.
	return interpreter.NewRecord(c.named), c.thread.Allocate((len(c.named) + 1) * fieldSize)
}

// recordOf returns a frozen record.
func recordOf(values starlark.StringDict) starlark.Value {
	var pairs []starlark.Tuple
	for _, name := range values.Keys() {
		pairs = append(pairs, starlark.Tuple{starlark.String(name), values[name]})
	}
	record := interpreter.NewRecord(pairs)
	record.Freeze()
	return record
}

func copyData(c invocation) (data starlark.Value, _ error) {
	if err := c.unpack(into("data", &data, asIs)); err != nil {
		return nil, err
	}
	return c.thread.Copy(data)
}

func sum(c invocation) (starlark.Value, error) {
	var terms starlark.Iterable
	if err := c.unpack(into("numbers", &terms, asIterable)); err != nil {
		return nil, err
	}
	return c.thread.Sum(terms)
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
	said := sentence(reason)
	if !c.worded.IsZero() && c.worded.In(c.ctx) == reason {
		said = c.worded // A move or a file is refused before the player's language is known.
	}
	return nil, refusal{messages.Refuse(line, said)}
}

// sentence returns what a script says, which a translation finds by an id made from it.
func sentence(english string) messages.Text {
	return messages.Plain("say."+text.Slug(english), english)
}

// wordingWork is what it takes to find a text and fill it in.
const wordingWork = 500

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
	c.worded = said
	worded := said.In(c.ctx)
	return starlark.String(worded), cmp.Or(c.thread.Work(wordingWork), c.thread.Allocate(len(worded)))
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
