package dialog

import (
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// Accept returns the main answer of a sheet, which Enter gives.
func (d *Dialog) Accept(label messages.Text) view.Answer {
	return view.Answer{Label: d.Say(label), Keys: []input.Key{input.Enter}}
}

// Cancel returns the answer that Escape gives.
func (d *Dialog) Cancel() view.Answer {
	return view.Answer{Label: d.Word("answer.cancel"), Keys: []input.Key{input.Escape}}
}

// Yes returns the answer that agrees to a Question, with any keys that give it beside Y.
func (d *Dialog) Yes(label messages.Text, keys ...input.Key) view.Answer {
	return view.Answer{Label: d.Say(label), Keys: append(keys, "y"), Words: []string{"yes", "y"}}
}

// No returns the answer that goes back from a Question.
func (d *Dialog) No() view.Answer {
	return view.Answer{Label: d.Word("answer.go-back"), Keys: []input.Key{input.Escape, "n"}, Words: []string{"no", "n"}}
}

// Stay is the reply to No. It says that nothing has happened.
func (d *Dialog) Stay([]string) error {
	d.Tell(messages.New("game.goes-on"))
	return nil
}

// Question returns a sheet for answers of yes and no, which has yet to be shown.
func (d *Dialog) Question(question messages.Text) *Sheet {
	return &Sheet{Sheet: view.Sheet{
		Title: d.Word("question.title"), Blocks: []view.Block{{Text: d.Say(question)}}, Typed: d.Word("question.typed"),
	}}
}

// Confirm calls then once the player has agreed. A program agrees at once.
func (d *Dialog) Confirm(question, yes messages.Text, then func()) {
	if !d.config.Confirms {
		then()
		return
	}
	d.Show(d.Question(question).With(d.Yes(yes, input.Enter), Just(then)).With(d.No(), d.Stay))
}

// Page shows a sheet that asks nothing, and returns it.
func (d *Dialog) Page(page view.Sheet) *Sheet {
	closing := view.Answer{Label: d.Word("answer.close"), Keys: []input.Key{input.Escape, input.Enter}}
	d.Show((&Sheet{Sheet: page}).With(closing, nil))
	return d.sheet
}

// Prompt is a question whose answer is one line of text.
type Prompt struct {
	Title string
	// Text, if set, stands above the field.
	Text  string
	Field view.Field
	// Accept labels the button that gives the answer.
	Accept messages.Text
}

// Ask shows a prompt. If answer returns an error, the prompt comes back with it.
func (d *Dialog) Ask(p Prompt, answer func(typed string) error) {
	p.Field.Free = true
	s := &Sheet{Sheet: view.Sheet{Title: p.Title, Fields: []view.Field{p.Field}}}
	if p.Text != "" {
		s.Blocks = []view.Block{{Text: p.Text}}
	}
	s.With(d.Accept(p.Accept), func(values []string) error { return answer(values[0]) })
	d.Show(s.With(d.Cancel(), nil))
}
