package consoleui

import (
	"fmt"
	"strings"
	"unicode"

	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/play/session"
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

// front is what commands ask of a front end, beyond what the session does.
type front interface {
	session.FrontEnd
	// showReport shows lines that may be many.
	showReport(title string, lines []widget.Line)
	showHelp()
	// showReview goes over the game, which is finished.
	showReview()
	// scoreSaved says that the score with an ID has just been saved.
	scoreSaved(id string)
}

// interpreter carries out typed commands, for all three front ends. What they
// have to say goes to the session's own front end.
type interpreter struct {
	session  *session.Session
	front    front
	commands []command
	// quit is true once the player has asked to.
	quit bool
}

func newInterpreter(s *session.Session, front front) *interpreter {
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

// run carries out one line. What the session refuses goes to the front end, and
// any other refusal is returned.
func (in *interpreter) run(line string) error {
	switch c, rest := in.match(line); {
	case c == nil:
		return fmt.Errorf("%s is no command: type help for the list", text.Quote(strings.TrimSpace(line)))
	case c.argument == "" && rest != "":
		return fmt.Errorf("%s takes nothing after it, but got %s", c.name, text.Quote(rest))
	case c.argument != "" && rest == "":
		return fmt.Errorf("%s needs more: want %[1]s %s", c.name, c.argument)
	default:
		return c.run(rest)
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
