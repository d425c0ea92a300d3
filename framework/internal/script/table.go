package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/script/interpreter"
	"example.com/gridgame/framework/internal/text"
)

// table holds the game that a test is playing, and has the built-ins of test.star.
type table struct {
	open  func(Opening) (Player, error)
	verbs []framework.Verb
	// player is nil until the test has a game.
	player Player
	// unmade lists the first few moves of that game which changed nothing, for a failure to show.
	unmade []string
}

// turnWork is charged for each command and each deal, so that a test which never ends is stopped.
const turnWork = 100_000

func (t *table) builtins() starlark.StringDict {
	return starlark.StringDict{
		"deal": builtin("deal", t.deal), "load_board": builtin("load_board", t.loadBoard), "play": builtin("play", t.play),
		"look": builtin("look", t.look), "expect": builtin("expect", t.expect), "expect_equal": selfCharging("expect_equal", expectEqual),
	}
}

func (t *table) clear() {
	if t.player != nil {
		t.player.Close()
		t.player, t.unmade = nil, nil
	}
}

func (t *table) begin(c invocation, opening Opening) error {
	t.clear()
	if err := c.thread.Work(turnWork); err != nil {
		return err
	}
	player, err := t.open(opening)
	if err == nil {
		t.player = player
	}
	return err
}

func (t *table) deal(c invocation) (starlark.Value, error) {
	opening := Opening{Number: 1}
	if err := c.unpack(into("number?", &opening.Number, asInt), into("options", &opening.Options, asOptions)); err != nil {
		return nil, err
	}
	if opening.Number < 1 {
		return nil, fmt.Errorf("deal: got %d, want a game number from 1", opening.Number)
	}
	return starlark.None, t.begin(c, opening)
}

func (t *table) loadBoard(c invocation) (starlark.Value, error) {
	var opening Opening
	var refused string
	err := c.unpack(into("text", &opening.File, asFile), into("options?", &opening.Options, asOptions),
		into("extension", &opening.Extension, asLabel), into("refused", &refused, asText))
	if err != nil {
		return nil, err
	}
	opening.File = strings.Join(drawnRows(opening.File), "\n") + "\n"
	switch err := t.begin(c, opening); {
	case refused == "":
		return starlark.None, err
	case err == nil:
		return nil, fmt.Errorf("the board was loaded, want it refused with %q", refused)
	case !mentions(err.Error(), refused):
		return nil, fmt.Errorf("the board was refused with %q, want %q", err.Error(), refused)
	}
	return starlark.None, nil
}

func (t *table) play(c invocation) (starlark.Value, error) {
	commands, err := listOf(asText)(c.args)
	if err != nil {
		return nil, fmt.Errorf("play: %w", err)
	}
	var refused string
	c.args = nil
	if err := c.unpack(into("refused?", &refused, asText)); err != nil {
		return nil, err
	}
	for _, command := range commands {
		if err := t.turn(c, command, refused); err != nil {
			return nil, fmt.Errorf("%s: %w", text.Quote(command), err)
		}
	}
	return starlark.None, nil
}

// turn plays one command. It must be refused with some words, or for none it must not be.
func (t *table) turn(c invocation, command, refused string) error {
	if err := cmp.Or(t.checkGame(), c.thread.Work(turnWork)); err != nil {
		return err
	}
	before := replyOf(t.player)
	if err := t.player.Type(command); err != nil {
		return err
	}
	after := replyOf(t.player)
	said := cmp.Or(after.Error, after.Message)
	switch {
	case refused == "" && after.Error != "":
		return errors.New(after.Error)
	case refused == "":
		if after.Status.Moves == before.Status.Moves {
			t.noteUnmade(command, said)
		}
	case after.Status.Moves != before.Status.Moves:
		return fmt.Errorf("the move was made, want it refused with %q", refused)
	case !mentions(said, refused):
		return fmt.Errorf("the game said %q, want it refused with %q", said, refused)
	}
	return nil
}

// noteUnmade notes a command that has changed nothing, if it is a move, with what the game said to it.
func (t *table) noteUnmade(command, said string) {
	const most = 5
	word, _, _ := strings.Cut(strings.TrimSpace(command), " ")
	isMove := slices.ContainsFunc(t.verbs, func(v framework.Verb) bool { return strings.EqualFold(v.Name, word) })
	note := text.Quote(command)
	if said != "" {
		note += ": " + excerpt(text.Printable(said), "")
	}
	if isMove && len(t.unmade) < most && !slices.Contains(t.unmade, note) {
		t.unmade = append(t.unmade, note)
	}
}

func (t *table) checkGame() error {
	if t.player == nil {
		return errors.New("there is no game yet: want deal(…) or load_board(…) first")
	}
	return nil
}

// seen returns the game as JSON mode shows it.
func (t *table) seen(c invocation) (*starlark.Dict, error) {
	if err := t.checkGame(); err != nil {
		return nil, err
	}
	decode, _ := interpreter.JSON().(starlark.HasAttrs).Attr("decode")
	reply, err := c.thread.Call(decode, starlark.Tuple{starlark.String(t.player.Reply())}, nil)
	if err != nil {
		return nil, err
	}
	return reply.(*starlark.Dict), nil
}

func (t *table) look(c invocation) (starlark.Value, error) {
	if err := c.unpack(); err != nil {
		return nil, err
	}
	return t.seen(c)
}

func (t *table) expect(c invocation) (starlark.Value, error) {
	seen, err := t.seen(c)
	if err != nil {
		return nil, err
	}
	wanted := c.named
	switch {
	case len(c.args) == 1:
		wanted = append([]starlark.Tuple{{starlark.String("board"), c.args[0]}}, wanted...)
	case len(c.args) > 1 || len(wanted) == 0:
		return nil, errors.New(`expect: want a board, or names with values such as state = "SOLVED", or both`)
	}
	var differences []error
	for _, pair := range wanted {
		differences = append(differences, c.compareKey(seen, string(pair[0].(starlark.String)), pair[1]))
	}
	return starlark.None, errors.Join(differences...)
}

func expectEqual(c invocation) (starlark.Value, error) {
	var got, wanted starlark.Value
	if err := c.unpack(into("got", &got, asIs), into("want", &wanted, asIs)); err != nil {
		return nil, err
	}
	return starlark.None, c.compare("the value", got, wanted)
}
