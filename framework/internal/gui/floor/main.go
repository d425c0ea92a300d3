//go:build cgo

// Floor is the baseline of BenchmarkWindow: a bare Fyne window with one image of the expert board's
// size, and the buttons and texts of Mines. It runs on the game's own event loop, so what the game
// takes beyond it is the game's doing. Its one argument is the window's size, such as 684x520.
package main

import (
	"image"
	"log"
	"os"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/gui/fynefix"
)

// The board is 30 by 16 squares of this side.
const cols, rows, side = 30, 16, 22

func main() {
	height, width, ok := framework.ParseSize(os.Args[len(os.Args)-1])
	if !ok {
		log.Fatal("usage: floor WIDTHxHEIGHT")
	}
	err := fynefix.Run("Floor", "floor", nil, func(window fyne.Window, _ func(func())) error {
		fill(window)
		window.Resize(fyne.NewSize(float32(width), float32(height)))
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
}

func fill(window fyne.Window) {
	buttons, status := container.NewHBox(), container.NewHBox()
	for _, label := range []string{"Restart", "New Game", "Select Game", "Scores", "Hint"} {
		buttons.Add(widget.NewButton(label, func() {}))
	}
	b := &board{picture: &canvas.Image{ScaleMode: canvas.ImageScalePixels}}
	for _, name := range []string{"Remaining", "Moves", "Revealed", "Mines", "Time"} {
		value := &canvas.Text{Text: "00", TextSize: 17, TextStyle: fyne.TextStyle{Bold: true}}
		status.Objects = append(status.Objects, value, &canvas.Text{Text: name, TextSize: 11})
		if name == "Moves" || name == "Mines" {
			b.counters = append(b.counters, value)
		}
	}
	menus := fyne.NewMainMenu()
	for _, title := range []string{"Game", "Play", "Results", "Learn", "Help"} {
		menus.Items = append(menus.Items, fyne.NewMenu(title))
	}
	b.ExtendBaseWidget(b)
	b.picture.SetMinSize(fyne.NewSize(cols*side, rows*side))
	caption := &canvas.Text{Text: "Board Size: expert (30×16/99)", TextSize: 11, Alignment: fyne.TextAlignCenter}
	window.SetPadded(false)
	window.SetMainMenu(menus)
	window.SetContent(container.NewBorder(container.NewVBox(container.NewCenter(buttons), container.NewCenter(status)), caption, nil, nil, container.NewCenter(b)))
}

// board changes the pixels under each click, and the counters that a flag changes.
type board struct {
	widget.BaseWidget
	picture  *canvas.Image
	pixels   *image.RGBA
	counters []*canvas.Text
	clicks   int
}

func (b *board) CreateRenderer() fyne.WidgetRenderer {
	scale, _ := strconv.Atoi(os.Getenv("FYNE_SCALE"))
	b.pixels = image.NewRGBA(image.Rectangle{Max: image.Pt(cols*side, rows*side).Mul(max(scale, 1))})
	for i := range b.pixels.Pix {
		b.pixels.Pix[i] = uint8(i) | 0xfc*uint8(i%4/3) // Stripes, and no transparency.
	}
	b.picture.Image = b.pixels
	return widget.NewSimpleRenderer(b.picture)
}

func (b *board) MouseUp(*desktop.MouseEvent) {}

func (b *board) MouseDown(e *desktop.MouseEvent) {
	scale := b.pixels.Rect.Dx() / (cols * side)
	at := image.Pt(int(e.Position.X), int(e.Position.Y)).Mul(scale)
	b.pixels.Pix[b.pixels.PixOffset(at.X, at.Y)] ^= 0xff
	b.picture.Refresh()
	b.clicks++
	for i, counter := range b.counters {
		counter.Text = strconv.Itoa(10 + b.clicks + 45*i)
		counter.Refresh()
	}
}
