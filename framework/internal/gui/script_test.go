package gui

import (
	"bytes"
	"image"
	"image/color"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/script"
	"example.com/gridgame/framework/internal/testgame"
)

func scripted(t testing.TB, source string) control.Config {
	folder := resources.Folder(t.TempDir())
	testgame.WriteFile(t, string(folder), resources.Script, source)
	p, err := script.Load(script.Source{Name: "Lamps", Files: folder})
	testgame.Must(t, err)
	return configFor(p, string(folder))
}

const slider = `
verbs = [verb("right", shape = "board", keys = ["right"])]
def deal(setup): return record(at = 0)
def size(g): return 1, 4
def cell(g, row, col): return "★" if col == g.at else "."
def state(g): return "PLAYING"
def play(g, move):
    slide((0, g.at), (0, g.at + 1))
    g.at += 1
`

func (p *player) pixels() (all []byte) {
	for _, chunk := range p.frame.board.chunks {
		all = append(all, chunk.Image.(*image.RGBA).Pix...)
	}
	return all
}

func TestMotionHoldsUpNoInputAndEndsWhereTheGameIs(t *testing.T) {
	config := scripted(t, slider)
	moving := sitDown(t, config)
	moving.tap("Right")
	moving.press(fyne.KeyRight)
	moving.wantBoard("..★.")
	moving.await(func() bool { return !moving.frame.board.ticking })
	ended := moving.pixels()

	config.Settings.Values = framework.Options{settings.Motion: "off"}
	still := sitDown(t, config)
	still.press(fyne.KeyRight, fyne.KeyRight)
	if still.frame.board.ticking || !bytes.Equal(ended, still.pixels()) {
		t.Error("the board after its motion is not the board with motion off")
	}
}

const twoOfEach = `
verbs = [verb("put", shape = "value", values = "123")]
def deal(setup): return []
def size(g): return 1, 4
def cell(g, row, col): return "."
def state(g): return "PLAYING"
def play(g, move): g.append(move.value)
def headers(g): return layout(values = "12", remaining = {v: 2 - len([put for put in g if put == v]) for v in ["1", "2"]})
`

func TestThePadCountsWhatIsLeftOfEachValue(t *testing.T) {
	p := sitDown(t, scripted(t, twoOfEach))
	p.write("121")
	if len(p.frame.pad.buttons) != 2 {
		t.Errorf("the pad has %d keys, want only the two that the board uses", len(p.frame.pad.buttons))
	}
	if ones, twos := p.frame.pad.counts[0].Text, p.frame.pad.counts[1].Text; ones != "" || twos != "1" {
		t.Errorf("the pad counts %q ones and %q twos, want none and one", ones, twos)
	}
}

func TestCommonSymbolsAreNoBoxes(t *testing.T) {
	drawn := func(symbol rune) []byte {
		picture := image.NewRGBA(image.Rect(0, 0, 32, 32))
		typeface().Write(picture, string(symbol), 20, color.Black)
		return picture.Pix
	}
	for _, symbol := range "●○■□◆★▲→☺♥♞✚×" {
		if bytes.Equal(drawn(symbol), drawn('\uFDD0')) {
			t.Errorf("%c is drawn as a character that no font has", symbol)
		}
	}
}

// BenchmarkScriptedMove goes from a click to the painted pixels of the board, with the script's
// move and all of its 900 squares between. A frame is 16.7 ms.
func BenchmarkScriptedMove(b *testing.B) {
	p := sitDown(b, scripted(b, strings.Replace(string(script.Starter("Lamps")), "SIDE = 5", "SIDE = 30", 1)))
	for b.Loop() {
		p.click(2)
	}
}
