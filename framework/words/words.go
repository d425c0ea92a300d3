// Package words gives a game its texts in the player's language. A game whose texts
// are all fixed, such as its rules and labels, needs none of this: it is for sentences
// that are put together during play.
//
// The texts are in the game's resource folder, in Languages/en.toml:
//
//	[deal]
//	crowded = { one = "{{.Count}} ship is too many", other = "{{.Count}} ships are too many" }
package words

import (
	"context"
	"io/fs"

	"example.com/gridgame/framework/internal/messages"
)

// Catalogue is a game's texts, each under an id. Any goroutine may use it.
type Catalogue struct{ texts *messages.Catalogue }

// Read returns the catalogue in a game's built-in resource folder.
func Read(resources fs.FS) Catalogue { return Catalogue{messages.NewCatalogue(resources)} }

// Text returns the text with an id, such as "deal.crowded".
func (c Catalogue) Text(id string) Text { return Text{c.texts.Text(id)} }

// Text is a message that has yet to be put into a language. Return it as an error,
// and the player reads it in their own.
type Text struct{ text messages.Text }

// With fills a placeholder: With("Name", "Ada") for {{.Name}}.
func (t Text) With(name, value string) Text { return Text{t.text.With(name, value)} }

// Int fills a placeholder with a number.
func (t Text) Int(name string, n int) Text { return Text{t.text.Int(name, n)} }

// Decimal fills a placeholder with a number that has so many decimals, as the language writes it.
func (t Text) Decimal(name string, number float64, decimals int) Text {
	return Text{t.text.Decimal(name, number, decimals)}
}

// Count fills {{.Count}}, and picks the plural form that goes with it.
func (t Text) Count(n int) Text { return Text{t.text.Count(n)} }

// Part fills a placeholder with another text.
func (t Text) Part(name string, part Text) Text { return Text{t.text.Part(name, part.text)} }

// Because fills {{.Cause}} with an error, and wraps that error.
func (t Text) Because(cause error) Text { return Text{t.text.Because(cause)} }

// AtLine returns the text as a [framework.InputError], for a line from 1 or for none
// with 0.
func (t Text) AtLine(line int) error { return messages.Refuse(line, t.text) }

// In returns the text in the player's language. Pass it the context that the framework
// gave; any other gives English.
func (t Text) In(ctx context.Context) string { return t.text.In(ctx) }

// Error returns the text in English.
func (t Text) Error() string { return t.text.Error() }

// Unwrap leads to the cause.
func (t Text) Unwrap() error { return t.text }
