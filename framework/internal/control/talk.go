package control

import (
	"context"
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/aids"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/timeline"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// talk is what the program has to say to the player, and what it asks.
type talk struct {
	language messages.Language
	front    FrontEnd
	// refused hears of every refusal until the player first does something.
	refused func(error)

	// sheet is the open one, or nil. Answered is the one whose answer is being carried out:
	// if that is refused, it comes back with the reason.
	sheet, answered *sheet
	// trouble or remark is in the banner until the player does something else.
	trouble, remark string
	warning         string
	news            view.News
}

// sheet is a question or a page, with what its answers do.
type sheet struct {
	view.Sheet
	replies []reply
	// open, if set, is given the row that the player picks.
	open func(row int)
	// sort, if set, is given the column that the player wants the rows in the order of.
	sort func(column int)
	// draft, if set, is given the values of the fields before any answer.
	draft func(values []string)
}

// reply is given the values of a sheet's fields.
type reply func(values []string) error

// just returns the reply of an answer that needs no values and cannot fail.
func just(do func()) reply { return func([]string) error { do(); return nil } }

// with adds an answer, whose reply may be nil.
func (s *sheet) with(answer view.Answer, do reply) *sheet {
	s.Answers, s.replies = append(s.Answers, answer), append(s.replies, do)
	return s
}

func (t *talk) context() context.Context { return messages.With(context.Background(), t.language) }

func (t *talk) say(text messages.Text) string { return t.language.Say(text) }

// accept and decline return the two answers that most sheets have.
func (t *talk) accept(label messages.Text) view.Answer {
	return view.Answer{Label: t.say(label), Keys: []input.Key{input.Enter}}
}

func (t *talk) decline(label messages.Text) view.Answer {
	return view.Answer{Label: t.say(label), Keys: []input.Key{input.Escape}}
}

// yes and no return the answers to a question that one word settles.
func (t *talk) yes(label messages.Text, keys ...input.Key) view.Answer {
	return view.Answer{Label: t.say(label), Keys: append(keys, "y"), Words: []string{"yes", "y"}}
}

func (t *talk) no(label messages.Text) view.Answer {
	return view.Answer{Label: t.say(label), Keys: []input.Key{input.Escape, "n"}, Words: []string{"no", "n"}}
}

// turn begins what the player does next, which ends the passing messages. Those that a
// sheet has kept from view stay.
func (t *talk) turn() {
	t.answered, t.refused = nil, nil
	if t.sheet == nil {
		t.trouble, t.remark = "", ""
	}
}

func (t *talk) show(s *sheet) { t.sheet, t.answered = s, nil }

// page shows a sheet that asks nothing.
func (t *talk) page(page view.Sheet) *sheet {
	closing := view.Answer{Label: t.language.Word("answer.close"), Keys: []input.Key{input.Escape, input.Enter}}
	t.show((&sheet{Sheet: page}).with(closing, nil))
	return t.sheet
}

// ask shows a question whose answer is one line of text.
func (t *talk) ask(title string, blocks []view.Block, field view.Field, accept messages.Text, answer func(string) error) {
	field.Free = true
	t.show((&sheet{Sheet: view.Sheet{Title: title, Blocks: blocks, Fields: []view.Field{field}}}).
		with(t.accept(accept), func(values []string) error { return answer(values[0]) }).
		with(t.decline(messages.New("answer.cancel")), nil))
}

// question returns a sheet for answers of yes and no.
func (t *talk) question(question string) *sheet {
	return &sheet{Sheet: view.Sheet{
		Title: t.language.Word("question.title"), Blocks: []view.Block{{Text: question}}, Typed: t.language.Word("question.typed"),
	}}
}

// askAboutScore asks what becomes of a score that is not saved. GoBack may be nil.
func (t *talk) askAboutScore(save, giveUp, goBack func([]string) error) {
	t.show(t.question(t.say(messages.New("question.give-up-score"))).
		with(t.accept(messages.New("action.save-score")), save).
		with(t.yes(messages.New("answer.give-up")), giveUp).with(t.no(messages.New("answer.go-back")), goBack))
}

func (t *talk) dismiss() { t.sheet = nil }

// answerTo returns the answer that a typed line gives, or -1.
func (t *talk) answerTo(line string) int {
	if t.sheet == nil {
		return -1
	}
	return slices.IndexFunc(t.sheet.Answers, func(a view.Answer) bool { return slices.Contains(a.Words, text.Slug(line)) })
}

func (t *talk) answer(answer int, values []string) {
	if t.sheet == nil {
		return
	}
	again := *t.sheet
	again.Fields = slices.Clone(again.Fields)
	for i, value := range values {
		again.Fields[i].Value = value
	}
	t.turn()
	t.dismiss()
	if len(values) > 0 {
		t.answered = &again
	}
	if do := again.replies[answer]; do != nil {
		t.refuse(do(values))
	}
}

func (t *talk) pick(row int) {
	if s := t.sheet; s != nil && s.open != nil {
		t.dismiss()
		t.turn()
		s.open(row)
	}
}

// refuse says why a request failed, unless err is nil.
func (t *talk) refuse(err error) {
	if err == nil {
		return
	}
	if t.refused != nil {
		t.refused(err)
	}
	t.news.Refusal = t.language.Error(err)
	if again := t.answered; again != nil && t.sheet == nil {
		again.Problem = t.language.Sentence(err)
		t.show(again)
		return
	}
	t.trouble = t.language.Sentence(err)
}

// tell says what came of a request.
func (t *talk) tell(remark messages.Text) {
	t.remark = t.say(remark)
	t.news.Remark = t.remark
}

// notice passes on troubles that stop nothing.
func (t *talk) notice(troubles []error) {
	for _, trouble := range troubles {
		t.log(trouble)
		t.trouble = strings.TrimSpace(t.trouble + "\n" + t.language.Sentence(trouble))
	}
}

func (t *talk) log(trouble error) {
	t.news.Notices = append(t.news.Notices, text.Printable(t.language.Error(trouble)))
}

// warn says what is not being saved, until it is called with nothing. The gravest outage
// speaks for the rest, which mostly have the same cause.
func (t *talk) warn(outages []error) {
	before := t.warning
	t.warning = ""
	if len(outages) > 0 {
		t.warning = t.language.Sentence(outages[0])
		if t.warning != before {
			t.log(outages[0])
		}
	}
}

// atOnce reports whether advice comes with all its steps, as it does for a program.
func (t *talk) atOnce() bool { return !t.front.Attended }

// newAids returns those of a board that is not the game's.
func (t *talk) newAids(jobs *job.Runner, line *timeline.Timeline) (made *aids.Aids) {
	made = aids.New(jobs, line, t.atOnce(), func() { t.showed(made.Over(scene.Scene{Game: line.Game()})) })
	return made
}

// showed notes that the board was renewed, and what is worth a look on it.
func (t *talk) showed(shown scene.Scene) {
	t.news.Changed, t.news.Motions = true, nil
	if at, ok := shown.Focus(); ok {
		t.news.Reveal = &at
	}
}
