// Package messages holds every text that a person reads, under an id, and puts it
// into the player's language. It knows no game and no front end.
package messages

import (
	"context"
	"slices"
	"strconv"

	"example.com/gridgame/framework/internal/text"
)

// Text is a message that has yet to be put into a language: an id, and a value for
// each placeholder. It is an error too, so that it reaches the player whole.
type Text struct {
	catalogue *Catalogue
	id        string
	values    []value
	// count picks the plural form, where counted is true.
	count   int
	counted bool
	// english is the text itself, for one that a plugin gave as a plain string.
	english string
}

// value fills a placeholder, with a string or else with a part that has its own words.
type value struct {
	name, filling string
	part          error
	// decimal is true for a number whose point becomes the language's mark.
	decimal bool
}

// New returns one of the framework's messages.
func New(id string) Text { return own.Text(id) }

// Plain returns a text that a plugin gave in English. A translation finds it by id.
func Plain(id, english string) Text { return Text{id: id, english: text.PrintableLines(english)} }

// Label is Plain for a name, whose id follows from it: the button "New Game" is
// "button.new-game".
func Label(kind, english string) Text {
	return Text{id: kind + "." + text.Slug(english), english: text.Printable(english)}
}

// ID returns the id of the message.
func (t Text) ID() string { return t.id }

// IsZero reports whether there is no message.
func (t Text) IsZero() bool { return t.id == "" && t.english == "" }

func (t Text) with(v value) Text {
	t.values = append(slices.Clip(t.values), v)
	return t
}

// With fills a placeholder.
func (t Text) With(name, filling string) Text { return t.with(value{name: name, filling: filling}) }

// Int fills a placeholder with a number.
func (t Text) Int(name string, n int) Text { return t.With(name, strconv.Itoa(n)) }

// Decimal fills a placeholder with a number that has so many decimals.
func (t Text) Decimal(name string, number float64, decimals int) Text {
	return t.with(value{name: name, filling: Language{}.Decimal(number, decimals), decimal: true})
}

// Quote fills a placeholder with what a player typed, in quotes and safe to show.
func (t Text) Quote(name, typed string) Text { return t.With(name, text.Quote(typed)) }

// Count fills the placeholder Count, and picks the plural form that goes with it.
func (t Text) Count(n int) Text {
	t.count, t.counted = n, true
	return t.Int("Count", n)
}

// Part fills a placeholder with another message.
func (t Text) Part(name string, part Text) Text { return t.with(value{name: name, part: part}) }

// Because fills the placeholder Cause with an error, and wraps that error.
func (t Text) Because(cause error) Text { return t.with(value{name: "Cause", part: cause}) }

// In returns the text in the language that a context carries, or else in English.
func (t Text) In(ctx context.Context) string { return From(ctx).Say(t) }

// Error returns the text in English.
func (t Text) Error() string { return Language{}.Say(t) }

// Is reports whether another error is the same message, whatever its values.
func (t Text) Is(other error) bool {
	same, ok := other.(Text)
	return ok && same.id == t.id && same.catalogue == t.catalogue
}

// Unwrap returns the cause and the other parts.
func (t Text) Unwrap() (parts []error) {
	for _, v := range t.values {
		if v.part != nil {
			parts = append(parts, v.part)
		}
	}
	return parts
}
