package record

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/text"
)

// Load reads a saved game from a file.
func Load(path string) (Record, error) {
	file, err := store.Read(path, store.MaxFile)
	if err != nil {
		return Record{}, err
	}
	decoded, err := text.Decode(file)
	if err != nil {
		return Record{}, store.InFile(path, err)
	}
	r, err := Decode(decoded)
	return r, store.InFile(path, err)
}

// Decode reads a saved game from decoded text.
func Decode(decoded string) (Record, error) {
	if !Format.Names(decoded) {
		return Record{}, messages.New("saved.not-one").With("Want", strconv.Quote(strings.TrimSpace(Format.Header())))
	}
	if err := Format.Check(decoded); err != nil {
		return Record{}, err
	}
	d := decoder{seen: map[string]bool{}}
	d.Setup.Options = framework.Options{}
	for number, line := range text.Lines(decoded) {
		if err := d.line(line); err != nil {
			return Record{}, messages.Refuse(number, err)
		}
	}
	for _, key := range []string{"game", "id", "number", "standing", "clock", "moves"} {
		if !d.seen[key] {
			return Record{}, messages.New("saved.incomplete").With("Want", strconv.Quote(key+":"))
		}
	}
	if len(d.Log) != d.moves {
		return Record{}, messages.New("saved.miscount").Count(len(d.Log)).Int("Want", d.moves)
	}
	if d.moves > 0 {
		d.Clock = max(d.Clock, d.Log[d.moves-1].At)
	}
	d.Setup.Board = strings.Join(d.board, "\n")
	// Formats 1 and 2 hold the clicks in a comment.
	if _, comment, found := strings.Cut(decoded, "\n# clicks: "); found && !d.seen["clicks"] {
		d.Clicks = parseClicks(comment)
	}
	return d.Record, nil
}

// parseClicks returns no clicks where they cannot be right. The game is whole without them.
func parseClicks(value string) (c framework.Clicks) {
	const most = 1 << 28
	_, err := fmt.Sscanf(value, clicksValue, &c.Left, &c.Right, &c.Double, &c.Effective)
	if err != nil || min(c.Left, c.Right, c.Double, c.Effective) < 0 || max(c.Left, c.Right, c.Double) > most || c.Effective > c.Left+c.Right+c.Double {
		return framework.Clicks{}
	}
	return c
}

type decoder struct {
	Record
	seen  map[string]bool
	board []string
	moves int
}

func (d *decoder) line(line string) error {
	if len(line) > text.MaxLine {
		return store.ErrLongLine
	}
	at := strings.IndexAny(line, ":=")
	if at < 0 {
		return messages.New("saved.bad-line").Quote("Found", line)
	}
	key, value := strings.ToLower(strings.Join(strings.Fields(line[:at]), " ")), text.Unescape(line[at+1:])
	switch {
	case key == "move":
		return d.move(value)
	case key == "board":
		d.board = append(d.board, value)
		return nil
	case d.seen[key]:
		return messages.New("saved.twice").Quote("Key", key)
	}
	d.seen[key] = true
	return d.field(key, value)
}

func (d *decoder) field(key, value string) (err error) {
	if name, ok := strings.CutPrefix(key, "option "); ok {
		d.Setup.Options[text.Slug(name)] = value
		return nil
	}
	switch key {
	case "game":
		d.Plugin = value
	case "revision":
		d.Revision = value
	case "id":
		d.ID, err = ParseID(value)
	case "number":
		d.Setup.Number, err = store.ParseCount(messages.New("stored.game-number"), value)
	case "variant":
		d.Setup.Variant = value
	case "start":
		d.Setup.FirstSquare = new(framework.Point)
		*d.Setup.FirstSquare, err = move.ParsePoint(value)
	case "standing":
		d.Standing, err = ParseStanding(value)
	case "borrowed":
		d.Borrowed = !strings.EqualFold(value, "no")
	case "declined":
		d.Declined = !strings.EqualFold(value, "no")
	case "scored":
		d.Scored, err = parseEnding(value)
	case "clock":
		d.Clock, err = store.ParseSeconds(value)
	case "clicks":
		d.Clicks = parseClicks(value)
	case "moves":
		d.moves, err = store.ParseCount(messages.New("stored.count-of-moves"), value)
	default:
		err = messages.New("saved.unknown-key").Quote("Key", key)
	}
	return err
}

func parseEnding(value string) (Ending, error) {
	if words := strings.Fields(value); len(words) > 1 {
		last := len(words) - 1
		if score, err := strconv.Atoi(words[last]); err == nil {
			return Ending{State: framework.State(strings.ToUpper(strings.Join(words[:last], " "))), Score: score}, nil
		}
	}
	return Ending{}, messages.New("saved.bad-scored").Quote("Found", value)
}

func (d *decoder) move(value string) error {
	words := strings.Fields(value)
	if len(words) < 2 {
		return messages.New("saved.bad-move").Quote("Found", value)
	}
	at, err := store.ParseSeconds(words[0])
	if err != nil {
		return err
	}
	if len(d.Log) > 0 && at < d.Log[len(d.Log)-1].At {
		return messages.New("saved.out-of-order")
	}
	entry, ok := move.ParseEntry(strings.ToLower(words[1]), strings.Join(words[2:], " "))
	if !ok {
		return messages.New("saved.bad-move").Quote("Found", value)
	}
	entry.At = at
	d.Log = append(d.Log, entry)
	return nil
}
