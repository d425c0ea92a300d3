package mines

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
)

func wantHint(t *testing.T, g *game, marks string, suggest framework.Move, message string) {
	t.Helper()
	advice := advised(t, hint, g)
	if got := marksOf(g, advice); got != marks || *advice.Suggest != suggest || advice.Message != message {
		t.Errorf("got  %s %v %q\nwant %s %v %q", got, *advice.Suggest, advice.Message, marks, suggest, message)
	}
}

func TestHintTeachesAMineAndThenWhatFollows(t *testing.T) {
	g := inProgress(t,
		"111.*",
		"1*1..",
		"111..")
	wantHint(t, g, "e----/-d---/-----", moveAt(verbMark, 2, 2), "This 1 touches only one closed square, so that is its mine.")
	g.Play(moveAt(verbMark, 2, 2))
	wantHint(t, g, "--es-/---s-/-----", moveAt(verbOpen, 1, 4), "This 1 already touches its mine, so its other neighbours are safe.")
}

func TestHintPointsOutAWrongFlag(t *testing.T) {
	wantHint(t, inProgress(t,
		"111.*",
		"1F1!.",
		"111.."), "--es-/---w-/-----", moveAt(verbMark, 2, 4),
		"The flag at row 2, column 4 is wrong. This 1 already touches its mine, so its other neighbours are safe.")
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
	if tb.Starts(m) {
		tb.setup.Start = &m.At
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

// follow plays one hint, having checked it against the hidden board and the
// other helps. It reports whether that was a guess.
func (tb *table) follow(t *testing.T) (guessed bool) {
	advice := advised(t, hint, tb.game)
	if advice.Suggest == nil || advice.Message == "" || len(advice.Message) > 230 {
		t.Fatalf("%+v: want a suggestion and a short message, got %+v", tb.setup, advice)
	}
	for at, mark := range advice.Marks {
		mined := !tb.unlaid && tb.field.Tile(tb.square(at)) == core.Mine{}
		if (mark == framework.Safe || mark == framework.Wrong) && mined || mark == framework.Danger && !mined {
			t.Fatalf("%+v: %q is wrong about %v", tb.setup, advice.Message, at)
		}
	}
	guessed = advice.Marks[advice.Suggest.At] == framework.Guess
	if answer := advised(t, mustGuess, tb.game).Message; guessed && answer[:3] != "Yes" {
		t.Fatalf("%+v: %q, but %q", tb.setup, advice.Message, answer)
	}
	if verdict := judged(t, tb.game, *advice.Suggest); verdict.Mistake {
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

// BenchmarkHint follows hints through whole games, and reports the time of one.
func BenchmarkHint(b *testing.B) {
	for _, size := range []string{"30x16/99", "1000x1000/200000"} {
		b.Run(size, func(b *testing.B) {
			number := 1
			g := dealt(b, number, optionSize, size)
			for b.Loop() {
				g.Play(*advised(b, hint, g).Suggest)
				if g.State() != framework.Playing {
					number++
					g = dealt(b, number, optionSize, size)
				}
			}
		})
	}
}
