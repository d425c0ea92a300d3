//go:build !cgo

package fynefix

import "fyne.io/fyne/v2"

// Latin returns a character as it is: without cgo no window has a keyboard to ask.
func Latin(_ fyne.Window, char rune) rune { return char }
