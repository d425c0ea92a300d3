package consoleui

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/text"
)

// prompt is a question under the board, which takes every key until it is closed.
type prompt struct {
	question []widget.Line
	// field is nil for a question of yes or no, and label stands before it.
	field *widget.Field
	label string
	// problem is why the last answer failed.
	problem error
	// actions are the ways to close the prompt.
	actions []action
}

// Changed has nothing to do, as the screen is drawn after every message.
func (s *screen) Changed() {}

func (s *screen) Refuse(err error) {
	s.refusal = err
	s.flash = append(s.flash, troubleLine(err))
}

// dropFlash forgets the passing message, unless something has kept it from view.
func (s *screen) dropFlash() {
	if s.page == nil && s.prompt == nil {
		s.flash = nil
	}
}

func troubleLine(err error) widget.Line {
	return widget.Line{Text: text.Sentence(text.Printable(err.Error())), Tone: widget.Trouble}
}

func (s *screen) Tell(_, message string) {
	s.flash = append(s.flash, widget.Lines(widget.Normal, message)...)
}

func (s *screen) Ask(title, question string, answer func(string) error) {
	p := &prompt{question: widget.Lines(widget.Normal, text.PrintableLines(question)), label: text.Printable(title) + ": ", field: widget.NewField("")}
	p.actions = []action{s.submit(p, "OK", answer), s.dismiss("cancel", func() {}, "esc")}
	s.open(p)
}

func (s *screen) Confirm(question string, yes func()) {
	s.open(&prompt{
		question: widget.Lines(widget.Strong, question),
		actions:  []action{s.dismiss("yes", yes, "y"), s.dismiss("no", func() {}, "n", "esc")},
	})
}

func (s *screen) OfferScore() {
	offer := s.session.Offer()
	p := &prompt{label: "Your name: ", field: widget.NewField(offer.LastName), question: []widget.Line{
		{Text: strings.TrimSpace(scene.Outcome(s.session.State()) + ". " + offer.Remark), Tone: widget.Heading},
		{Text: figuresText(offer.Figures)},
	}}
	p.actions = []action{s.submit(p, "save the score", s.interpreter.saveScore), s.dismiss("skip", s.session.SkipScore, "esc")}
	s.open(p)
}

// askCommand opens the command line.
func (s *screen) askCommand() {
	p := &prompt{question: widget.Lines(widget.Quiet, "Type a command, or help for the list."), label: ": ", field: widget.NewField("")}
	run := func(line string) error {
		if strings.TrimSpace(line) == "" {
			return nil
		}
		return s.interpreter.run(line)
	}
	p.actions = []action{s.submit(p, "run", run), s.dismiss("cancel", func() {}, "esc")}
	s.open(p)
}

func (s *screen) open(p *prompt) {
	s.closePage()
	s.prompt, s.mouse = p, mouse{}
}

// submit returns the action that answers a prompt. The prompt closes first, as
// the answer may open another, and comes back with the reason if that fails.
func (s *screen) submit(p *prompt, label string, answer func(string) error) action {
	return s.dismiss(label, func() {
		p.problem = answer(p.field.Text())
		if p.problem != nil {
			s.open(p)
		}
	}, "enter")
}

// dismiss returns an action that closes the prompt, and then does something.
func (s *screen) dismiss(label string, then func(), keys ...string) action {
	return action{keys: keys, label: label, do: func() {
		s.prompt = nil
		then()
	}}
}

// draw returns the prompt's lines, of which the field is the last, and the
// caret's column in that.
func (p *prompt) draw(theme widget.Theme, width int) (lines []string, caret int) {
	lines = centred(theme, wrapped(p.question, width), width)
	if p.problem != nil {
		lines = append(lines, centred(theme, wrapped([]widget.Line{troubleLine(p.problem)}, width), width)...)
	}
	if p.field == nil {
		return lines, 0
	}
	const longest = 48
	whole := min(width, longest)
	label := widget.Spaces((width-whole)/2) + theme.Say(widget.Strong, ansi.Truncate(p.label, whole/2, ""))
	field, caret := p.field.Draw(whole - min(ansi.StringWidth(p.label), whole/2))
	return append(lines, label+field), ansi.StringWidth(label) + caret
}

// edit hands the field a key, by its name and the text that it types.
func (p *prompt) edit(key, typed string) {
	switch {
	case p.field == nil:
	case typed != "":
		p.field.Insert(typed)
	default:
		p.field.Edit(key)
	}
}
