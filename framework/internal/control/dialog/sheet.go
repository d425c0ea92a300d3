package dialog

import (
	"slices"

	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Sheet is a question or a page, with what its answers do.
type Sheet struct {
	view.Sheet
	replies []Reply
	// Picked, if set, is given the row of the table that the player picks.
	Picked func(row int)
	// PickedSecond is given the row instead, if the player presses the second button of its card.
	PickedSecond func(row int)
	// Sorted, if set, is given the column that the player wants the rows in the order of.
	Sorted func(column int)
	// Dismissed, if set, is given the values of the fields when the sheet goes without an answer,
	// as when a command takes its place or the program ends.
	Dismissed func(values []string)
	// draft is what the front end last said that the fields hold.
	draft []string
}

// Reply carries out an answer. It is given the values of the sheet's fields.
type Reply func(values []string) error

// Just returns the reply of an answer that needs no values and cannot fail.
func Just(do func()) Reply { return func([]string) error { do(); return nil } }

// With adds an answer, whose reply may be nil.
func (s *Sheet) With(answer view.Answer, do Reply) *Sheet {
	s.Answers, s.replies = append(s.Answers, answer), append(s.replies, do)
	return s
}

// Show opens a sheet, in place of any other.
func (d *Dialog) Show(s *Sheet) {
	d.Dismiss()
	d.sheet, d.answered = s, nil
}

// Open returns the open sheet, or nil.
func (d *Dialog) Open() *Sheet { return d.sheet }

// Draft notes what the fields of the open sheet hold, in case it is dismissed.
func (d *Dialog) Draft(values []string) {
	if d.sheet != nil && len(values) == len(d.sheet.Fields) {
		d.sheet.draft = values
	}
}

// Dismiss closes the open sheet with no answer.
func (d *Dialog) Dismiss() {
	s := d.sheet
	d.sheet = nil
	if s == nil || s.Dismissed == nil {
		return
	}
	values := s.draft
	for _, field := range s.Fields[len(values):] {
		values = append(values, field.Value)
	}
	s.Dismissed(values)
}

// AnswerTo returns the answer that a typed line gives to the open sheet, or -1.
func (d *Dialog) AnswerTo(line string) int {
	if d.sheet == nil {
		return -1
	}
	return slices.IndexFunc(d.sheet.Answers, func(a view.Answer) bool { return slices.Contains(a.Words, text.Slug(line)) })
}

// Answer closes the open sheet with one of its answers, and the values of its fields.
func (d *Dialog) Answer(answer int, values []string) {
	if d.sheet == nil {
		return
	}
	again := *d.sheet
	again.Fields = slices.Clone(again.Fields)
	for i, value := range values {
		again.Fields[i].Value = value
	}
	d.NextTurn()
	d.sheet = nil
	if len(values) > 0 {
		d.answered = &again
	}
	if do := again.replies[answer]; do != nil {
		d.Refuse(do(values))
	}
}

// Accepted says that the latest answer has been carried out, so that no later refusal brings its
// sheet back.
func (d *Dialog) Accepted() { d.answered = nil }

// Pick closes the open sheet with a row of its table.
func (d *Dialog) Pick(row int) {
	if s := d.sheet; s != nil && s.Picked != nil {
		d.sheet = nil
		d.NextTurn()
		s.Picked(row)
	}
}

// PickSecond closes the open sheet with the second button of one of its cards.
func (d *Dialog) PickSecond(row int) {
	if d.sheet != nil {
		d.sheet.Picked = d.sheet.PickedSecond
		d.Pick(row)
	}
}

// Sort orders the open sheet's table by a column, or turns that order round.
func (d *Dialog) Sort(column int) {
	if s := d.sheet; s != nil && s.Sorted != nil {
		s.Sorted(column)
	}
}
