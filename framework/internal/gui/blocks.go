package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/play/view"
)

// drawBlocks draws all but a table, which the dialog lays out.
func drawBlocks(blocks []view.Block) (drawn []fyne.CanvasObject) {
	for _, block := range blocks {
		if block.Heading != "" {
			drawn = append(drawn, heading(block.Heading))
		}
		switch {
		case block.Figures != nil:

			drawn = append(drawn, inset(figureGrid(block.Figures), 0, 4))
		case block.Explained != nil:
			drawn = append(drawn, explainedFigures(block.Explained))
		case block.Terms != nil:
			terms := container.New(layout.NewCustomPaddedVBoxLayout(-10))
			for _, term := range block.Terms {
				name := paragraph(term.Name)
				name.TextStyle.Bold = true
				terms.Add(container.NewGridWithColumns(2, name, paragraph(term.Value)))
			}
			drawn = append(drawn, terms)
		case block.Series != nil:
			drawn = append(drawn, newPlot(*block.Series))
		case block.Quiet:
			drawn = append(drawn, smallPrint(block.Text))
		case block.Text != "":
			drawn = append(drawn, paragraph(block.Text))
		}
	}
	return drawn
}

// pager shows one leaf of a page at a time.
type pager struct {
	root   *fyne.Container
	leaves []view.Leaf
	at     int
	turned func()
}

func newPager(leaves []view.Leaf, turned func()) *pager {
	p := &pager{root: container.NewVBox(), leaves: leaves, turned: turned}
	p.draw()
	return p
}

func (p *pager) turn(by int) {
	p.at = (p.at + by + len(p.leaves)) % len(p.leaves)
	p.draw()
	p.turned()
}

func (p *pager) draw() {
	title := paragraph(p.leaves[p.at].Title)
	title.Alignment, title.TextStyle.Bold = fyne.TextAlignCenter, true
	previous := fynefix.NewButton("", theme.NavigateBackIcon(), func() { p.turn(-1) })
	next := fynefix.NewButton("", theme.NavigateNextIcon(), func() { p.turn(1) })
	previous.Hidden, next.Hidden = len(p.leaves) == 1, len(p.leaves) == 1
	p.root.Objects = append([]fyne.CanvasObject{container.NewBorder(nil, nil, previous, next, title)}, drawBlocks(p.leaves[p.at].Blocks)...)
}
