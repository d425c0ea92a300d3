package gui

import (
	"sync"

	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework/internal/look/boardimage"
	"example.com/gridgame/framework/internal/look/pictures"
	"example.com/gridgame/framework/internal/play/view"
)

// typeface is Fyne's bold font, and its fixed one for the symbols which that lacks.
var typeface = sync.OnceValue(func() boardimage.Typeface {
	// The fonts are built in, and a test parses them.
	parsed, _ := boardimage.ParseTypeface(theme.DefaultTextBoldFont().Content(), theme.DefaultTextMonospaceFont().Content())
	return parsed
})

// newPainter returns a painter with a game's pictures, and an error for each that is left out.
// Any goroutine may call it.
func newPainter(from view.Preview) (*boardimage.Painter, []error) {
	set, problems := pictures.Load(from.Folder, from.Resources)
	return boardimage.NewPainter(set, typeface()), problems
}

// fetchPictures lets the board show before its large pictures do. Notice is told of each that
// turns out to be damaged.
func (b *board) fetchPictures(notice func(error)) {
	b.painter.Employ(pictures.Courier{Post: b.post, Cache: pictures.UserCache(), Arrived: func(problems []error) {
		if !b.ready {
			return
		}
		b.act(func() {
			for _, problem := range problems {
				notice(problem)
			}
		})
	}})
}
