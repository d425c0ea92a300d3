package settings

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/view"
)

// largest bounds a side of the window or of a square.
const largest = 16384

// The setting Window is a list such as "560x680 for 8x8, 900x600 for 30x16", where a size may
// lack its shape. Zoom is as in "28 on 30x16". Both are "fit" until the player chooses.
const (
	forShape   = " for "
	zoomFormat = "%d on %dx%d"
	fit        = "fit"
)

// Frame returns the window as the player last left it.
func (s Settings) Frame() (f view.Frame) {
	for entry := range strings.SplitSeq(s.Values[Window], ",") {
		window, board, _ := strings.Cut(entry, forShape)
		height, width, _ := framework.ParseSize(window)
		rows, cols, _ := framework.ParseSize(board)
		if width > 0 && height > 0 {
			f.Sizes = append(f.Sizes, view.Size{Shape: view.Shape{Rows: rows, Cols: cols}, Width: min(width, largest), Height: min(height, largest)})
		}
	}
	if _, err := fmt.Sscanf(s.Values[Zoom], zoomFormat, &f.Zoom.Side, &f.Zoom.Cols, &f.Zoom.Rows); err != nil {
		f.Zoom = view.Zoom{}
	}
	return f
}

// Framed returns the values that hold a frame.
func Framed(f view.Frame) framework.Options {
	var sizes []string
	for _, size := range f.Sizes {
		sizes = append(sizes, fmt.Sprintf("%dx%d%s%dx%d", size.Width, size.Height, forShape, size.Shape.Cols, size.Shape.Rows))
	}
	values := framework.Options{Window: cmp.Or(strings.Join(sizes, ", "), fit), Zoom: fit}
	if f.Zoom.Side > 0 {
		values[Zoom] = fmt.Sprintf(zoomFormat, f.Zoom.Side, f.Zoom.Cols, f.Zoom.Rows)
	}
	return values
}
