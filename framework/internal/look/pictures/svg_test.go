package pictures

import (
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func svg(body string) string { return `<svg viewBox="0 0 4 4">` + body + "</svg>" }

const redTop = `<rect width="4" height="2" fill="red"/>`

func TestSVGsAsEditorsSaveThem(t *testing.T) {
	for way, file := range map[string]string{
		"plain":        svg(redTop),
		"UTF-16":       testgame.Resaved(`<?xml version="1.0" encoding="UTF-16"?>` + svg(redTop))["UTF-16LE"],
		"percent size": `<svg width="100%" height="100%" viewBox="0 0 4 4">` + redTop + "</svg>",
		"no viewBox":   `<svg width="4" height="4">` + redTop + "</svg>",
		"a use":        svg(`<defs><rect id="a" width="4" height="2" fill="red"/></defs><use href="#a"/><defs id="defs2"/>`),
		"a wide line":  svg(`<path d="M0,1 H4" stroke="red" stroke-width="2"/>`),
	} {
		picture, err := decode([]byte(file), pieceSide)
		if got := sketch(picture, 2, 2); got != "RR .." || err != nil {
			t.Errorf("%s: got %s, %v", way, got, err)
		}
	}
}

func TestDashesGrowWithThePicture(t *testing.T) {
	picture, err := decode([]byte(svg(`<path d="M0,2 H4" stroke="red" stroke-width="4" stroke-dasharray="1" stroke-dashoffset="30000000"/>`)), pieceSide)
	if got := sketch(picture, 8, 1); got != "RR..RR.." || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAnSVGThatCannotBeDrawnIsRefused(t *testing.T) {
	for _, c := range [][2]string{
		{svg(""), "shows nothing"},
		{"<svg><rect", "damaged"},
		{svg(strings.Repeat(redTop, maxShapes+1)), "want at most 1000"},
		{svg(strings.Repeat(" ", maxSVG)), "at most 2 MB"},
		{svg(`<path d="M0,0` + strings.Repeat(" L1,1000000 L0,0", 1000) + `"/>`), "too intricate"},
		{svg(`<path d="M0,0 H1000000" stroke="red" stroke-dasharray="0.001"/>`), "too intricate"},
	} {
		_, err := decode([]byte(c[0]), pieceSide)
		testgame.WantError(t, err, c[1])
	}
}

func FuzzSVG(f *testing.F) {
	f.Add([]byte(svg(`<defs><g id="a">` + redTop + `</g><linearGradient id="g"><stop offset="1" stop-color="red"/></linearGradient></defs>` +
		`<use href="#a" x="1"/><circle r="2" fill="url(#g)" transform="scale(2)"/>`)))
	f.Add([]byte(svg(`<path d="M0,0 A1,2 0 1 1 3,3 C1,1 2,9 3,0z" style="stroke:red;stroke-dasharray:1 2;stroke-dashoffset:1;stroke-linejoin:arc"/>`)))
	f.Fuzz(checkDecode)
}

func TestAnSVGInAnotherEncodingIsRefused(t *testing.T) {
	_, err := decode([]byte(svg("\n<title>\xe9</title>"+redTop)), pieceSide)
	testgame.WantError(t, err, "line 2", "save it as UTF-8")
}
