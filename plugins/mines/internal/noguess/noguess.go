// Package noguess lays boards that logic alone clears from their start square.
//
// All of it is frozen, down to the order of its steps and of its random draws,
// because game N must stay the same board in every release. So it has rules of
// deduction of its own, and may not know the solver, which is free to improve.
package noguess

import (
	"context"
	"errors"

	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/grid"
)

// Work is counted in squares: a pass over a board costs as many as it has.
const (
	// samplingWork is spent on layouts as they fall.
	samplingWork = 1 << 15
	// repairWork is spent on repairs. It is far beyond what any request needs.
	repairWork = 1 << 30
	// passesPerLayout is how often a layout is repaired before it is dropped.
	passesPerLayout = 200
)

// ErrNotFound says that the search gave up.
var ErrNotFound = errors.New("no such board was found")

// Request describes a board.
type Request struct {
	grid.Grid
	// Mines is at most [MostMines].
	Mines int
	// Start is the square opened first. No mine lies on or beside it.
	Start int
	// Logic is one that [Serves] the size and the mines.
	Logic Logic
}

// board is a layout, and the game of an imagined player on it.
type board interface {
	// scatter lays the mines afresh.
	scatter(core.Rand)
	layout() core.Layout
	// play begins the game afresh, and reports whether the rules of its level clear the board.
	play() bool
	// forceToEnd goes on with a game that is stuck, and moves mines wherever that happens again.
	// It reports false if they have nowhere to go.
	forceToEnd(core.Rand) bool
	// hardSteps counts the steps of the game by the hardest rule of its level.
	hardSteps() int
}

func newBoard(r Request) board {
	switch {
	case r.Kind == grid.Squares:
		return newSquareBoard(r)
	case r.Kind == grid.Hexagons && r.Logic >= Patterns:
		return newKnottedBoard(r)
	}
	return newPlainBoard(r)
}

// dealer is the search for a layout.
type dealer struct {
	Request
	board board
	// work counts the squares of all games so far.
	work int
}

// Lay returns a board that depends only on the request and on random. It tells
// progress an estimate, from 0 to 1, of how much of a slow one is done.
func Lay(ctx context.Context, r Request, random core.Rand, progress func(done float64)) (core.Layout, error) {
	d := &dealer{Request: r, board: newBoard(r)}
	if r.Logic >= Patterns {
		return d.layHard(ctx, random, progress)
	}
	if err := d.lay(ctx, random, progress); err != nil {
		return core.Layout{}, err
	}
	return d.board.layout(), nil
}

func (d *dealer) play() bool {
	d.work += d.Squares()
	return d.board.play()
}

// lay finds a layout that the rules clear, and leaves that game on the board.
func (d *dealer) lay(ctx context.Context, random core.Rand, progress func(done float64)) error {
	if err := ctx.Err(); err != nil || d.sample(random) {
		return err
	}
	return d.repair(ctx, random, progress)
}

// sample tries a few layouts as they fall, and reports whether it found one
// that the rules clear. Every such layout is equally likely.
func (d *dealer) sample(random core.Rand) bool {
	for range samplingWork / d.Squares() {
		d.board.scatter(random)
		if d.play() {
			return true
		}
	}
	return false
}

// repair plays a layout again and again, moving mines where the rules are
// stuck. That changes numbers on which earlier steps rested, so only a pass
// that moves none is a proof.
func (d *dealer) repair(ctx context.Context, random core.Rand, progress func(done float64)) error {
	passesLeft := 0
	for pass := range repairWork / d.Squares() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if passesLeft == 0 {
			d.board.scatter(random)
			passesLeft = passesPerLayout
		}
		if d.play() {
			return nil
		}
		passesLeft--
		if !d.board.forceToEnd(random) {
			passesLeft = 0
		}
		// How many passes it will take is not known, but most boards need few.
		progress(float64(pass+1) / float64(pass+3))
	}
	return ErrNotFound
}
