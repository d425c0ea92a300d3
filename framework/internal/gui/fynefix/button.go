package fynefix

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Button is Fyne's, with a ring to show the focus, which Fyne's all but hides, and Enter as
// well as Space to press it.
type Button struct {
	widget.Button
	// LeastWidth gives a short label a target that is still easy to hit.
	LeastWidth float32
	// OnPointed, if set, is called when the pointer or the focus comes to the button.
	OnPointed func()
	focused   bool
	// held is true from a press of the left button, and strayed while that is dragged outside.
	held, strayed bool
}

// NewButton returns a button with a label, an icon, or both.
func NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{LeastWidth: 78}
	b.Text, b.Icon, b.OnTapped = label, icon, tapped
	b.ExtendBaseWidget(b)
	return b
}

// MinSize heeds LeastWidth.
func (b *Button) MinSize() fyne.Size {
	if b.Text == "" {
		return b.Button.MinSize()
	}
	return b.Button.MinSize().Max(fyne.NewSize(b.LeastWidth, 0))
}

// Tapped leaves out Fyne's ripple, which would stutter while the pacer dozes.
func (b *Button) Tapped(*fyne.PointEvent) {
	b.held = false
	if !b.Disabled() {
		b.OnTapped()
	}
}

// MouseDown notes which button a drag may be of, which Fyne does not say.
func (b *Button) MouseDown(e *desktop.MouseEvent) {
	b.held, b.strayed = e.Button == desktop.MouseButtonPrimary, false
}

// MouseUp leaves the press to Tapped or DragEnd, one of which follows.
func (b *Button) MouseUp(*desktop.MouseEvent) {}

// Dragged claims a click that slips. Fyne would give it to any scroll container around the
// button as a drag, and then report no tap.
func (b *Button) Dragged(e *fyne.DragEvent) {
	at, size := e.Position, b.Size()
	b.strayed = at.X < 0 || at.Y < 0 || at.X > size.Width || at.Y > size.Height
}

// DragEnd presses the button if the pointer is still on it.
func (b *Button) DragEnd() {
	if b.held && !b.strayed {
		b.Tapped(nil)
	}
	b.held = false
}

// TypedKey takes Enter, and hands the window the rest.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if isEnter(key) {
		b.Tapped(nil)
	} else if key.Name != fyne.KeySpace {
		passKey(b, key)
	}
}

// TypedRune takes Space, and hands the window the rest.
func (b *Button) TypedRune(char rune) {
	if char == ' ' {
		b.Tapped(nil)
	} else if c := CanvasOf(b); c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(char)
	}
}

// FocusGained shows the ring.
func (b *Button) FocusGained() {
	b.focused = true
	b.Button.FocusGained()
	b.pointed()
}

// MouseIn calls OnPointed.
func (b *Button) MouseIn(e *desktop.MouseEvent) {
	b.Button.MouseIn(e)
	b.pointed()
}

func (b *Button) pointed() {
	if b.OnPointed != nil {
		b.OnPointed()
	}
}

// FocusLost hides the ring.
func (b *Button) FocusLost() {
	b.focused = false
	b.Button.FocusLost()
}

// CreateRenderer adds the ring to Fyne's renderer.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return &buttonRenderer{WidgetRenderer: b.Button.CreateRenderer(), button: b, ring: &canvas.Rectangle{StrokeWidth: 2}}
}

type buttonRenderer struct {
	fyne.WidgetRenderer
	button *Button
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
