package consoleui

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/text"
)

func (in *interpreter) moveCommand(verb framework.Verb) command {
	return command{name: verb.Name, argument: "ROW COL", help: verbHelp(verb), run: func(where string) error {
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

func verbHelp(verb framework.Verb) string { return cmp.Or(verb.Help, "make a move") }

func (in *interpreter) buttonCommand(b framework.Button) command {
	var words []string
	for word := range strings.FieldsSeq(b.Label) {
		word = text.Slug(word)
		if word != "" {
			words = append(words, word)
		}
	}
	c := command{name: strings.Join(words, " "), argument: b.Argument, run: func(answer string) error {
		if answer == "" {
			in.session.Press(b)
		} else {
			in.session.Answer(b, answer)
		}
		return nil
	}}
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
		{name: "statistics", help: "show games played and won", run: simply(in.showStatistics)},
		{name: "review", help: "go over a finished game", run: in.review},
		{name: "help", help: "show the rules and this list", run: simply(in.front.showHelp)},
		{name: "quit", help: "leave the game", run: simply(func() { in.quit = true })},
	}
}

func (in *interpreter) saveScore(name string) error {
	id, err := in.session.SaveScore(name)
	if err == nil {
		in.front.scoreSaved(id)
	}
	return err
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
	err := in.session.CanReview()
	if err == nil {
		in.front.showReview()
	}
	return err
}

func (in *interpreter) showStatistics() {
	in.front.showReport("Statistics", statisticsReport(in.session))
}

// help returns the rules, then the given lines, and then the commands.
func (in *interpreter) help(between []widget.Line) []widget.Line {
	var rows [][]string
	for _, c := range in.commands {
		if c.help != "" {
			rows = append(rows, []string{"", strings.TrimSpace(c.name + " " + c.argument), text.Printable(c.help)})
		}
	}
	var rules []widget.Line
	if written := in.session.Plugin().Rules; written != "" {
		rules = widget.Lines(widget.Normal, text.PrintableLines(written)+"\n")
	}
	return slices.Concat(rules, between, table("Commands, with rows and columns counted from 1:", rows))
}
