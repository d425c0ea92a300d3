// Package dialog is all that the program says to the player, and all that it asks: the open
// question or page, which is called a sheet, and the passing messages of the banner. It knows no
// game, and nothing of what an answer does.
package dialog

import (
	"cmp"
	"context"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Dialog is the conversation with one player. It belongs to the controller's goroutine.
type Dialog struct {
	config   Config
	language messages.Language

	// sheet is the open one, or nil. Answered is the one whose answer is being carried out:
	// if that is refused, it comes back with the reason.
	sheet, answered *Sheet
	// trouble or remark is in the banner until the player does something else.
	trouble, remark string
	// warning says what is not being saved.
	warning string
	notices notices
}

// Config is what a dialog needs.
type Config struct {
	Language messages.Language
	// Draws reports whether the front end has a font for a text.
	Draws func(string) bool
	// Confirms is false for a program, which is taken to mean what it says.
	Confirms bool
	// News is told of all that is said, for a front end that prints it once.
	News *view.News
	// Refused hears of every refusal.
	Refused func(error)
	// Wake asks for a call of Settle. It is called on any goroutine.
	Wake func()
}

// New returns a dialog that has said nothing yet.
func New(config Config) *Dialog {
	d := &Dialog{config: config}
	d.SetLanguage(config.Language)
	return d
}

// Language returns the player's.
func (d *Dialog) Language() messages.Language { return d.language }

// SetLanguage takes up a language, or else English where the front end could not draw it.
func (d *Dialog) SetLanguage(l messages.Language) {
	var err error
	d.language, err = l.Drawable(d.config.Draws)
	if err != nil {
		d.Notice(err)
	}
	for _, problem := range d.language.Problems() {
		d.Notice(problem)
	}
}

// Draws reports whether the front end has a font for a text.
func (d *Dialog) Draws(text string) bool { return d.config.Draws(text) }

// Context returns one that carries the player's language.
func (d *Dialog) Context() context.Context { return messages.With(context.Background(), d.language) }

// Say returns a text in the player's language.
func (d *Dialog) Say(text messages.Text) string { return d.language.Say(text) }

// Word returns the message with an id, in the player's language.
func (d *Dialog) Word(id string) string { return d.language.Word(id) }

// NextTurn begins what the player does next, which ends the passing messages. Those that a
// sheet has kept from view stay.
func (d *Dialog) NextTurn() {
	d.answered = nil
	if d.sheet == nil {
		d.trouble, d.remark = "", ""
	}
}

// Refuse says why a request failed, unless err is nil. If the request was the answer to a sheet
// with fields, that sheet comes back with the reason.
func (d *Dialog) Refuse(err error) {
	if err == nil {
		return
	}
	d.config.Refused(err)
	d.config.News.Refusal = d.language.Error(err)
	if again := d.answered; again != nil && d.sheet == nil {
		again.Problem = d.language.Sentence(err)
		d.Show(again)
		return
	}
	d.trouble = d.language.Sentence(err)
}

// Tell says what came of a request.
func (d *Dialog) Tell(remark messages.Text) {
	d.remark = d.Say(remark)
	d.config.News.Remark = d.remark
}

// Log passes a trouble to the front end's log, and not to the banner.
func (d *Dialog) Log(trouble error) {
	d.config.News.Notices = append(d.config.News.Notices, text.Printable(d.language.Error(trouble)))
}

// Warn says what is not being saved, until it is called with nothing. The gravest outage
// speaks for the rest, which mostly have the same cause.
func (d *Dialog) Warn(outages []error) {
	before := d.warning
	d.warning = ""
	if len(outages) > 0 {
		d.warning = d.language.Sentence(outages[0])
		if d.warning != before {
			d.Log(outages[0])
		}
	}
}

// Warning returns what Warn last said, or "".
func (d *Dialog) Warning() string { return d.warning }

// AddTo adds the open sheet and the warning to a view. A passing message takes the place of the
// banner's text.
func (d *Dialog) AddTo(v *view.View) {
	if d.sheet != nil {
		v.Sheet = &d.sheet.Sheet
	}
	if d.warning != "" {
		v.Warning, v.Notes = d.warning, append(v.Notes, d.Word("unsaved.note"))
	}
	v.Banner.Text, v.Banner.Trouble = cmp.Or(d.trouble, d.remark, v.Banner.Text), d.trouble != ""
}
