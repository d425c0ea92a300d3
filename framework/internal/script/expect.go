package script

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
)

// reply is as much of JSON mode's object as it takes to tell whether a command was refused.
type reply struct {
	Error, Message string
	Status         struct{ Moves int }
}

func replyOf(player Player) (r reply) {
	_ = json.Unmarshal([]byte(player.Reply()), &r) // The program wrote it.
	return r
}

// mentions ignores the case of letters, as a message gets a capital when it is shown.
func mentions(said, part string) bool {
	return strings.Contains(strings.ToLower(said), strings.ToLower(part))
}

func asOptions(v starlark.Value) (framework.Options, error) {
	entries, err := few(dictOf(asText, asText))(v)
	return mapOf(entries), err
}

// compareKey returns how one key of JSON mode's object differs from what a test wants, or nil.
func (c invocation) compareKey(seen *starlark.Dict, key string, wanted starlark.Value) error {
	got, found, _ := seen.Get(starlark.String(key))
	switch {
	case key == "board":
		return compareBoards(got, wanted)
	case key == "message":
		return compareMessages(cmp.Or[starlark.Value](got, starlark.None), wanted)
	case key == "status":
		return c.compareCounters(got.(*starlark.Dict), wanted)
	case !found:
		return fmt.Errorf("the game shows no %s: want one of %s", key, keysOf(seen))
	}
	return c.compare("the "+key, got, wanted)
}

func keysOf(dict *starlark.Dict) string {
	keys, _ := listOf(asText)(dict) // Those of JSON are strings.
	return strings.Join(keys, ", ")
}

// compareMessages takes a part of the message for the whole, and an empty one for no message.
func compareMessages(got, wanted starlark.Value) error {
	said, _ := asFile(got)
	part, err := asText(wanted)
	if err != nil {
		return fmt.Errorf("expect: for message: %w", err)
	}
	if !mentions(said, part) || part == "" && said != "" {
		return fmt.Errorf("the message is %q, want %q", said, part)
	}
	return nil
}

// compareCounters looks only at those that the test names.
func (c invocation) compareCounters(status *starlark.Dict, wanted starlark.Value) error {
	counters, err := few(dictOf(asText, asIs))(wanted)
	if err != nil {
		return fmt.Errorf("expect: for status: %w", err)
	}
	var differences []error
	for _, counter := range counters {
		got, found, _ := status.Get(starlark.String(counter.key))
		if !found {
			return fmt.Errorf("the status has no %s: want one of %s", counter.key, keysOf(status))
		}
		differences = append(differences, c.compare(counter.key, got, counter.value))
	}
	return errors.Join(differences...)
}

// margin begins each line of a list within a failure.
const margin = "\n    "

func compareBoards(board, wanted starlark.Value) error {
	got, _ := listOf(asFile)(board) // The program wrote it.
	rows, err := listOf(asFile)(wanted)
	if drawing, isText := wanted.(starlark.String); isText {
		got, rows, err = drawnRows(strings.Join(got, "\n")), drawnRows(string(drawing)), nil
	}
	if err != nil {
		return fmt.Errorf("expect: for the board: %w", err)
	}
	if slices.Equal(got, rows) {
		return nil
	}
	row := 0
	for row < min(len(got), len(rows)) && got[row] == rows[row] {
		row++
	}
	return fmt.Errorf("the board differs in row %d. It is:%s\nbut the test wants:%s", row+1, margin+strings.Join(got, margin), margin+strings.Join(rows, margin))
}

// drawnRows returns the rows of a board that is drawn in a test. It leaves out the blank lines around
// them, the indentation that they share, and the spaces at their ends.
func drawnRows(drawing string) []string {
	rows := strings.Split(drawing, "\n")
	margin := len(drawing)
	for i, row := range rows {
		rows[i] = strings.TrimRight(row, " \t")
		if rows[i] != "" {
			margin = min(margin, len(row)-len(strings.TrimLeft(row, " \t")))
		}
	}
	for i, row := range rows {
		rows[i] = row[min(margin, len(row)):]
	}
	return strings.Split(strings.Trim(strings.Join(rows, "\n"), "\n"), "\n")
}
