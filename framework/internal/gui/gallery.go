package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// gallery shows cards in a grid. They shrink so that all are in view, and only a great many scroll.
type gallery struct {
	root   *fyne.Container
	scroll *container.Scroll
	grid   *cardGrid
	cards  []*card
	// about introduces the card under the pointer or the focus.
	about *widget.Label
}

// newGallery returns a gallery that calls pick with the place of a card, and with true for its
// second button.
func newGallery(cards []view.Card, scale float32, post func(func()), pick func(row int, second bool)) *gallery {
	g := &gallery{grid: &cardGrid{}, about: &widget.Label{Alignment: fyne.TextAlignCenter, Truncation: fyne.TextTruncateEllipsis}}
	all := container.New(g.grid)
	for i, shown := range cards {
		c := newCard(shown, func(second bool) { pick(i, second) }, func() { g.about.SetText(shown.About) })
		c.fetchPicture(shown, int(largestPicture*scale), post)
		g.cards = append(g.cards, c)
		all.Add(c.root)
	}
	g.scroll = container.NewVScroll(all)
	g.about.SetText(cards[0].About)
	g.root = container.NewBorder(nil, g.about, nil, nil, container.New(g, g.scroll))
	return g
}

// MinSize and Layout make the gallery the layout of its scroll container, so that the grid knows
// how much is in view.
func (g *gallery) MinSize([]fyne.CanvasObject) fyne.Size { return g.scroll.MinSize() }

func (g *gallery) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	g.grid.fit(len(g.cards), size)
	g.scroll.Resize(size)
	g.scroll.Content.Refresh()
}

// key moves the focus with the arrows, and reports whether a key was one.
func (g *gallery) key(c fyne.Canvas, key input.Key) bool {
	by := map[input.Key]int{"left": -1, "right": 1, "up": -g.grid.across, "down": g.grid.across}[key]
	if by == 0 {
		return false
	}
	at := slices.IndexFunc(g.cards, func(card *card) bool { return c.Focused() == card.main || c.Focused() == card.second })
	if at < 0 {
		by = 1
	}
	at = min(max(at+by, 0), len(g.cards)-1)
	c.Focus(g.cards[at].main)
	g.scroll.ScrollToOffset(fyne.NewPos(0, g.cards[at].root.Position().Y))
	return true
}

// cardGrid lays cards out in rows of one length.
type cardGrid struct {
	across int
	card   fyne.Size
}

// fit finds the length of row that gives some cards the largest pictures in a room. Where even the
// smallest would not fit, the cards do without their second button.
func (g *cardGrid) fit(cards int, room fyne.Size) {
	best := float32(0)
	for across := 1; across <= cards; across++ {
		rows := (cards + across - 1) / across
		each := fyne.NewSize(room.Width/float32(across), room.Height/float32(rows))
		if side := pictureSide(each); side > best && each.Width >= cardSize(smallestPicture).Width {
			best, g.across, g.card = side, across, each.Min(cardSize(min(side, largestPicture)).AddWidthHeight(40, 10))
		}
	}
	if best < smallestPicture {
		g.card = cardSize(smallestPicture).SubtractWidthHeight(0, secondHeight)
		g.across = max(int(room.Width/g.card.Width), 1)
	}
}

func (g *cardGrid) MinSize(cards []fyne.CanvasObject) fyne.Size {
	across := max(g.across, 1)
	rows := (len(cards) + across - 1) / across
	return fyne.NewSize(0, float32(int(float32(rows)*g.card.Height)))
}

func (g *cardGrid) Layout(cards []fyne.CanvasObject, size fyne.Size) {
	across := max(g.across, 1)
	corner := fyne.NewPos((size.Width-float32(across)*g.card.Width)/2, max(size.Height-g.MinSize(cards).Height, 0)/2)
	for i, card := range cards {
		card.Move(corner.AddXY(float32(i%across)*g.card.Width, float32(i/across)*g.card.Height))
		card.Resize(g.card)
	}
}
