package history

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
)

var table = store.Table{
	Format:  store.Format{Kind: "history", Version: 1},
	Columns: []string{"Date", "Id", "Board", "Setting", "Game", "Moves", "Seconds", "Standing", "State"},
}

func (p Play) row(now time.Time) string {
	return table.Row(now.Format(time.RFC3339), p.ID, p.Board, string(p.Setting), strconv.Itoa(p.Number),
		strconv.Itoa(p.Moves), store.Seconds(p.Clock), p.Standing.String(), string(p.State))
}

// index sums up the events of each game.
type index struct {
	games map[string]*game
	order []*game
	// boards holds the IDs of the games on each board.
	boards map[string][]string
}

type game struct {
	setting  options.Setting
	number   int
	furthest int
	clock    time.Duration
	standing record.Standing
	// end is how the game first ended, or nil.
	end *ending
}

func (g *game) won() bool { return g.end != nil && g.end.won }

type ending struct {
	won, clean bool
	moves      int
	clock      time.Duration
}

// newIndex makes room for a file of so many bytes, in which most games take two rows.
func newIndex(size int) index {
	const bytesPerGame = 200
	games := size / bytesPerGame
	return index{games: make(map[string]*game, games), boards: make(map[string][]string, games)}
}

func (x *index) add(p Play) {
	g := x.games[p.ID]
	if g == nil {
		g = &game{setting: p.Setting, number: p.Number}
		x.games[p.ID], x.order = g, append(x.order, g)
	}
	g.furthest, g.clock, g.standing = max(g.furthest, p.Moves), max(g.clock, p.Clock), max(g.standing, p.Standing)
	if g.end == nil && p.State != framework.Playing {
		g.end = &ending{moves: p.Moves, won: p.State == framework.Solved, clean: p.Standing == record.Clean, clock: p.Clock}
	}
	// Two are enough to tell any game that another has been here.
	if seen := x.boards[p.Board]; len(seen) < 2 && !slices.Contains(seen, p.ID) {
		x.boards[p.Board] = append(seen, p.ID)
	}
}

// scan calls take with each row of decoded text, and returns the damage.
func scan(path, decoded string, take func(Play)) []error {
	return table.Scan(path, decoded, func(fields []string) error {
		p, err := parse(fields)
		if err == nil {
			take(p)
		}
		return err
	})
}

func parse(fields []string) (p Play, err error) {
	p = Play{
		ID: strings.ToLower(fields[1]), Board: strings.ToLower(fields[2]),
		Setting: options.Setting(fields[3]), State: framework.State(strings.ToUpper(fields[8])),
	}
	for _, whole := range [...]framework.State{framework.Playing, framework.Solved} {
		if p.State != whole && strings.HasPrefix(string(whole), string(p.State)) {
			return p, messages.New("stored.bad-state").Quote("Found", fields[8]).With("Want", string(whole))
		}
	}
	p.Number, err = store.ParseCount(messages.New("stored.game-number"), fields[4])
	if err != nil {
		return p, err
	}
	p.Moves, err = store.ParseCount(messages.New("stored.count-of-moves"), fields[5])
	if err != nil {
		return p, err
	}
	p.Clock, err = store.ParseSeconds(fields[6])
	if err != nil {
		return p, err
	}
	p.Standing, err = record.ParseStanding(fields[7])
	return p, err
}
