package control

import (
	"cmp"
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// View returns what there is to show now. It changes nothing.
func (c *Controller) View() view.View {
	l, top := c.Language(), c.stack.Top()
	v := view.View{
		Cursor: c.gestures.At(), Aims: c.gestures.Aims(), Pad: c.pad(), Work: c.work(),
		Look: c.settings.Current().Look(), Quit: c.quitter.Done(), Shielded: c.stray.shields(c.config.Now()),
	}
	top.Show(&v)
	if v.Scene.Touches.Places == nil {
		v.Scene.Touches = c.gestures.Touches(v.Scene.Game, v.Live)
	}
	if top.Aids().HasMore() && !v.Scene.Hidden {
		v.Banner.Commands = slices.Insert(v.Banner.Commands, 0, view.Command{ID: action.NextStep})
	}
	for i, named := range v.Banner.Commands {
		v.Banner.Commands[i] = c.Command(named.ID)
		v.Banner.Commands[i].Label = cmp.Or(named.Label, v.Banner.Commands[i].Label)
	}
	if c.settings.Current().ShowsFigures() || !c.hasScreen() {
		v.Figures = pages.Figures(l, c.config.Plugin.Scoring.Metrics, v.Measures)
	}
	if v.Figures != nil {
		v.Caption = pages.InLine(v.Figures, " · ")
	}
	v.Status = v.Scene.Status(l)
	if v.Exercise {
		v.Status = v.Status[:len(v.Status)-1] // It is not timed.
	}
	if c.best != nil && c.stack.AtGame() {
		c.best.AddTo(&v, l, c.recorder.Setting(), c.recorder.Standing())
	}
	c.controls.AddTo(&v)
	c.dialog.AddTo(&v)
	return v
}

// work returns the slow work that is under way, or nil.
func (c *Controller) work() *view.Work {
	if !c.jobs.Busy() {
		return nil
	}
	label, done := c.jobs.Latest()
	if done > 0 {
		label = messages.New("work.progress").Part("Label", label).Int("Percent", int(100*done))
	}
	return &view.Work{Label: c.dialog.Say(label), Done: done}
}

func (c *Controller) pad() (pad []view.PadKey) {
	inUse := c.board().Layout().Values
	for _, key := range c.gestures.Pad() {
		if value, isValue := key.Key.Char(); isValue && key.Verb == "" && inUse != "" && !strings.ContainsRune(inUse, value) {
			continue
		}
		label := string(key.Key)
		if key.Verb != "" {
			label = text.Capital(c.dialog.Say(messages.Label("verb-name", key.Verb)))
		}
		pad = append(pad, view.PadKey{Label: label, Key: key.Key, On: key.On})
	}
	return pad
}

// Pictures returns where the plugin's pictures are: its folder, and the built-in copy of that.
func (c *Controller) Pictures() view.Preview {
	return view.Preview{Folder: string(c.config.Folder), Resources: c.config.Plugin.Resources}
}

// Offer describes the game that an earlier run left, while it is on offer, or is empty.
func (c *Controller) Offer() string { return c.game.Offer() }
