package fynefix

import (
	"image/color"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// CloseMenu closes the menu bar's open menu, for which Fyne exports nothing. Without it a
// menu stays over the dialog that a key opens, and after Alt and Tab, which Fyne takes for
// a call for the menu.
func CloseMenu(c fyne.Canvas) {
	if menus, ok := c.(interface{ DismissMenu() bool }); ok {
		menus.DismissMenu()
	}
}

// MenuBarToCome returns the height that the menu bar will take from a window, as Fyne adds
// the bar only when the window first shows. Without it the first board would not fit.
func MenuBarToCome(c fyne.Canvas) float32 {
	if c.Content().Position().Y != 0 || runtime.GOOS == "darwin" {
		return 0
	}
	return fyne.MeasureText("M", theme.TextSize(), fyne.TextStyle{}).Height + theme.InnerPadding() + 1
}

// Foreground returns a text colour with which a menu's shortcuts can be read. For those
// Fyne takes 95% of the alpha and keeps only its low byte, which makes opaque all but
// invisible.
func Foreground(ink color.Color) color.Color {
	const nearlyOpaque = 0xffc7
	r, g, b, _ := ink.RGBA()
	return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: nearlyOpaque}
}

// Settle lays a container out twice. Wrapped text knows its height only once it has been
// given its width, and would else be cut off.
func Settle(layOut func()) {
	layOut()
	layOut()
}

// SharpTextSize makes a line of Fyne's font exactly 18 high. At a size whose lines are not, the
// second line of a paragraph falls between pixels and is blurred.
const SharpTextSize = 18 / 1.362
