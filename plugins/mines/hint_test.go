package mines

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
)

func wantHint(t *testing.T, g *game, marks string, suggest framework.Move, message string) {
	t.Helper()
	advice := advised(t, hint, g)
	if got := marksOf(g, advice.Marks); got != marks || *advice.Suggest != suggest || advice.Message != message {
		t.Errorf("got  %s %v %q\nwant %s %v %q", got, *advice.Suggest, advice.Message, marks, suggest, message)
	}
}

// wantStages checks the nudge and the steps of a hint, as marks and text in turn.
func wantStages(t *testing.T, g *game, want ...string) {
	t.Helper()
	proof := advised(t, hint, g).Proof
	var got []string
	for _, step := range append([]framework.Step{proof.Nudge}, proof.Steps...) {
		got = append(got, marksOf(g, step.Marks), step.Text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

const nudge = "Look at the shaded area: a square there is certainly safe."

func TestHintLeadsPastAMineToWhatFollows(t *testing.T) {
	g := inProgress(t,
		"111.*",
		"1*1..",
		"111..")
	wantStages(t, g,
		"-:::-/-:::-/-----", nudge,
		"A----/-d---/-----", "The ●1 touches only one closed square, so that is its mine.",
		"--Bs-/-k-s-/-----", "The ▲1 already touches its mine, so its other neighbours are safe.")
	wantHint(t, g, "---s-/---s-/-----", moveAt(verbMark, 2, 2), "Open the squares with a tick.")
	g.Play(moveAt(verbMark, 2, 2))
	wantStages(t, g,
		"-----/-:::-/-:::-", nudge,
		"-----/---s-/--As-", "The ●1 already touches its mine, so its other neighbours are safe.")
	wantHint(t, g, "-----/---s-/---s-", moveAt(verbOpen, 2, 4), "Open the squares with a tick.")
}

func TestHintShadesTheSquaresThatTwoNumbersShare(t *testing.T) {
	wantStages(t, inProgress(t,
		"11..",
		"*..*"),
		":::-/:::-", nudge,
		"ABs-/::s-", "This is a 1-1. The ●1 needs one mine, which must lie on a shaded square. "+
			"The shaded squares then satisfy the ▲1, so its other squares are safe.")
}

func TestHintPointsOutAWrongFlag(t *testing.T) {
	g := inProgress(t,
		"111.*",
		"1F1!.",
		"111..")
	wantStages(t, g,
		"-:::-/-:::-/-----", nudge,
		"--As-/---w-/-----", "The ●1 already touches its mine, so its other neighbours are safe.")
	wantHint(t, g, "---s-/---w-/-----", moveAt(verbMark, 2, 4), "The flag at row 2, column 4 is wrong.")
}

func TestHintCountsWhenEveryMineIsFound(t *testing.T) {
	wantStages(t, inProgress(t, "1*.."),
		"----", "Count the mines that are left: that shows a safe square.",
		"Ad--", "The ●1 touches only one closed square, so that is its mine.",
		"-kss", "Count the mines. All of them are found, so every other closed square is safe.")
}

func TestAPlayerWhoNeverFlagsIsLedToTheEnd(t *testing.T) {
	g := dealt(t, 21, optionSize, "16x16/40", optionGuessing, "0")
	g.Play(moveAt(verbOpen, 4, 4))
	for g.State() == framework.Playing {
		safe := advised(t, hint, g).Lists[0].Squares
		if len(safe) == 0 || !g.Play(framework.Move{Verb: verbOpen, At: safe[0]}) {
			t.Fatalf("the hint leads to %v in\n%s", safe, g.seen().Text())
		}
	}
	if g.State() != framework.Solved {
		t.Errorf("the game ended %s", g.State())
	}
}

func TestTheStartStaysMarkedWhileTheOddsCountOnIt(t *testing.T) {
	g := dealt(t, 172, optionSize, "30x16/99")
	g.Play(moveAt(verbOpen, 4, 16))
	start := moveAt(verbOpen, 4, 4).At
	if odds, shown := advised(t, probabilities, g).Odds(start); g.State() != framework.Playing || g.Cell(start) != startCell || odds != 0 || !shown {
		t.Errorf("the game is %s, and the start shows %c with odds %v (shown: %v)", g.State(), g.Cell(start).Char, odds, shown)
	}
}

func TestHintGuessesWhereNothingIsCertain(t *testing.T) {
	g := inProgress(t,
		"01F",
		"01!")
	advice := advised(t, hint, g)
	at := advice.Suggest.At
	want := "No square is certainly safe, so you must guess. The best guess is " + g.place(g.square(at)).Error() +
		", where the chance of a mine is 50%. Take its flag off first."
	if advice.Message != want || advice.Suggest.Verb != verbMark || advice.Marks[at] != framework.Guess || at.Col != 2 {
		t.Errorf("got %+v, want a guess that begins with taking a flag off", advice)
	}
}

func TestHintBeforeAnySquareIsOpen(t *testing.T) {
	g := dealt(t, 1, optionSize, "4x4/3")
	wantHint(t, g, "----/-s--/----/----", moveAt(verbOpen, 2, 2), "The start square is always safe, and so are its neighbours.")
	g.Play(moveAt(verbMark, 1, 1))
	wantHint(t, g, "w---/-e--/----/----", moveAt(verbMark, 1, 1),
		"The flag at row 1, column 1 is wrong. No mine lies on or beside the start square.")
	wantHint(t, dealt(t, 1, optionSize, "4x4/3", optionFirstClick, "1"), "----/-s--/----/----", moveAt(verbOpen, 2, 2),
		"Whichever square you open first is safe. This one will do.")
}

// table plays moves as the framework does, dealing again once a start is chosen.
type table struct {
	*game
	setup framework.Setup
	moves []framework.Move
}

func (tb *table) play(t *testing.T, m framework.Move) bool {
	if tb.dealsAround(m, true) {
		tb.setup.FirstSquare = &m.At
		tb.game = dealtFrom(t, tb.setup)
		for _, earlier := range tb.moves {
			tb.Play(earlier)
		}
	}
	tb.moves = append(tb.moves, m)
	return tb.Play(m)
}

// meddle marks squares at random, and sometimes opens a safe one out of turn.
func (tb *table) meddle(t *testing.T, random *rand.Rand, times int) {
	for range times {
		square, verb := random.IntN(tb.field.Squares()), verbMark
		if random.IntN(20) == 0 && (tb.unlaid || tb.field.Tile(square) != core.Mine{}) {
			verb = verbOpen
		}
		tb.play(t, framework.Move{Verb: verb, At: tb.point(square)})
	}
}

func (tb *table) checkMarks(t *testing.T, step framework.Step) {
	for at, mark := range step.Marks {
		mined := !tb.unlaid && tb.field.Tile(tb.square(at)) == core.Mine{}
		if (mark == framework.Safe || mark == framework.Wrong) && mined || (mark == framework.Danger || mark == framework.Known) && !mined {
			t.Fatalf("%+v: %q is wrong about %v", tb.setup, step.Text, at)
		}
	}
}

// follow plays one hint, having checked it against the hidden board and the
// other helps. It reports whether that was a guess.
func (tb *table) follow(t *testing.T) (guessed bool) {
	advice := advised(t, hint, tb.game)
	if advice.Suggest == nil || advice.Message == "" || len(advice.Message) > 240 {
		t.Fatalf("%+v: want a suggestion and a short message, got %+v", tb.setup, advice)
	}
	for _, step := range append(advice.Proof.Steps, framework.Step{Text: advice.Message, Marks: advice.Marks}) {
		tb.checkMarks(t, step)
	}
	guessed = advice.Marks[advice.Suggest.At] == framework.Guess
	if answer := advised(t, mustGuess, tb.game).Message; guessed && answer[:3] != "Yes" {
		t.Fatalf("%+v: %q, but %q", tb.setup, advice.Message, answer)
	}
	verdict := judged(t, tb.game, *advice.Suggest)
	praised := strings.Contains(verdict.Advice.Message, "It was the best guess.")
	if verdict.Mistake || verdict.Weak || guessed && advice.Suggest.Verb == verbOpen && !praised {
		t.Fatalf("%+v: %q, but %q", tb.setup, advice.Message, verdict.Advice.Message)
	}
	if !tb.play(t, *advice.Suggest) {
		t.Fatalf("%+v: %v changes nothing", tb.setup, *advice.Suggest)
	}
	return guessed
}

func TestFollowingHintsEndsAnyGameAndWinsOneWithoutGuessing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	coin := func() string { return strconv.Itoa(random.IntN(2)) }
	sizes := []string{"4x4/5", "6x5/9", "9x9/10", "9x9/25", "12x10/30"}
	for number := 1; number <= 150; number++ {
		setup := framework.Setup{Number: number, Options: optionsOf(optionSize, sizes[number%len(sizes)],
			optionGuessing, coin(), optionFirstClick, coin(), optionQuestions, coin())}
		tb := &table{game: dealtFrom(t, setup), setup: setup}
		squares, guessed := tb.field.Squares(), false
		tb.meddle(t, random, random.IntN(squares))
		for hints, meddleAt := 0, random.IntN(squares); tb.State() == framework.Playing; hints++ {
			// A square takes at most two moves before the meddling and two after.
			if hints > 4*squares {
				t.Fatalf("%+v: the hints go round in circles", setup)
			}
			guessed = tb.follow(t) || guessed
			if hints == meddleAt {
				tb.meddle(t, random, squares/2)
			}
		}
		if setup.Options[optionGuessing] == "0" && guessed || !guessed && tb.State() != framework.Solved {
			t.Fatalf("%+v: ended %s, guessed: %v", setup, tb.State(), guessed)
		}
	}
}

func TestTheVerdictStandsByAGuessThatIsNotTheLowest(t *testing.T) {
	tb := &table{game: dealt(t, 3584, optionSize, "30x16/99")}
	var last framework.Verdict
	for tb.State() == framework.Playing {
		last = judged(t, tb.game, *advised(t, hint, tb.game).Suggest)
		tb.follow(t)
	}
	const want = "A forced guess: no square was certainly safe. The chance of a mine here was 14%. It was the best guess. " +
		"Another square has a lower chance, but this one tells more, or must be risked anyway."
	if last.Advice.Message != want {
		t.Errorf("got  %q\nwant %q", last.Advice.Message, want)
	}
}

// BenchmarkHint follows hints through whole games, and reports the time of one.
func BenchmarkHint(b *testing.B) {
	for _, c := range []struct {
		size, player string
	}{{"30x16/99", "flags"}, {"30x16/99", "no flags"}, {"1000x1000/200000", "flags"}} {
		b.Run(c.size+" "+c.player, func(b *testing.B) {
			number := 1
			g := dealt(b, number, optionSize, c.size)
			var took []time.Duration
			for b.Loop() {
				began := time.Now()
				advice := advised(b, hint, g)
				took = append(took, time.Since(began))
				if c.player == "no flags" && len(advice.Lists[0].Squares) > 0 {
					advice.Suggest = g.towardsOpen(g.square(advice.Lists[0].Squares[0]))
				}
				g.Play(*advice.Suggest)
				if g.State() != framework.Playing {
					number++
					g = dealt(b, number, optionSize, c.size)
				}
			}
			slices.Sort(took)
			b.ReportMetric(1000*took[len(took)*99/100].Seconds(), "p99-ms")
		})
	}
}
