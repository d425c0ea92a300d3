package gui

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/play/view"
)

const knobSize = 16

// track is the slider of a replay, with a tick at each mistake.
type track struct {
	widget.BaseWidget
	moves, played int
	mistakes      []int
	// moved is told the number of moves that the player has dragged to.
	moved func(moves int)
}

func newTrack(moved func(int)) *track {
	t := &track{moved: moved}
	t.ExtendBaseWidget(t)
	return t
}

func (t *track) show(r view.Replay) {
	const most = 200 // More would only run together.
	mistakes := r.Mistakes[:min(len(r.Mistakes), most)]
	if r.Played != t.played || r.Len != t.moves || len(mistakes) != len(t.mistakes) {
		t.played, t.moves, t.mistakes = r.Played, r.Len, mistakes
		t.Refresh()
	}
}

func (t *track) length() float32 { return max(t.Size().Width-2*knobSize, 1) }

func (t *track) xOf(moves int) float32 {
	return knobSize + t.length()*float32(moves)/float32(max(t.moves, 1))
}

func (t *track) Tapped(e *fyne.PointEvent) {
	t.moved(int(math.Round(float64((e.Position.X - knobSize) / t.length() * float32(t.moves)))))
}

func (t *track) Dragged(e *fyne.DragEvent) { t.Tapped(&e.PointEvent) }

func (t *track) DragEnd() {}

func (t *track) CreateRenderer() fyne.WidgetRenderer {
	r := &trackRenderer{track: t}
	r.Refresh()
	return r
}

type trackRenderer struct {
	track *track
	// bars are the rail, the part played, the ticks, and the knob.
	bars []fyne.CanvasObject
}

func (r *trackRenderer) Refresh() {
	t, used := r.track, 0
	bar := func(from, to, height float32, ink fyne.ThemeColorName) {
		if used == len(r.bars) {
			r.bars = append(r.bars, &canvas.Rectangle{})
		}
		shape := r.bars[used].(*canvas.Rectangle)
		used++
		shape.FillColor, shape.CornerRadius = theme.Color(ink), min(to-from, height)/2
		shape.Move(fyne.NewPos(from, (t.Size().Height-height)/2))
		shape.Resize(fyne.NewSize(to-from, height))
		shape.Refresh()
	}
	bar(t.xOf(0), t.xOf(t.moves), 4, theme.ColorNameInputBorder)
	bar(t.xOf(0), t.xOf(t.played), 4, theme.ColorNamePrimary)
	for _, move := range t.mistakes {
		bar(t.xOf(move)-1.5, t.xOf(move)+1.5, 24, theme.ColorNameError)
	}
	bar(t.xOf(t.played)-knobSize/2, t.xOf(t.played)+knobSize/2, knobSize, theme.ColorNamePrimary)
}

func (r *trackRenderer) Layout(fyne.Size)             { r.Refresh() }
func (r *trackRenderer) MinSize() fyne.Size           { return fyne.NewSize(4*knobSize, 24) }
func (r *trackRenderer) Objects() []fyne.CanvasObject { return r.bars }
func (r *trackRenderer) Destroy()                     {}
