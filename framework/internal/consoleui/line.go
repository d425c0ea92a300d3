package consoleui

import (
	"io"
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

// RunLines plays with typed commands, and prints the board after each change. It
// moves no cursor and uses no colour, so that a screen reader can follow.
// Attended is true when a person is typing, and false on a pipe.
func RunLines(config control.Config, streams Streams, attended bool) error {
	l := &lines{dialogue: newDialogue(config, streams, attended)}
	err := l.converse(l.show)
	if attended && l.greeted {
		// The shell's prompt belongs on a line of its own.
		_, _ = io.WriteString(l.Out, "\n")
	}
	return err
}

// lines is line mode.
type lines struct {
	*dialogue
	greeted bool
}

func (l *lines) show(r reply) error {
	language := l.game.Language()
	var parts []string
	switch {
	case r.Refusal != "":
		l.log(text.Printable(r.Refusal))
	case r.Changed:
		parts = describe(language, r)
	case len(r.told) == 0:
		parts = []string{language.Word("lines.no-change")}
	}
	parts = append(parts, r.told...)
	if commands := r.Banner.Commands; r.Changed && len(commands) > 0 && (r.Exercise || r.Scene.Advice.Message != "") && l.attended {
		parts = append(parts, language.Say(messages.New("lines.go-on").With("Command", commands[0].Typed)))
	}
	if !l.greeted || r.Renewed {
		l.greeted, parts = true, append(parts, language.Say(messages.New("lines.greeting").With("Move", l.game.Usage())))
		if offer := l.game.Offer(); offer != "" {
			parts = append(parts, offer+" "+language.Word("lines.offer"))
		}
	}
	if r.Warning != "" {
		parts = append(parts, r.Warning)
	}
	out := ""
	if len(parts) > 0 {
		out = strings.Join(parts, "\n") + "\n\n"
	}
	if l.attended {
		out += "> "
	}
	_, err := io.WriteString(l.Out, out)
	return err
}

func describe(l messages.Language, r reply) []string {
	status := figuresText(r.Status)
	if len(r.Notes) > 0 {
		status += " (" + strings.Join(r.Notes, ", ") + ")"
	}
	parts := slices.Concat([]string{r.Title, boardText(r.Scene), smallPrintText(l, r.Scene), status, figuresText(r.Figures), r.Message}, adviceText(l, r.Scene))
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}
