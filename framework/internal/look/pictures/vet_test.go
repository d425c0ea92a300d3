package pictures

import (
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestAnSVGThatWouldNeverFinishLoadingIsRefused(t *testing.T) {
	for _, c := range [][2]string{
		{`<defs><use id="a" href="#a"/></defs><use href="#a"/>`, "a <use> inside <defs>"},
		{`<x:defs><g id="a"><x:use href="#a"/></g></x:defs><use href="#a"/>`, "a <use> inside <defs>"},
		{`<defs><defs id="a"/></defs><use href="#a"/><use id="b" href="#a"/><g id="c"/><linearGradient><use href="#a"/></linearGradient>`, "a <defs> inside <defs>"},
		{`<defs><g id="a">` + strings.Repeat(redTop, 1000) + "</g></defs>" + strings.Repeat(`<use href="#a"/>`, 1000), "too intricate"},
		{`<?xml version="1.0" encoding="UTF-16"?>`, "damaged"},
	} {
		_, err := decode([]byte(svg(c[0])), pieceSide)
		testgame.WantError(t, err, c[1])
	}
}
