package gui

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/look/palette"
)

// trail is the recorded pointer of a replay, with the path that it has just taken. It is
// lines and a circle, which Fyne draws with no texture, so the squares under it stay as they are.
type trail struct {
	root *fyne.Container
	// lines run back from the pointer, and fade.
	lines   [24]*canvas.Line
	pointer *canvas.Circle
}

func newTrail() *trail {
	const pointerSide = 14
	t := &trail{root: container.NewWithoutLayout(), pointer: &canvas.Circle{FillColor: palette.Trail(), StrokeColor: color.White, StrokeWidth: 2}}
	for i := range t.lines {
		t.lines[i] = &canvas.Line{}
		t.root.Add(t.lines[i])
	}
	t.pointer.Resize(fyne.NewSquareSize(pointerSide))
	t.root.Add(t.pointer)
	t.root.Hidden = true
	return t
}

// show draws a path, or nothing for an empty one. A long path is drawn through fewer points.
func (t *trail) show(path []framework.Waypoint, place func(framework.Waypoint) fyne.Position) {
	setVisible(t.root, len(path) > 0)
	if len(path) == 0 {
		return
	}
	last := len(path) - 1
	used := min(last, len(t.lines))
	for i, line := range t.lines {
		line.Hidden = i >= used
		if i < used {
			strength := 1 - float32(i)/float32(used)
			line.Position1, line.Position2 = place(path[last-i*last/used]), place(path[last-(i+1)*last/used])
			line.StrokeColor, line.StrokeWidth = palette.Faded(palette.Trail(), float64(0.2+0.8*strength)), 1.5+2*strength
		}
	}
	half := t.pointer.Size().Width / 2
	t.pointer.Move(place(path[last]).SubtractXY(half, half))
	canvas.Refresh(t.pointer)
}

// placeOf returns where a waypoint lies in the widget. One that is out of view stays at its edge.
func (b *board) placeOf(w framework.Waypoint) fyne.Position {
	return b.positionOf(b.viewport.Spot(w.Row, w.Col))
}

// positionOf returns where a pixel of the viewport's area lies in the widget.
func (b *board) positionOf(pixel image.Point) fyne.Position {
	return fyne.NewPos(float32(pixel.X)/b.scale, float32(pixel.Y)/b.scale).Add(b.nudge)
}
