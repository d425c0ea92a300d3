package collapse

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

func dealt(t testing.TB, r recipe, number int) framework.Game {
	t.Helper()
	g, err := deal(t.Context(), framework.Setup{Number: number, Options: framework.Options{
		optionSize:   fmt.Sprintf("%dx%d", r.cols, r.rows),
		optionColors: fmt.Sprint(r.colors),
	}})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// wantClearable holds that a board is full, has every colour, and is cleared by
// its solution.
func wantClearable(t *testing.T, r recipe, number int) {
	t.Helper()
	full, solution := build(r, number)
	g := &game{rows: r.rows, cols: r.cols, board: full}
	chars := []byte(strings.Join(draw(g), ""))
	slices.Sort(chars)
	if got, want := string(slices.Compact(chars)), "ABCDEFG"[:r.colors]; got != want {
		t.Fatalf("%+v, game %d has %s, want %s", r, number, got, want)
	}
	for _, click := range solution {
		if !g.Play(framework.Move{Verb: verbRemove, At: g.point(click)}) {
			t.Fatalf("%+v, game %d refuses %+v", r, number, click)
		}
	}
	if g.State() != framework.Solved || g.Score() != r.rows*r.cols {
		t.Fatalf("%+v, game %d ends %s with %d points", r, number, g.State(), g.Score())
	}
}

func TestEveryDefaultBoardCanBeCleared(t *testing.T) {
	t.Parallel()
	for number := 1; number <= plugin().LastBoard(); number++ {
		wantClearable(t, recipe{rows: 10, cols: 10, colors: 3}, number)
	}
}

func TestOtherBoardsCanBeCleared(t *testing.T) {
	t.Parallel()
	random := framework.Setup{}.Rand()
	side := func() int { return minSide + random.IntN(maxSide-minSide+1) }
	for colors := minColors; colors <= maxColors; colors++ {
		for _, size := range [][2]int{{4, 4}, {4, 5}, {5, 4}, {5, 5}, {4, 30}, {30, 4}, {30, 30}} {
			for number := range 4000 / (size[0] * size[1]) {
				wantClearable(t, recipe{rows: size[0], cols: size[1], colors: colors}, number+1)
			}
		}
		for range 20 {
			wantClearable(t, recipe{rows: side(), cols: side(), colors: colors}, 1+random.IntN(5000))
		}
	}
}

// matchShares returns the shares of neighbours that match, over 100 boards.
func matchShares(t *testing.T, r recipe) (across, upward float64) {
	const boards = 100
	for number := range boards {
		rows := draw(dealt(t, r, number+1))
		for row := range r.rows {
			for col := range r.cols {
				if col > 0 && rows[row][col] == rows[row][col-1] {
					across++
				}
				if row > 0 && rows[row][col] == rows[row-1][col] {
					upward++
				}
			}
		}
	}
	return across / float64(boards*r.rows*(r.cols-1)), upward / float64(boards*(r.rows-1)*r.cols)
}

func TestBoardsLookShuffled(t *testing.T) {
	for colors := minColors; colors <= maxColors; colors++ {
		across, upward := matchShares(t, recipe{rows: 10, cols: 10, colors: colors})
		chance := 1 / float64(colors)
		t.Logf("%d colours: %.0f%% match across and %.0f%% upward, against %.0f%% by chance", colors, 100*across, 100*upward, 100*chance)
		if math.Abs(across-chance) > chance/4 || math.Abs(upward-chance) > chance/4 || math.Abs(across-upward) > 0.04 {
			t.Errorf("boards of %d colours do not look shuffled", colors)
		}
	}
}

func TestBoardsAreFrozen(t *testing.T) {
	want(t, dealt(t, recipe{rows: 10, cols: 10, colors: 3}, 1),
		"AABBACCABA",
		"BCBAACBABC",
		"CACABCBCBA",
		"CACCBBACCB",
		"CBACBCBBAB",
		"BCBACCAACC",
		"CCACAACCBB",
		"BACCACBBCC",
		"BBABBCAAAA",
		"ACBCACBBCC")
	want(t, dealt(t, recipe{rows: 4, cols: 6, colors: 7}, 5000),
		"DDBCFD",
		"FEGABB",
		"FBCFDB",
		"EGAFCC")

	sum := sha256.New()
	for colors := minColors; colors <= maxColors; colors++ {
		for _, size := range [][2]int{{4, 4}, {10, 10}, {4, 30}, {30, 4}, {30, 30}} {
			for _, number := range []int{1, 42, 5000} {
				rows := draw(dealt(t, recipe{rows: size[0], cols: size[1], colors: colors}, number))
				sum.Write([]byte(strings.Join(rows, "\n")))
			}
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "44b7c22efcf86a08" {
		t.Errorf("the boards have changed: their digest is %s", got)
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, r := range []recipe{{10, 10, 3}, {30, 30, 3}, {30, 30, 7}} {
		b.Run(fmt.Sprintf("%dx%d/%d", r.cols, r.rows, r.colors), func(b *testing.B) {
			for number := 1; b.Loop(); number++ {
				dealt(b, r, number)
			}
		})
	}
}
