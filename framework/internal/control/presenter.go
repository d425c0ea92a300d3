package control

import (
	"cmp"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"

	"example.com/gridgame/framework/internal/control/pages"
)

// Presenter says what to show. It changes nothing.
type Presenter struct {
	plugin   framework.Plugin
	settings *settings.Settings
	catalog  options.Catalog
	keyring  *keyring
	table    action.Table
	game     *session.Session
	recorder *recorder.Recorder
	jobs     *job.Runner
	hands    *input.Gestures
	talk     *talk
	stage    stage
	teacher  *teacher
	quitter  *quitter
}

func (p *Presenter) mode() action.Mode {
	_, offered := p.recorder.Left.Game()
	switch {
	case p.stage.trainer.open != nil && p.stage.trainer.open.solved:
		return action.Trained
	case p.stage.trainer.open != nil:
		return action.Training
	case p.stage.reviewer.replay != nil:
		return action.Replaying
	case p.game.Held(session.Paused):
		return action.Paused
	case p.jobs.Busy():
		return action.Working
	case offered && !p.hands.Steered():
		return action.Offered
	}
	return action.Playing
}

// View returns what there is to show now.
func (p *Presenter) View() view.View {
	l := p.talk.language
	v := view.View{Cursor: p.hands.At(), Aims: p.hands.Aims(), Pad: p.pad(), Warning: p.talk.warning, Look: p.settings.Look(), Quit: p.quitter.done}
	if p.talk.sheet != nil {
		v.Sheet = &p.talk.sheet.Sheet
	}
	if p.jobs.Busy() {
		label, done := p.jobs.Latest()
		v.Work = &view.Work{Label: l.Say(label), Done: done}
		if done > 0 {
			v.Work.Label = l.Say(messages.New("work.progress").Part("Label", label).Int("Percent", int(100*done)))
		}
	}
	switch {
	case p.stage.trainer.open != nil:
		p.showExercise(&v)
	case p.stage.reviewer.replay != nil:
		p.showReplay(&v)
	default:
		p.showGame(&v)
	}
	if p.stage.aids().HasMore() && !v.Scene.Hidden {
		v.Banner.Commands = slices.Insert(v.Banner.Commands, 0, p.Command(nextStepID))
	}
	if p.keyring.flagMode {
		v.Notes = append(v.Notes, l.Word("action.flag-mode"))
	}
	v.Figures = pages.Figures(l, p.plugin.Scoring.Metrics, v.Measures)
	if v.Figures != nil {
		v.Caption = pages.InLine(v.Figures, " · ")
	}
	if v.Warning != "" {
		v.Notes = append(v.Notes, l.Word("unsaved.note"))
	}
	v.Status = v.Scene.Status(l)
	if v.Exercise {
		v.Status = v.Status[:len(v.Status)-1] // It is not timed.
	}
	v.Banner.Text, v.Banner.Trouble = cmp.Or(p.talk.trouble, p.talk.remark, v.Banner.Text), p.talk.trouble != ""
	return v
}

func (p *Presenter) pad() (pad []view.PadKey) {
	for _, key := range p.hands.Pad() {
		label := string(key.Key)
		if key.Verb != "" {
			label = text.Capital(p.talk.say(messages.Label("verb-name", key.Verb)))
		}
		pad = append(pad, view.PadKey{Label: label, Key: key.Key, On: key.On})
	}
	return pad
}

// Pictures returns where the plugin's pictures are: its folder, and the built-in copy of that.
func (p *Presenter) Pictures() view.Preview {
	return view.Preview{Folder: string(p.recorder.Score.Book.Folder), Resources: p.plugin.Resources}
}

func (p *Presenter) showExercise(v *view.View) {
	e := p.stage.trainer.open
	v.Title, v.Exercise, v.Scene = p.talk.say(messages.New("title.exercise").With("Game", p.plugin.Name).With("Title", e.title)), true, e.scene()
	v.Caption = e.title
	v.Number, v.Scene.Touches = e.line.Setup().Number, p.hands.Touches(v.Scene.Game, !e.solved)
	v.Message = v.Scene.Message(p.talk.language)
	v.Banner.Text = v.Message
	if e.solved && e.next != nil {
		v.Banner.Commands = []view.Command{p.Command(nextTaskID)}
	} else if e.solved {
		v.Banner.Commands = []view.Command{p.Command(CloseID)}
	}
	if v.Work != nil {
		v.Banner = view.Banner{Text: v.Work.Label}
	}
}

func (p *Presenter) showReplay(v *view.View) {
	l, reviewer := p.talk.language, p.stage.reviewer
	r := reviewer.replay
	v.Title, v.Number = l.Say(messages.New("title.replay").Part("Game", pages.Title(p.plugin, r.Setup()))), r.Setup().Number
	v.Scene, v.Measures = reviewer.scene(), reviewer.measures
	if foreign := reviewer.source.Foreign; foreign != nil && foreign.Player != "" {
		v.Title = l.Say(messages.New("title.replay-by").With("Player", text.Printable(foreign.Player)))
	}
	v.Message = v.Scene.Message(l)
	v.Banner.Text = v.Message
	v.Replay = &view.Replay{
		Played: r.Played(), Len: r.Len(), Playing: reviewer.playing.on(), Mistakes: r.Review.Mistakes(), Summary: r.Review.Counts(l),
		Trail: reviewer.trail(),
		Speed: []string{"¼", "½", "1", "2", "4", "8"}[reviewer.playing.power-slowest] + "×",
	}
	if verdict := r.Verdict(r.Played()); (verdict.Mistake || verdict.Weak) && !reviewer.playing.on() {
		v.Banner.Commands = []view.Command{p.Command(retryID)}
	}
	if r.Judged() {
		_, survival := r.Review.Luck()
		v.Replay.Survival = &survival
	}
	if v.Work != nil {
		v.Banner.Text += " " + v.Work.Label
	}
}

func (p *Presenter) showGame(v *view.View) {
	l, setup := p.talk.language, p.game.Timeline().Setup()
	v.Title, v.Number = l.Say(pages.Title(p.plugin, setup)), setup.Number
	if standing := p.recorder.Standing(); standing != record.Clean {
		v.Notes = []string{pages.Standing(l, standing)}
	}
	v.Scene, v.Measures = p.game.Scene(), p.game.Measures()
	if setting := p.recorder.Setting(); len(v.Measures) == 0 && setup.Board == "" && len(setting.Options()) > 0 {
		v.Caption = p.catalog.Title(l, setting)
	}
	live := !p.game.Held(session.Paused|session.Covered|session.Dealing) && p.game.State() == framework.Playing
	v.Scene.Touches = p.hands.Touches(v.Scene.Game, live)
	v.Message = v.Scene.Message(l)
	if p.game.Held(session.Paused) {
		v.Message = l.Word("banner.paused")
	}
	v.Banner = p.banner(*v)
}

func (p *Presenter) banner(v view.View) view.Banner {
	l, state := p.talk.language, p.game.State()
	saying := func(text string, ids ...action.ID) view.Banner {
		b := view.Banner{Text: text}
		for _, id := range ids {
			b.Commands = append(b.Commands, p.Command(id))
		}
		return b
	}
	switch offer := p.Offer(); {
	case p.game.Held(session.Paused):
		return saying(v.Message, goOnID)
	case v.Work != nil:
		return saying(v.Work.Label, cancelID)
	case p.recorder.Score.CanSave() == nil:
		return saying(v.Message, saveScoreID, reviewID)
	case state != framework.Playing:
		return saying(v.Message, p.newGameID(), reviewID)
	case v.Scene.Advice.Message != "" || (v.Message != "" || v.Scene.Moves > 0) && offer == "":
		return saying(v.Message)
	case p.mode() == action.Offered:
		return saying(offer+" "+l.Word("left.enter"), resumeID, discardID)
	case offer != "":
		return saying(offer, resumeID, discardID)
	case p.game.Empty():
		return saying(l.Sentence(session.ErrEmpty))
	case p.recorder.Standing() == record.Repeat:
		return saying(l.Word("banner.repeat"))
	case p.teacher.isNew():
		first := p.Command(nextLessonID)
		first.Label = l.Word("learn.first")
		return view.Banner{Text: text.FirstSentence(pages.Rules(l, p.plugin)) + " " + l.Word("learn.offer"), Commands: []view.Command{first}}
	}
	return saying(strings.TrimSpace(text.FirstSentence(pages.Rules(l, p.plugin)) + " " + l.Word("banner.f1")))
}

// newGameID returns the plugin's New Game, or else the program's.
func (p *Presenter) newGameID() action.ID {
	if a, _, err := p.table.Parse("new game", false); err == nil {
		return a.ID
	}
	return freshID
}

// Offer describes the game that an earlier run left, while it is on offer, or is empty.
func (p *Presenter) Offer() string {
	left, offered := p.recorder.Left.Game()
	if !offered {
		return ""
	}
	return p.talk.say(pages.Left(p.talk.language, left, p.recorder.LeftEnded()))
}

func (p *Presenter) wholeMessage() view.Sheet {
	v := p.View()
	return view.Sheet{Title: p.talk.language.Word("action.message"), Page: true, Blocks: []view.Block{{Text: strings.TrimSpace(v.Warning + "\n" + v.Banner.Text)}}}
}

func (p *Presenter) help() view.Sheet {
	return pages.Help(p.talk.language, p.plugin, p.game.Timeline().Game(), p.hands.Verbs(), p.table, p.talk.front.Kind)
}
