package game

import (
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Show adds the game to a view.
func (m *Mode) Show(v *view.View) {
	l, setup := m.dialog.Language(), m.session.Timeline().Setup()
	v.Title, v.Number = l.Say(pages.Title(m.config.Plugin, setup)), setup.Number
	if standing := m.config.Recorder.Standing(); standing != record.Clean {
		v.Notes = []string{pages.Standing(l, standing)}
	}
	v.Scene, v.Measures = m.session.Scene(), m.session.Measures()
	if setting := m.config.Recorder.Setting(); setup.Board == "" && len(setting.Options()) > 0 {
		v.Caption = m.config.Catalog.Title(l, setting)
	}
	levels := m.levels()
	v.Title = levels.Named(l, v.Title, levels.Current)
	v.Live = m.TakesGestures() && !m.paused() && m.session.State() == framework.Playing
	v.Message = v.Scene.Message(l)
	if m.paused() {
		v.Message = l.Word("banner.paused")
	}
	v.Banner = m.banner(v)
}

// banner returns the most pressing thing that there is to say.
func (m *Mode) banner(v *view.View) view.Banner {
	l, offer := m.dialog.Language(), m.Offer()
	ended, lookBack := m.session.State() != framework.Playing, action.Replay
	if m.session.Timeline().Game().Judges() {
		lookBack = action.Review
	}
	switch {
	case m.paused():
		return view.Saying(v.Message, action.GoOn)
	case v.Work != nil:
		return view.Saying(v.Work.Label, action.Cancel)
	case ended && m.config.Recorder.Score.CanSave() == nil:
		return view.Saying(v.Message, action.SaveScore, lookBack)
	case ended:
		return view.Saying(v.Message, m.newGameID(), lookBack)
	case v.Scene.Advice.Message != "" || (v.Message != "" || v.Scene.Moves > 0) && offer == "":
		return view.Saying(v.Message)
	case m.enterResumes():
		return view.Saying(offer+" "+l.Word("left.enter"), action.Resume, action.Discard)
	case offer != "":
		return view.Saying(offer, action.Resume, action.Discard)
	case m.session.Empty():
		return view.Saying(l.Sentence(session.ErrEmpty))
	case m.config.Recorder.Standing() == record.Repeat:
		return view.Saying(l.Word("banner.repeat"))
	}
	introduction := text.FirstSentence(pages.Rules(l, m.config.Plugin))
	welcome, isNew := m.config.Welcome()
	if !isNew {
		welcome = view.Saying(l.Word("banner.f1"))
	}
	welcome.Text = strings.TrimSpace(introduction + " " + welcome.Text)
	return welcome
}

// newGameID returns the plugin's New Game if it has one, and else Quick Game.
func (m *Mode) newGameID() action.ID {
	for _, b := range m.config.Plugin.Buttons {
		if action.CommandFor(b.Label) == "new game" {
			return action.ButtonID(b.Label)
		}
	}
	return action.QuickGame
}
