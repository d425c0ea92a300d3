package session

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/testgame"
)

// player is a front end that records what it is told, with a clock that moves
// only when a test says so. Game 1 has its bomb on square 1.
type player struct {
	*Session
	t   testing.TB
	now time.Time

	refused []error
	told    []string
	offers  int
	// yes answers the confirmation that is open, if one is.
	yes func()
	// posted holds the results of slow work, where a test takes them itself.
	posted chan func()
}

// seat says how a player sits down. The zero seat is a program's.
type seat struct {
	testgame.Config
	// dir is the resource folder, or "" for a new one.
	dir string
	// number is the first game: 0 means 1, and random asks for any.
	number           int
	load             string
	options          framework.Options
	attended, posted bool
}

const random = -1

func long() framework.Options     { return framework.Options{"length": "12"} }
func anywhere() framework.Options { return framework.Options{"start": "1"} }

func sit(t testing.TB, how seat) *player {
	if how.dir == "" {
		how.dir = t.TempDir()
	}
	p := &player{t: t, now: time.Date(2026, 12, 25, 18, 30, 0, 0, time.UTC)}
	config := Config{
		Plugin: testgame.Plugin(how.Config), Folder: resources.Folder(how.dir), Options: testgame.Defaults(), Load: how.load,
		Number: max(cmp.Or(how.number, 1), 0), Now: func() time.Time { return p.now }, Pick: func(int) int { return 0 },
	}
	config.Catalog, config.Problems = options.Load(config.Plugin, config.Folder)
	maps.Copy(config.Options, how.options)
	manner := Manner{Attended: how.attended}
	if how.posted {
		p.posted = make(chan func(), 100)
		manner.Post = func(deliver func()) { p.posted <- deliver }
	}
	p.Session = New(config, p, manner)
	t.Cleanup(p.quit)
	p.Start()
	return p
}

func (p *player) dir() string { return string(p.config.Folder) }

// quit closes the session, unless it is closed already.
func (p *player) quit() {
	if p.front != nil {
		p.Close()
		p.front = nil
	}
}

// relaunch quits, and starts the program again on the same folder.
func (p *player) relaunch() *player {
	p.quit()
	return sit(p.t, seat{dir: p.dir(), number: random, attended: true})
}

func (p *player) Changed()                                     {}
func (p *player) Refuse(err error)                             { p.refused = append(p.refused, err) }
func (p *player) Tell(_, message string)                       { p.told = append(p.told, message) }
func (p *player) Ask(_, question string, _ func(string) error) { p.Tell("", question) }
func (p *player) Confirm(_ string, yes func())                 { p.yes = yes }
func (p *player) ShowScores()                                  { p.Tell("", "the scores") }
func (p *player) OfferScore()                                  { p.offers++ }

func (p *player) wait(seconds int) { p.now = p.now.Add(time.Duration(seconds) * time.Second) }

// settle takes the results of slow work until there is none under way.
func (p *player) settle() {
	for p.Busy() {
		(<-p.posted)()
	}
}

func (p *player) dig(squares ...int) {
	for _, square := range squares {
		p.Play(testgame.Dig(square))
	}
}

// win digs every square of game 1 but the bomb.
func (p *player) win() {
	for square := 2; square <= len(p.board()); square++ {
		p.dig(square)
	}
}

func (p *player) button(label string) framework.Button {
	buttons := p.Plugin().Buttons
	return buttons[slices.IndexFunc(buttons, func(b framework.Button) bool { return b.Label == label })]
}

func (p *player) push(label string) { p.Press(p.button(label)) }

func (p *player) pick(number int) { p.Answer(p.button("Select Game"), strconv.Itoa(number)) }

// save writes the game to a new file.
func (p *player) save() (path string) {
	path = filepath.Join(p.t.TempDir(), "game.txt")
	testgame.Must(p.t, p.SaveGame(path))
	return path
}

func (p *player) export() (path string) {
	path = filepath.Join(p.t.TempDir(), "board.txt")
	testgame.Must(p.t, p.Export(path))
	return path
}

func (p *player) board() string {
	shown := p.Scene()
	_, cols := shown.Game.Size()
	row := make([]rune, cols)
	for col := range row {
		row[col] = shown.Square(framework.Point{Col: col}).Char
	}
	return string(row)
}

// want checks the board and the clock, and that nothing was refused on the way.
func (p *player) want(board string, seconds int) {
	p.t.Helper()
	if got := p.board(); got != board || p.Elapsed() != time.Duration(seconds)*time.Second || p.refused != nil {
		p.t.Fatalf("got %s at %v, want %s at %ds; refused %v", got, p.Elapsed(), board, seconds, p.refused)
	}
}

func (p *player) wantRefusal(parts ...string) {
	p.t.Helper()
	testgame.WantError(p.t, errors.Join(p.refused...), parts...)
	p.refused = nil
}

func (p *player) wantMessage(want string) {
	p.t.Helper()
	if got := p.Scene().Message(); got != want {
		p.t.Fatalf("the message is %q, want %q", got, want)
	}
}

func (p *player) scores() []scores.Score {
	p.t.Helper()
	list, err := p.Book().Load()
	testgame.Must(p.t, errors.Join(append(list.Damage, err)...))
	return list.Scores
}

func (p *player) saveScore(name string) {
	p.t.Helper()
	_, err := p.SaveScore(name)
	testgame.Must(p.t, err)
}

// gate holds up one piece of the game's code while it is shut.
type gate struct {
	code    string
	barrier sync.RWMutex
	// reached gets a value each time that the code is held up.
	reached chan struct{}
}

func newGate(code string) *gate { return &gate{code: code, reached: make(chan struct{}, 100)} }

func (g *gate) shut() { g.barrier.Lock() }
func (g *gate) open() { g.barrier.Unlock() }

func (g *gate) hook(code string) {
	if code != g.code {
		return
	}
	if !g.barrier.TryRLock() {
		g.reached <- struct{}{}
		g.barrier.RLock()
	}
	g.barrier.RUnlock()
}

// slow returns a player whose game waits at a gate, which is open for now.
func slow(t *testing.T, code string, how seat) (*player, *gate) {
	g := newGate(code)
	how.Hook, how.posted = g.hook, true
	p := sit(t, how)
	p.settle()
	return p, g
}
