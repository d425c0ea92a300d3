package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/view"
)

// replayBar takes the place of the button bar while a recorded game is in view.
type replayBar struct {
	root          *fyne.Container
	play, mistake *fynefix.Button
	track         *track
	summary       *widget.Label
	playing       bool
}

func newReplayBar(command func(action.ID) view.Command, do func(action.ID), seek func(moves int)) *replayBar {
	pictured := func(icon fyne.Resource, id action.ID) *fynefix.Button {
		return fynefix.NewButton("", icon, func() { do(id) })
	}
	b := &replayBar{
		play: pictured(theme.MediaPlayIcon(), control.PlayID), mistake: commandButton(command(control.NextMistakeID), do),
		track: newTrack(seek), summary: &widget.Label{Truncation: fyne.TextTruncateEllipsis},
	}
	steps := container.NewHBox(pictured(theme.MediaSkipPreviousIcon(), control.PreviousID), b.play, pictured(theme.MediaSkipNextIcon(), control.NextID))
	b.root = container.NewVBox(
		container.NewBorder(nil, nil, steps, commandButton(command(control.CloseID), do), b.track),
		container.NewBorder(nil, nil, nil, b.mistake, b.summary))
	return b
}

func (b *replayBar) show(r view.Replay) {
	b.track.show(r)
	setVisible(b.mistake, len(r.Mistakes) > 0)
	if r.Summary != b.summary.Text {
		b.summary.Text = r.Summary
		b.root.Refresh()
	}
	if r.Playing != b.playing {
		b.playing = r.Playing
		b.play.SetIcon(map[bool]fyne.Resource{false: theme.MediaPlayIcon(), true: theme.MediaPauseIcon()}[r.Playing])
	}
}
