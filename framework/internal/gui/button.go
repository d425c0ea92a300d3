package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// button is Fyne's, with a ring to show the focus, and Enter as well as Space to press it.
type button struct {
	widget.Button
	focused bool
}

// newButton returns a button with a label, an icon, or both.
func newButton(label string, icon fyne.Resource, tapped func()) *button {
	b := &button{}
	b.Text, b.Icon, b.OnTapped = label, icon, tapped
	b.ExtendBaseWidget(b)
	return b
}

// MinSize gives a short label a target that is still easy to hit.
func (b *button) MinSize() fyne.Size {
	if b.Text == "" {
		return b.Button.MinSize()
	}
	return b.Button.MinSize().Max(fyne.NewSize(78, 0))
}

// Tapped leaves out Fyne's ripple, which would stutter while the pacer dozes.
func (b *button) Tapped(*fyne.PointEvent) { b.OnTapped() }

func (b *button) TypedKey(key *fyne.KeyEvent) {
	if isEnter(key) {
		b.Tapped(nil)
	} else if key.Name != fyne.KeySpace {
		passKey(b, key)
	}
}

func (b *button) TypedRune(char rune) {
	if char == ' ' {
		b.Tapped(nil)
	} else if c := canvasOf(b); c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(char)
	}
}

func (b *button) FocusGained() {
	b.focused = true
	b.Button.FocusGained()
}

func (b *button) FocusLost() {
	b.focused = false
	b.Button.FocusLost()
}

func (b *button) CreateRenderer() fyne.WidgetRenderer {
	return &buttonRenderer{WidgetRenderer: b.Button.CreateRenderer(), button: b, ring: &canvas.Rectangle{StrokeWidth: 2}}
}

type buttonRenderer struct {
	fyne.WidgetRenderer
	button *button
	ring   *canvas.Rectangle
}

func (r *buttonRenderer) Objects() []fyne.CanvasObject {
	if !r.button.focused {
		return r.WidgetRenderer.Objects()
	}
	r.ring.StrokeColor, r.ring.CornerRadius = theme.Color(theme.ColorNameForeground), theme.InputRadiusSize()
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.ring)
}

func (r *buttonRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
}
