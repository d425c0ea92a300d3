package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/view"
)

// replayBar lies above the button bar while a recorded game is in view.
type replayBar struct {
	root        *fyne.Container
	play, speed *fynefix.Button
	track       *track
	playing     bool
}

func newReplayBar(command func(action.ID) view.Command, do func(action.ID), seek func(moves int)) *replayBar {
	pictured := func(icon fyne.Resource, id action.ID) *fynefix.Button {
		return fynefix.NewButton("", icon, func() { do(id) })
	}
	b := &replayBar{play: pictured(theme.MediaPlayIcon(), action.PlayOrStop), speed: pictured(nil, action.ReplaySpeed), track: newTrack(seek)}
	b.speed.LeastWidth = 44
	steps := container.NewHBox(pictured(theme.MediaSkipPreviousIcon(), action.Previous), b.play, pictured(theme.MediaSkipNextIcon(), action.Next))
	b.root = container.NewBorder(nil, nil, steps, container.NewHBox(b.speed, commandButton(command(action.Close), do)), b.track)
	return b
}

func (b *replayBar) show(r view.Replay) {
	b.track.show(r)
	if r.Speed != b.speed.Text {
		b.speed.SetText(r.Speed)
		b.root.Refresh()
	}
	if r.Playing != b.playing {
		b.playing = r.Playing
		b.play.SetIcon(map[bool]fyne.Resource{false: theme.MediaPlayIcon(), true: theme.MediaPauseIcon()}[r.Playing])
	}
}

// buttonBar is the row of commands above the board.
type buttonBar struct {
	root, row *fyne.Container
	shown     []view.Command
}

func newButtonBar() *buttonBar {
	row := container.NewHBox()
	return &buttonBar{root: container.NewCenter(row), row: row}
}

func (b *buttonBar) show(commands []view.Command, do func(action.ID)) {
	if slices.EqualFunc(commands, b.shown, func(x, y view.Command) bool { return x.ID == y.ID && x.Checked == y.Checked }) {
		return
	}
	b.shown, b.row.Objects = commands, nil
	for _, c := range commands {
		b.row.Objects = append(b.row.Objects, commandButton(c, do))
	}
	b.root.Refresh()
}
