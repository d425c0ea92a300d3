package mines

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

func runAutoplay(ctx context.Context, first, count int, options framework.Options) (record, error) {
	var out strings.Builder
	in := framework.Invocation{Setup: framework.Setup{Number: first, Options: options}, Count: count, JSON: true, Output: &out}
	var total record
	if err := autoplayCommand().Run(ctx, in); err != nil {
		return total, err
	}
	return total, json.Unmarshal([]byte(out.String()), &total)
}

func TestAutoplayWinsMostBeginnerGames(t *testing.T) {
	got, err := runAutoplay(t.Context(), 4501, 1000, framework.Options{optionSize: "9x9/10"})
	if err != nil || got.Games != 1000 || got.Won < 950 || got.Won > 990 || got.Guesses < got.Games-got.Won {
		t.Errorf("got %+v and error %v, want about 97%% of 1000 games won, and a guess for each loss", got, err)
	}
}

func TestAutoplayNeverGuessesOnABoardThatNeedsNone(t *testing.T) {
	got, err := runAutoplay(t.Context(), 1, 50, framework.Options{optionSize: "30x16/99", optionGuessing: "0"})
	if want := (record{Games: 50, Won: 50}); got != want || err != nil {
		t.Errorf("got %+v and error %v, want %+v", got, err, want)
	}
}

func TestAutoplayIsTheSameOnAnyNumberOfCores(t *testing.T) {
	r, err := newRecipe(framework.Options{optionSize: "16x16/50"})
	if err != nil {
		t.Fatal(err)
	}
	one, errOne := r.playGames(t.Context(), 1, 100, 1)
	seven, errSeven := r.playGames(t.Context(), 1, 100, 7)
	if err := errors.Join(errOne, errSeven); one != seven || one.Games != 100 || err != nil {
		t.Errorf("got %+v with one worker, %+v with seven, and error %v", one, seven, err)
	}
}

func TestAutoplayRefusesWhatItCannotPlay(t *testing.T) {
	for _, c := range []struct {
		first, count int
		size         string
	}{{1, 1, "9x9/80"}, {1, 1, "3x3"}} {
		_, err := runAutoplay(t.Context(), c.first, c.count, framework.Options{optionSize: c.size})
		if _, ok := errors.AsType[*framework.InputError](err); !ok {
			t.Errorf("%+v: got error %v, want a refusal", c, err)
		}
	}
}

func TestAutoplayStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := runAutoplay(ctx, 1, math.MaxInt, framework.Options{optionSize: "9x9/10"}); !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want the context's", err)
	}
}

func TestAutoplayReportsTheRateWithItsInterval(t *testing.T) {
	for total, want := range map[record]string{
		{Games: 100, Won: 50, Guesses: 250}: `Games    100
Won      50
Rate     50.00% (95% confidence interval 40.38% to 59.62%)
Guesses  2.50 a game
`,
		{Games: 10, Guesses: 10, GivenUp: 1}: `Games    10
Won      0
Rate     0.00% (95% confidence interval 0.00% to 27.75%)
Guesses  1.00 a game
Given up 1, as too hard to count exactly
`} {
		var got strings.Builder
		if err := total.write(t.Context(), &got, false); got.String() != want || err != nil {
			t.Errorf("got error %v and\n%swant\n%s", err, &got, want)
		}
	}
}
