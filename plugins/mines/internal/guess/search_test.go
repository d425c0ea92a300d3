package guess

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/gridgame/plugins/mines/internal/grid"
)

// plainPlay is perfect play with no shortcuts: it tries every square in every
// order. Its layouts have a bit for each square of the board.
type plainPlay struct {
	grid.Grid
	known map[[2]uint64]int // by the closed squares and the first layout
}

func (p plainPlay) wins(layouts []uint64, closed uint64) (most int) {
	if len(layouts) == 1 {
		return 1
	}
	key := [2]uint64{closed, layouts[0]}
	if wins, ok := p.known[key]; ok {
		return wins
	}
	for rest := closed; rest != 0; rest &= rest - 1 {
		most = max(most, p.winsAfter(layouts, closed, bits.TrailingZeros64(rest)))
	}
	p.known[key] = most
	return most
}

func (p plainPlay) winsAfter(layouts []uint64, closed uint64, square int) (wins int) {
	var byClue [9][]uint64
	var buf [8]int
	for _, layout := range layouts {
		if layout>>square&1 == 1 {
			continue
		}
		var clue uint64
		for _, n := range p.Neighbours(square, &buf) {
			clue += layout >> n & 1
		}
		byClue[clue] = append(byClue[clue], layout)
	}
	for _, shown := range byClue {
		if len(shown) > 0 {
			wins += p.wins(shown, closed&^(1<<square))
		}
	}
	return wins
}

// smallEndgames calls check with positions that call for a guess, and a function
// that says how many fewer layouts than perfect play a first square wins.
func smallEndgames(t *testing.T, count int, check func(g *guesser, regret func(square int) int)) {
	t.Helper()
	random := rand.New(rand.NewPCG(2, 2))
	for count > 0 {
		board := grid.Grid{Rows: 2 + random.IntN(4), Cols: 3 + random.IntN(5), Kind: grid.Kinds()[random.IntN(3)]}
		p := scattered(random, board, 1+random.IntN(board.Squares()/2), random.Float64())
		if !isStuck(p, analysis(t, p)) {
			continue
		}
		g := explored(t, p)
		all, ok := g.explorer.Remainder(100)
		if !ok || len(all.Squares) > 9 {
			continue
		}
		count--
		layouts, closed := make([]uint64, len(all.Layouts)), uint64(0)
		for bit, square := range all.Squares {
			closed |= 1 << square
			for i := range layouts {
				layouts[i] |= all.Layouts[i] >> bit & 1 << square
			}
		}
		slices.Sort(layouts)
		play := plainPlay{board, map[[2]uint64]int{}}
		check(g, func(square int) int {
			return play.wins(layouts, closed) - play.winsAfter(layouts, closed, square)
		})
	}
}

func TestSearchPlaysPerfectly(t *testing.T) {
	safestFails := 0
	smallEndgames(t, 1000, func(g *guesser, regret func(int) int) {
		if square := g.inEndgame(); regret(square) != 0 {
			t.Fatalf("%v: square %d wins %d layouts too few", g.Position, square, regret(square))
		}
		if regret(g.safest()) > 0 {
			safestFails++
		}
	})
	if safestFails < 50 {
		t.Errorf("the safest square failed only %d times: want positions that need a search", safestFails)
	}
}
