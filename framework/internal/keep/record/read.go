package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/text"
)

// Load reads a saved game from a file.
func Load(path string) (Record, error) {
	file, err := store.Read(path, store.MaxFile)
	if err != nil {
		return Record{}, err
	}
	r, err := Decode(text.Decode(file))
	return r, store.InFile(path, err)
}

// Decode reads a saved game from decoded text.
func Decode(decoded string) (Record, error) {
	if !Format.Names(decoded) {
		return Record{}, fmt.Errorf("it is not a saved game: want a first line of %q", strings.TrimSpace(Format.Header()))
	}
	if err := Format.Check(decoded); err != nil {
		return Record{}, err
	}
	d := decoder{seen: map[string]bool{}}
	d.Setup.Options = framework.Options{}
	for number, line := range text.Lines(decoded) {
		if err := d.line(line); err != nil {
			return Record{}, &framework.InputError{Line: number, Reason: err.Error()}
		}
	}
	for _, key := range []string{"game", "id", "number", "standing", "clock", "moves"} {
		if !d.seen[key] {
			return Record{}, fmt.Errorf("it is incomplete: want a line that begins with %q", key+":")
		}
	}
	if len(d.Log) != d.moves {
		return Record{}, fmt.Errorf("it has %s: want %d, as its moves line says", text.Count(len(d.Log), "move"), d.moves)
	}
	if d.moves > 0 {
		d.Clock = max(d.Clock, d.Log[d.moves-1].At)
	}
	d.Setup.Board = strings.Join(d.board, "\n")
	return d.Record, nil
}

type decoder struct {
	Record
	seen  map[string]bool
	board []string
	moves int
}

func (d *decoder) line(line string) error {
	if len(line) > text.MaxLine {
		return text.ErrLongLine
	}
	at := strings.IndexAny(line, ":=")
	if at < 0 {
		return fmt.Errorf("%s: want a key, a colon and a value", text.Quote(line))
	}
	key, value := strings.ToLower(strings.Join(strings.Fields(line[:at]), " ")), text.Unescape(line[at+1:])
	switch {
	case key == "move":
		return d.move(value)
	case key == "board":
		d.board = append(d.board, value)
		return nil
	case d.seen[key]:
		return fmt.Errorf("%s is given twice: want it once", text.Quote(key))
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
	case "id":
		d.ID, err = ParseID(value)
	case "number":
		d.Setup.Number, err = text.ParseCount("game number", value)
	case "variant":
		d.Setup.Variant = value
	case "start":
		d.Setup.Start = new(framework.Point)
		*d.Setup.Start, err = ParsePoint(value)
	case "standing":
		d.Standing, err = ParseStanding(value)
	case "scored":
		d.Scored, err = parseEnding(value)
	case "clock":
		d.Clock, err = text.ParseSeconds(value)
	case "moves":
		d.moves, err = text.ParseCount("count of moves", value)
	default:
		err = fmt.Errorf("%s is unknown: want game, id, number, option, variant, start, board, standing, scored, clock, moves or move", text.Quote(key))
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
	return Ending{}, fmt.Errorf("scored is %s: want a state and a score, such as SOLVED 21", text.Quote(value))
}

func (d *decoder) move(value string) error {
	words := strings.Fields(value)
	if len(words) != 4 {
		return fmt.Errorf("the move is %s: want seconds, a verb, a row and a column", text.Quote(value))
	}
	at, err := text.ParseSeconds(words[0])
	if err != nil {
		return err
	}
	if len(d.Log) > 0 && at < d.Log[len(d.Log)-1].At {
		return errors.New("the move is timed before the one above it: want the times in order")
	}
	point, err := ParsePoint(words[2] + " " + words[3])
	d.Log = append(d.Log, Entry{Move: framework.Move{Verb: strings.ToLower(words[1]), At: point}, At: at})
	return err
}
