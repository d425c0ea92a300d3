package mines

import (
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

// loadedBoard returns the unplayed game whose mines are drawn as *.
func loadedBoard(t *testing.T, rows ...string) *game {
	t.Helper()
	return dealtFrom(t, framework.Setup{Board: strings.Join(rows, "\n"), Options: optionsOf(optionQuestions, "1")})
}

func wantSquares(t *testing.T, g *game, rows ...string) {
	t.Helper()
	wantSquaresThrough(t, framework.Game.Cell, g, rows...)
}

func wantSquaresThrough(t *testing.T, view func(framework.Game, framework.Point) framework.Cell, g *game, rows ...string) {
	t.Helper()
	got := make([]string, g.field.Rows)
	for square := range g.field.Squares() {
		p := g.point(square)
		got[p.Row] += string(view(g, p).Char)
	}
	if !slices.Equal(got, rows) {
		t.Errorf("the board is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(rows, "\n"))
	}
}

func TestTheStartSquareShowsUntilItIsOpened(t *testing.T) {
	g := dealt(t, 1, optionSize, "7x4/19")
	g.Play(moveAt(verbMark, 1, 1))
	wantSquares(t, g,
		"F......",
		"...S...",
		".......",
		".......")
	g.Play(moveAt(verbOpen, 1, 3))
	wantSquares(t, g,
		"F.2....",
		"...S...",
		".......",
		".......")
}

// markedUp has a right flag, a wrong one, and a question mark on a mine.
func markedUp(t *testing.T) *game {
	t.Helper()
	g := loadedBoard(t,
		"*..*",
		"....",
		"*..*")
	g.Play(moveAt(verbOpen, 2, 2))
	for _, at := range [][2]int{{1, 1}, {1, 2}, {3, 1}, {3, 1}} {
		g.Play(moveAt(verbMark, at[0], at[1]))
	}
	wantSquares(t, g,
		"FF..",
		".2..",
		"?...")
	return g
}

func TestALossShowsEverySquareAndTheWrongFlags(t *testing.T) {
	g := markedUp(t)
	g.Play(moveAt(verbOpen, 3, 4))
	for _, view := range []func(framework.Game, framework.Point) framework.Cell{framework.Game.Cell, cheat} {
		wantSquaresThrough(t, view, g,
			"F!1*",
			"2222",
			"*11X")
	}
}

func TestCheatShowsEverySquareFlaggedOrNot(t *testing.T) {
	g := markedUp(t)
	buttonCalled(t, "Cheat").Do(&framework.Host{Peek: func(view func(framework.Game, framework.Point) framework.Cell) {
		wantSquaresThrough(t, view, g,
			"*11*",
			"2222",
			"*11*")
	}})
	opened, unopened := cheat(g, framework.Point{Row: 1, Col: 1}), cheat(g, framework.Point{Row: 1, Col: 2})
	if opened.Face != framework.Open || unopened.Face != framework.Closed {
		t.Errorf("an open square is %+v, and a closed one %+v", opened, unopened)
	}
}

func TestCheatShowsNothingBeforeTheMinesAreLaid(t *testing.T) {
	wantSquaresThrough(t, cheat, dealt(t, 1, optionSize, "4x4", optionFirstClick, "1"), "....", "....", "....", "....")
}

func TestEachClueHasItsDigitAndAColourOfItsOwn(t *testing.T) {
	colours := map[framework.Color]bool{}
	for i, cell := range clueCells[1:] {
		if digit := rune('1' + i); cell.Char != digit || cell.Text != string(digit) || colours[cell.Color] {
			t.Errorf("clue %c is %+v", digit, cell)
		}
		colours[cell.Color] = true
	}
}

func TestALossKeepsUnopenedSquaresRaised(t *testing.T) {
	g := markedUp(t)
	g.Play(moveAt(verbOpen, 3, 4))
	opened, unopened := g.Cell(framework.Point{Row: 1, Col: 1}), g.Cell(framework.Point{Row: 1, Col: 2})
	if opened.Face != framework.Open || unopened.Face != framework.Closed {
		t.Errorf("an open square is %+v, and a closed one %+v", opened, unopened)
	}
}

func TestAClueThatALossGivesAwayLooksClosed(t *testing.T) {
	g := markedUp(t)
	g.Play(moveAt(verbOpen, 3, 4))
	if got := g.Cell(framework.Point{Row: 1, Col: 2}); got.Piece != closedCell.Piece || got.Color != framework.Plain || got.Text != "2" {
		t.Errorf("it is %+v", got)
	}
}
