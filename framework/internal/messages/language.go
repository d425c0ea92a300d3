package messages

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages/plain"
	"example.com/gridgame/framework/internal/text"
)

// Language puts messages into words. The zero Language is English.
type Language struct {
	// code is empty for English, and only then may shelf be nil.
	code  string
	shelf *Shelf
}

// Say returns a message in the language, or its id if no catalogue has it.
func (l Language) Say(t Text) string {
	if t.catalogue == nil && l.code == "" {
		return t.english
	}
	values := make(map[string]string, len(t.values))
	for _, v := range t.values {
		values[v.name] = v.filling
		if v.part != nil {
			values[v.name] = l.Error(v.part)
		} else if v.decimal {
			values[v.name] = l.marked(v.filling)
		}
	}
	if said, ok := l.translate(t, values); ok {
		return said
	}
	if t.catalogue == nil {
		return l.sayUsual(t.english)
	}
	if said, ok := t.catalogue.book(english).say(t, values); ok {
		return said
	}
	return t.id
}

// sayUsual translates a plain text that the framework itself has given to a game, such as the help of
// a puzzle's verbs. It is known by its English, since other games use the same ids for other words.
func (l Language) sayUsual(inEnglish string) string {
	if id, isUsual := own.book(english).usual[inEnglish]; isUsual {
		return l.Word(id)
	}
	return inEnglish
}

func (l Language) translate(t Text, values map[string]string) (string, bool) {
	if l.code == "" {
		return "", false
	}
	for _, source := range l.shelf.sources(t) {
		if said, ok := source.book(l.code).say(t, values); ok {
			return text.PrintableLines(said), true
		}
	}
	return "", false
}

// Word is Say for one of the framework's messages that has no placeholder.
func (l Language) Word(id string) string { return l.Say(New(id)) }

// Worded is an error that can name its own message.
type Worded interface{ Text() Text }

// Error returns an error in the language. Words that are no message stay as they are.
func (l Language) Error(err error) string {
	switch e := err.(type) { //nolint:errorlint // A wrapper has words of its own around these.
	case Text:
		return l.Say(e)
	case Worded:
		return l.Say(e.Text())
	case plain.Sentence:
		return l.Say(fromPlain(e))
	case text.EncodingError:
		return l.Say(atLine(e.Line, New("file.not-utf8")))
	case syscall.Errno:
		return l.systemError(e)
	case *framework.InputError:
		return l.Say(atLine(e.Line, New("bare.text").With("Text", e.Reason)))
	}
	if inner := errors.Unwrap(err); inner != nil {
		return strings.Replace(err.Error(), inner.Error(), l.Error(inner), 1)
	}
	return err.Error()
}

// systemError translates the few that a player is likely to meet.
func (l Language) systemError(err syscall.Errno) string {
	switch {
	case l.code == "":
	case errors.Is(err, fs.ErrNotExist):
		return l.Word("system.no-file")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return l.Word("system.denied")
	case errors.Is(err, syscall.EISDIR):
		return l.Word("system.is-folder")
	case errors.Is(err, syscall.ENOSPC):
		return l.Word("system.disk-full")
	}
	return err.Error()
}

// Sentence returns an error as a banner or a dialog shows it.
func (l Language) Sentence(err error) string { return l.Stopped(text.Printable(l.Error(err))) }

func fromPlain(s plain.Sentence) Text {
	t := own.Text(s.ID)
	for name, filling := range s.Values {
		t = t.With(name, filling)
	}
	return t
}

type languageKey struct{}

// With returns a context that carries a language to a plugin's code.
func With(ctx context.Context, l Language) context.Context {
	ctx = plain.With(ctx, func(s plain.Sentence) string { return l.Say(fromPlain(s)) })
	return context.WithValue(ctx, languageKey{}, l)
}

// From returns the language that a context carries, or else English. The context may
// be nil.
func From(ctx context.Context) (l Language) {
	if ctx != nil {
		l, _ = ctx.Value(languageKey{}).(Language)
	}
	return l
}
