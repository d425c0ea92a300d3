package mines

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/explain"
	"example.com/gridgame/plugins/mines/internal/player"
)

func skimmed(t testing.TB, g *game, m framework.Move) framework.Verdict {
	t.Helper()
	verdict, err := g.Judge(t.Context(), m, framework.Quick)
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

// carelessMove is any move at all, or one that a hint suggests.
func carelessMove(t *testing.T, g *game, random *rand.Rand) framework.Move {
	if random.IntN(3) == 0 {
		return *advised(t, hint, g).Suggest
	}
	verb := []string{verbOpen, verbMark, verbChord, verbChord}[random.IntN(4)]
	square := random.IntN(g.field.Squares())
	// Most of all beside a number.
	for tries := random.IntN(40); tries > 0; tries-- {
		isOpen := func(n int) bool { return g.field.TileState(n) == core.OPEN }
		around := g.field.Neighbours(square, new([8]int))
		if isOpen(square) == (verb == verbChord) && slices.ContainsFunc(around, isOpen) && slices.ContainsFunc(around, g.field.CanOpen) {
			break
		}
		square = random.IntN(g.field.Squares())
	}
	return framework.Move{Verb: verb, At: g.point(square)}
}

// playUnlessItLoses lets a careless game go on.
func playUnlessItLoses(g *game, m framework.Move) {
	trial := g.Clone()
	trial.Play(m)
	if trial.State() != framework.Failed {
		g.Play(m)
	}
}

func TestSkimAgreesWithJudge(t *testing.T) {
	random, labels := rand.New(rand.NewPCG(3, 4)), map[string]int{}
	for number, size := range []string{"36x30/200", "36x30/130", "110x10/220", "36x30/40"} {
		g := dealt(t, number+1, optionSize, size)
		for moves := 0; g.State() == framework.Playing && moves < 1500; moves++ {
			m := carelessMove(t, g, random)
			got, want := skimmed(t, g, m), hastily(t, g, m)
			within := 1e-12
			if want.Label == labelNeedless && g.follower.Guesses > exactGuesses {
				within = 0.1
			}
			if got.Label != want.Label || got.Mistake != want.Mistake || math.Abs(got.Risk-want.Risk) > within {
				t.Fatalf("%v in\n%s\ngot  %+v\nwant %+v", m, g.seen().Text(), got, want)
			}
			for at, mark := range got.Advice.Marks {
				if mined := g.field.Tile(g.square(at)) == (core.Mine{}); mark == framework.Safe && mined || mark == framework.Danger && !mined {
					t.Fatalf("%v in\n%s\n%+v is wrong about %v", m, g.seen().Text(), got, at)
				}
			}
			labels[got.Label]++
			playUnlessItLoses(g, m)
		}
	}
	for _, label := range []string{labelCertain, labelForced, labelNeedless, labelKnownMine, labelWrongFlag} {
		if labels[label] == 0 {
			t.Errorf("no move was a %s: %v", label, labels)
		}
	}
}

func TestSkimLeavesNothingOutOnASmallBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for number := 1; number <= 10; number++ {
		for g := dealt(t, number, optionSize, "12x10/24"); g.State() == framework.Playing; {
			m := carelessMove(t, g, random)
			if got, want := skimmed(t, g, m), judged(t, g, m); !reflect.DeepEqual(got, want) {
				t.Fatalf("%v in\n%s\ngot  %+v\nwant %+v", m, g.seen().Text(), got, want)
			}
			playUnlessItLoses(g, m)
		}
	}
}

// hastily judges a move from scratch, without the proof.
func hastily(t *testing.T, g *game, m framework.Move) framework.Verdict {
	t.Helper()
	trial, weighed := g.trialOf(m)
	if !weighed {
		return framework.Verdict{}
	}
	trial.knowledge = g.study()
	verdict, err := trial.judge(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

func TestEveryRiskAndLabelAgreesWithBruteForce(t *testing.T) {
	random, chords := rand.New(rand.NewPCG(5, 6)), 0
	for number := 1; number <= 120; number++ {
		g := dealt(t, number, optionSize, "6x5/8")
		for g.field.Open(g.start); g.State() == framework.Playing; {
			m := carelessMove(t, g, random)
			if trial, weighed := g.trialOf(m); weighed && trial.squares != nil {
				b, got := bruteOf(g), skimmed(t, g, m)
				risk, label := b.risk(trial.squares...), labelForced
				switch {
				case risk < 1e-11:
					label = labelCertain
				case risk == 1:
					label = labelKnownMine
				case len(b.safe()) > 0:
					label = labelNeedless
				}
				if got.Label != label || math.Abs(got.Risk-risk) > 1e-9 {
					t.Fatalf("%v in\n%s\ngot %+v, want a %s with risk %v", m, g.seen().Text(), got, label, risk)
				}
				if len(trial.squares) > 1 && got.Risk > 0 && got.Risk < 1 {
					chords++
				}
			}
			playUnlessItLoses(g, m)
		}
	}
	if chords < 5 {
		t.Errorf("only %d chords took a risk", chords)
	}
}

// solversMoves returns the moves with which the solver wins a game without guessing.
func solversMoves(b *testing.B, g *game) (moves []framework.Move) {
	_, err := player.Play(b.Context(), player.Board{Grid: g.field.Grid, Mines: g.field.Mines(), Start: g.start, Open: func(square int) (int8, bool) {
		if m := (framework.Move{Verb: verbOpen, At: g.point(square)}); g.field.CanOpen(square) {
			g.Play(m)
			moves = append(moves, m)
		}
		clue, safe := g.field.Tile(square).(core.Clue)
		return int8(clue), safe
	}})
	if err != nil {
		b.Fatal(err)
	}
	return moves
}

// luckyMoves returns those of a player who takes every simple step, and whose guesses never fail.
func luckyMoves(_ *testing.B, g *game) (moves []framework.Move) {
	g.follower = explain.Follow(g.known())
	for next := 0; g.State() == framework.Playing; {
		square, safe := g.follower.SomeSafe(g.last)
		for ; !safe; next++ {
			square, safe = next, g.field.CanOpen(next) && g.field.Tile(next) != core.Mine{}
		}
		if g.startClosed() {
			square = g.start
		}
		moves = append(moves, framework.Move{Verb: verbOpen, At: g.point(square)})
		g.Play(moves[len(moves)-1])
	}
	return moves
}

// sweepingMoves returns those of a player who knows the mines, and opens the rest row by row.
func sweepingMoves(_ *testing.B, g *game) (moves []framework.Move) {
	for square := range g.field.Squares() {
		if g.field.CanOpen(square) && g.field.Tile(square) != (core.Mine{}) {
			moves = append(moves, framework.Move{Verb: verbOpen, At: g.point(square)})
			g.Play(moves[len(moves)-1])
		}
	}
	return moves
}

// BenchmarkReview weighs every move of a won game. Each size has ten times the squares of the last.
func BenchmarkReview(b *testing.B) {
	for _, c := range []struct {
		player, guessing string
		moves            func(*testing.B, *game) []framework.Move
	}{{"solver", "0", solversMoves}, {"lucky", "1", luckyMoves}, {"sweeping", "1", sweepingMoves}} {
		for _, size := range []string{"30x16/99", "100x50/1000", "300x160/9900"} {
			b.Run(c.player+" "+size, func(b *testing.B) {
				closed := dealt(b, 1, optionSize, size, optionGuessing, c.guessing)
				moves := c.moves(b, closed.Clone().(*game))
				for b.Loop() {
					g := closed.Clone().(*game)
					for _, m := range moves {
						skimmed(b, g, m)
						g.Play(m)
					}
				}
				b.ReportMetric(float64(len(moves)), "moves")
			})
		}
	}
}
