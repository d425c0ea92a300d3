package mines

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/player"
	"example.com/gridgame/plugins/mines/internal/say"
	"example.com/gridgame/plugins/mines/internal/solver"
)

func autoplayCommand() framework.Command {
	return framework.Command{
		Name:  "autoplay",
		Help:  say.Text("command.autoplay").Error(),
		Count: 1000,
		Run:   autoplay,
	}
}

// record sums up games. It holds only counts, so their order does not matter.
type record struct {
	Games   int `json:"games"`
	Won     int `json:"won"`
	Guesses int `json:"guesses"`
	// GivenUp counts the games that reached a position too hard for the solver. They
	// are not won.
	GivenUp int `json:"given_up"`
}

func autoplay(ctx context.Context, in framework.Invocation) error {
	r, err := newRecipe(in.Setup.Options)
	if err != nil {
		return say.Text("bit.cause").Because(err).AtLine(0)
	}
	total, err := r.playGames(ctx, in.Setup.Number, in.Count, runtime.GOMAXPROCS(0))
	if err != nil {
		return err
	}
	return total.write(ctx, in.Output, in.JSON)
}

// playGames shares out count games, from the numbered first one, among workers.
func (r recipe) playGames(ctx context.Context, first, count, workers int) (record, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		taken atomic.Int64
		group sync.WaitGroup
		mutex sync.Mutex
		total record
	)
	for range workers {
		group.Go(func() {
			for i := int(taken.Add(1) - 1); i < count && ctx.Err() == nil; i = int(taken.Add(1) - 1) {
				one, err := r.playGame(ctx, first+i)
				if err != nil {
					stop(say.Text("deal.in-game").Int("Number", first+i).Because(err))
					return
				}
				mutex.Lock()
				total.add(one)
				framework.Progress(ctx, float64(total.Games)/float64(count))
				mutex.Unlock()
			}
		})
	}
	group.Wait()
	return total, context.Cause(ctx)
}

// playGame plays a numbered game. The field, not the player, says if it is won.
func (r recipe) playGame(ctx context.Context, number int) (record, error) {
	start := r.markedStart()
	layout, err := r.lay(ctx, number, start, func(float64) {})
	if err != nil {
		return record{}, err
	}
	field := core.NewField(layout)
	open := func(square int) (clue int8, safe bool) {
		field.Open(square)
		shown, safe := field.Tile(square).(core.Clue)
		return int8(shown), safe
	}
	one := record{Games: 1}
	one.Guesses, err = player.Play(ctx, player.Board{Grid: r.Grid, Mines: r.mines, Start: start, Open: open})
	switch {
	case errors.Is(err, solver.ErrTooHard):
		one.GivenUp = 1
	case err != nil:
		return record{}, err
	case field.State() == core.SOLVED:
		one.Won = 1
	}
	return one, nil
}

func (r *record) add(more record) {
	r.Games += more.Games
	r.Won += more.Won
	r.Guesses += more.Guesses
	r.GivenUp += more.GivenUp
}

// interval returns Wilson's 95% confidence interval for the share of games won.
func (r record) interval() (low, high float64) {
	const z = 1.959964
	games, won := float64(r.Games), float64(r.Won)
	middle := (won + z*z/2) / (games + z*z)
	reach := z * math.Sqrt(won*(games-won)/games+z*z/4) / (games + z*z)
	// Rounding must not leave a rate of 0 or 1 outside its own interval.
	return min(max(middle-reach, 0), won/games), max(min(middle+reach, 1), won/games)
}

func (r record) write(ctx context.Context, w io.Writer, asJSON bool) error {
	rate := float64(r.Won) / float64(r.Games)
	low, high := r.interval()
	if asJSON {
		return json.NewEncoder(w).Encode(struct {
			record
			Rate     float64    `json:"rate"`
			Interval [2]float64 `json:"interval"`
		}{r, rate, [2]float64{low, high}})
	}
	text := say.Text("autoplay.record").Int("Games", r.Games).Int("Won", r.Won).Decimal("Rate", 100*rate, 2).
		Decimal("Low", 100*low, 2).Decimal("High", 100*high, 2).Decimal("Guesses", float64(r.Guesses)/float64(r.Games), 2).In(ctx)
	if r.GivenUp > 0 {
		text += "\n" + say.Text("autoplay.given-up").Int("Games", r.GivenUp).In(ctx)
	}
	_, err := fmt.Fprintln(w, text)
	return err
}
