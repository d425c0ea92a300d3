package fynefix

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

func TestAClickThatSlipsCountsWhileItStaysOnTheButton(t *testing.T) {
	test.NewTempApp(t)
	for _, c := range []struct {
		button desktop.MouseButton
		to     float32
		taps   int
	}{{desktop.MouseButtonPrimary, 30, 1}, {desktop.MouseButtonPrimary, 90, 0}, {desktop.MouseButtonTertiary, 30, 0}} {
		taps := 0
		b := NewButton("OK", nil, func() { taps++ })
		b.Resize(fyne.NewSize(80, 30))
		b.MouseDown(&desktop.MouseEvent{Button: c.button})
		b.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(c.to, 10)}})
		b.MouseUp(&desktop.MouseEvent{Button: c.button})
		b.DragEnd()
		if taps != c.taps {
			t.Errorf("%+v: got %d taps", c, taps)
		}
	}
}
