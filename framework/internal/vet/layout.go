package vet

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/geometry"
	"example.com/gridgame/framework/internal/play/move"
)

// checkLayout holds that the game's layout fits its board and its verbs.
func (t *trial) checkLayout() error {
	l := t.seen.layout
	switch {
	case l.Grid > framework.Wrapped:
		return fmt.Errorf("its grid is %d: want one of the framework's", l.Grid)
	case l.Grid != t.dealt.layout.Grid:
		return errors.New("its grid changed")
	case l.Grid != framework.Squares && t.verbs.Has(framework.Sides):
		return errors.New("it has a verb on sides: want the plain grid of squares for that")
	case l.Picture != "" && !t.hasPicture(l.Picture):
		return fmt.Errorf("its picture is %q: want one in PieceImages", l.Picture)
	}
	for _, value := range append(slices.Sorted(maps.Keys(l.Remaining)), []rune(l.Values)...) {
		if !slices.ContainsFunc(t.verbs, func(v move.Verb) bool { return strings.ContainsRune(v.Values, value) }) {
			return fmt.Errorf("its layout has the value %q: want the values of one of its verbs", string(value))
		}
	}
	for _, side := range geometry.Sides() {
		if err := t.seen.checkHeaders(side); err != nil {
			return err
		}
	}
	return nil
}

func (v view) geometry() geometry.Board { return geometry.Board{Rows: v.rows, Cols: v.cols} }

func (v view) headers(side framework.Side) []framework.Heading {
	return map[framework.Side][]framework.Heading{
		framework.Top: v.layout.Top, framework.Right: v.layout.Right, framework.Bottom: v.layout.Bottom, framework.Left: v.layout.Left,
	}[side]
}

func (v view) checkHeaders(side framework.Side) error {
	headers, name := v.headers(side), geometry.NameOf(side)
	if want := v.geometry().Along(side); len(headers) != 0 && len(headers) != want {
		return fmt.Errorf("it has %d headers on the %s: want %d, or none", len(headers), name, want)
	}
	for _, h := range headers {
		if fault := drawingFault(h.Labels...); fault != "" {
			return fmt.Errorf("it has a header on the %s %s", name, fault)
		}
		if len(h.Colors) != 0 && len(h.Colors) != len(h.Labels) {
			return fmt.Errorf("a header on the %s has %d colours: want one for each of its %d labels, or none", name, len(h.Colors), len(h.Labels))
		}
	}
	return nil
}

// hasHeaderAt reports whether a point stands for one of the game's headers.
func (v view) hasHeaderAt(p framework.Point) bool {
	for _, side := range geometry.Sides() {
		for n := range v.headers(side) {
			if v.geometry().HeaderPoint(side, n) == p {
				return true
			}
		}
	}
	return false
}
