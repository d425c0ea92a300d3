// Package consoleui plays any plugin in a terminal: on the full screen, line by
// line, or in JSON for a program. It knows no rule of any game.
package consoleui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/record"
	"example.com/gridgame/framework/internal/session"
	"example.com/gridgame/framework/internal/text"
)

// command is something that can be typed.
type command struct {
	// name is the words that begin it, in lower case.
	name string
	// argument names what must follow, or is empty if nothing may.
	argument string
	// help is empty for a command that help leaves out.
	help string
	run  func(argument string) error
}

// interpreter carries out typed commands, for all three front ends. What they
// have to say goes to the session's own front end.
type interpreter struct {
	session  *session.Session
	front    session.FrontEnd
	commands []command
	// quit is true once the player has asked to.
	quit bool
}

func newInterpreter(s *session.Session, front session.FrontEnd) *interpreter {
	in := &interpreter{session: s, front: front}
	for _, verb := range s.Plugin().Verbs {
		in.commands = append(in.commands, in.moveCommand(verb))
	}
	for _, button := range s.Plugin().Buttons {
		in.commands = append(in.commands, in.buttonCommand(button))
	}
	for _, c := range in.ownCommands() {
		if taken, rest := in.match(c.name); taken == nil || rest != "" {
			in.commands = append(in.commands, c)
		}
	}
	return in
}

// execute carries out one line.
func (in *interpreter) execute(line string) {
	var err error
	switch c, rest := in.match(line); {
	case c == nil:
		err = fmt.Errorf("%s is no command: type help for the list", text.Quote(strings.TrimSpace(line)))
	case c.argument == "" && rest != "":
		err = fmt.Errorf("%s takes nothing after it, but got %s", c.name, text.Quote(rest))
	case c.argument != "" && rest == "":
		err = fmt.Errorf("%s needs more: want %[1]s %s", c.name, c.argument)
	default:
		err = c.run(rest)
	}
	if err != nil {
		in.front.Refuse(err)
	}
}

// match returns the command with the longest name that begins a line, and the
// rest of the line as it was typed.
func (in *interpreter) match(line string) (found *command, rest string) {
	for i, c := range in.commands {
		if after, ok := cutWords(line, c.name); ok && (found == nil || len(c.name) > len(found.name)) {
			found, rest = &in.commands[i], after
		}
	}
	return found, rest
}

// cutWords removes words from the front of a line, whatever their letter case,
// spacing and punctuation there.
func cutWords(line, words string) (rest string, ok bool) {
	rest = strings.TrimSpace(line)
	for word := range strings.FieldsSeq(words) {
		end := strings.IndexFunc(rest, unicode.IsSpace)
		if end < 0 {
			end = len(rest)
		}
		if text.Slug(rest[:end]) != text.Slug(word) {
			return "", false
		}
		rest = strings.TrimSpace(rest[end:])
	}
	return rest, true
}

func (in *interpreter) moveCommand(verb framework.Verb) command {
	return command{name: verb.Name, argument: "ROW COL", help: cmp.Or(verb.Help, "make a move"), run: func(where string) error {
		at, err := record.ParsePoint(where)
		if char, size := utf8.DecodeRuneInString(where); size == len(where) {
			if typed, ok := in.session.Typed(char); ok && typed.Verb == verb.Name {
				at, err = typed.At, nil
			}
		}
		if err == nil {
			in.session.Play(framework.Move{Verb: verb.Name, At: at})
		}
		return err
	}}
}

func (in *interpreter) buttonCommand(b framework.Button) command {
	var words []string
	for word := range strings.FieldsSeq(b.Label) {
		if word = text.Slug(word); word != "" {
			words = append(words, word)
		}
	}
	c := command{name: strings.Join(words, " "), run: func(answer string) error {
		in.session.Answer(b, answer)
		return nil
	}}
	if in.session.Asks(b) {
		c.argument = "ANSWER"
	}
	if !b.Hidden {
		c.help = "the " + b.Label + " button"
	}
	return c
}

// ownCommands returns those that every game has.
func (in *interpreter) ownCommands() []command {
	s := in.session
	simply := func(do func()) func(string) error { return func(string) error { do(); return nil } }
	exportHelp := ""
	if len(s.Plugin().BoardFormats) > 0 {
		exportHelp = "write the board alone to a file"
	}
	return []command{
		{name: "undo", help: "take back a move", run: simply(s.Undo)},
		{name: "redo", help: "play it again", run: simply(s.Redo)},
		{name: "pause", help: "stop the clock, or go on", run: simply(s.Pause)},
		{name: "save score", argument: "NAME", help: "save a finished game's score", run: in.saveScore},
		{name: "save game", argument: "FILE", help: "write the game to a file", run: in.writing("Saved the game to", s.SaveGame)},
		{name: "load game", argument: "FILE", help: "open a saved game or a board", run: func(path string) error {
			s.Open(text.Unquote(path))
			return nil
		}},
		{name: "export board", argument: "FILE", help: exportHelp, run: in.writing("Exported the board to", s.Export)},
		{name: "resume", run: in.withLeft(s.Resume)},
		{name: "discard", run: in.withLeft(s.Discard)},
		{name: "scores", help: "show the saved scores", run: simply(in.front.ShowScores)},
		{name: "statistics", help: "show games played and won", run: simply(func() { in.front.Tell("Statistics", statisticsText(s)) })},
		{name: "review", help: "go over a finished game", run: in.review},
		{name: "help", help: "show the rules and this list", run: simply(func() { in.front.Tell("Help", in.helpText()) })},
		{name: "quit", help: "leave the game", run: simply(func() { in.quit = true })},
	}
}

func (in *interpreter) saveScore(name string) error {
	if _, err := in.session.SaveScore(name); err != nil {
		return err
	}
	in.front.Tell("Score", "Saved the score to "+text.Printable(in.session.Book().Path())+".")
	return nil
}

func (in *interpreter) writing(done string, write func(path string) error) func(string) error {
	return func(typed string) error {
		path := text.Unquote(typed)
		if err := write(path); err != nil {
			return err
		}
		in.front.Tell("Saved", done+" "+text.Printable(path)+".")
		return nil
	}
}

func (in *interpreter) withLeft(do func()) func(string) error {
	return func(string) error {
		if _, offered := in.session.Left(); !offered {
			return errors.New("no unfinished game is on offer")
		}
		do()
		return nil
	}
}

func (in *interpreter) review(string) error {
	if err := in.session.CanReview(); err != nil {
		return err
	}
	review, err := reviewText(context.Background(), in.session, in.session.Record())
	if err == nil {
		in.front.Tell("Review", review)
	}
	return err
}

func (in *interpreter) helpText() string {
	var rows [][]string
	for _, c := range in.commands {
		if c.help != "" {
			rows = append(rows, []string{"", strings.TrimSpace(c.name + " " + c.argument), c.help})
		}
	}
	rules := text.PrintableLines(in.session.Plugin().Rules)
	return strings.TrimSpace(rules + "\n\nCommands, with rows and columns counted from 1:\n" + columns(rows, nil))
}
