package control

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/history"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/testgame"
)

// player is a front end that records what it is told, with a clock that moves
// only when a test says so. Game 1 has its bomb on square 1.
type player struct {
	*Controller
	t   testing.TB
	now time.Time
	// wakeIn is the wait until the next tick, or 0. Wake brings that tick about.
	wakeIn time.Duration
	wake   func()

	refused      []error
	told, logged []string
	offers       int
	// posted holds the results of slow work. The player waits for them after each input,
	// unless a test takes them itself.
	posted chan func()
	manual bool
}

// with says how the program is launched. Its zero value launches it for another program.
type with struct {
	testgame.Config
	// dir is the resource folder, or "" for a new one.
	dir string
	// number is the first game: 0 means 1, and random asks for any.
	number         int
	load           string
	options        framework.Options
	person, manual bool
	// screen keeps sheets and replays open, as the full screen does.
	screen bool
	// features are any more that the front end has.
	features action.Features
	library  Library
	revision string
	// change, if set, alters the plugin.
	change func(*framework.Plugin)
}

const random = -1

func long() framework.Options     { return framework.Options{"length": "12"} }
func anywhere() framework.Options { return framework.Options{"start": "1"} }

func launch(t testing.TB, how with) *player {
	if how.dir == "" {
		how.dir = t.TempDir()
	}
	p := &player{t: t, now: time.Date(2026, 12, 25, 18, 30, 0, 0, time.UTC), posted: make(chan func(), 1000)}
	config := Config{
		Plugin: testgame.Plugin(how.Config), Folder: resources.Folder(how.dir), Options: testgame.Defaults(), Load: how.load,
		Settings: settings.Defaults(resources.Folder(filepath.Join(how.dir, "home")), nil),
		Number:   max(cmp.Or(how.number, 1), 0), Now: func() time.Time { return p.now }, Pick: func(int) int { return 0 },
		After: func(wait time.Duration, tick func()) func() bool {
			p.wakeIn, p.wake = wait, tick
			return func() bool { p.wakeIn = 0; return true }
		},
	}
	if how.change != nil {
		how.change(&config.Plugin)
	}
	config.Library, config.Plugin.Revision = how.library, how.revision
	if how.screen || how.person {
		config.Settings, _ = settings.Load(config.Settings.Folder, config.Plugin.Verbs)
	}
	config.Catalog, config.Problems = options.Load(config.Plugin, config.Folder)
	maps.Copy(config.Options, how.options)
	front := FrontEnd{Features: action.Typing, Person: how.person || how.screen, Post: func(deliver func()) { p.posted <- deliver }}
	if how.screen {
		front.Features |= action.Screen
	}
	front.Features |= how.features
	p.Controller = New(config, front)
	t.Cleanup(p.quit)
	_ = p.Start() // The refusal is in the news too.
	p.look()
	p.manual = how.manual
	return p
}

// look follows each input, as a front end does.
func (p *player) look() {
	if !p.manual {
		p.finish()
	}
	news := p.News()
	p.logged = append(p.logged, news.Notices...)
	if news.Refusal != "" {
		p.refused = append(p.refused, errors.New(news.Refusal))
	}
	if !p.front.Person {
		p.recorder.Disk.Flush() // For a second copy of the program to see.
	}
	sheet := p.View().Sheet
	if sheet == nil || p.hasScreen() || p.asked() {
		return
	}
	if len(sheet.Fields) > 0 {
		p.offers++
	}
	p.told = append(p.told, fmt.Sprint(sheet.Title, sheet.Blocks))
	p.Dismiss()
}

// asked reports whether a question of yes or no is open.
func (p *player) asked() bool { return p.dialog.AnswerTo("yes") >= 0 }

// finish takes the results of slow work until there is none under way.
func (p *player) finish() {
	for p.Busy() {
		(<-p.posted)()
	}
}

// until takes what is posted until something is so.
func (p *player) until(so func() bool) {
	p.t.Helper()
	for !so() {
		select {
		case deliver := <-p.posted:
			deliver()
		case <-time.After(time.Minute):
			p.t.Fatalf("gave up waiting, with %+v", p.View())
		}
	}
}

func (p *player) say(lines ...string) {
	for _, line := range lines {
		p.Line(line)
		p.look()
	}
}

// try types a line, and returns its refusal.
func (p *player) try(line string) error {
	p.say(line)
	err := errors.Join(p.refused...)
	p.refused = nil
	return err
}

func (p *player) press(keys ...input.Key) {
	for _, key := range keys {
		if sheet := p.View().Sheet; sheet != nil && sheet.AnswerTo(key) >= 0 {
			p.Answer(sheet.AnswerTo(key), nil)
		} else {
			p.Key(key)
		}
		p.look()
	}
}

// fill accepts the open sheet, with a value for each of its fields.
func (p *player) fill(values ...string) {
	p.Answer(p.View().Sheet.AnswerTo(input.Enter), values)
	p.look()
}

func (p *player) dir() string { return string(p.config.Folder) }

func (p *player) quit() {
	_ = p.Close()
	p.logged = append(p.logged, p.News().Notices...)
}

// relaunch quits, and starts the program again on the same folder.
func (p *player) relaunch() *player {
	p.quit()
	return launch(p.t, with{dir: p.dir(), number: random, person: true})
}

// wait lets time pass, with a tick at its end if one is due.
func (p *player) wait(seconds int) {
	p.now = p.now.Add(time.Duration(seconds) * time.Second)
	if p.wakeIn > 0 && !p.manual {
		p.wake()
		p.until(func() bool { return len(p.posted) == 0 })
	}
}

func (p *player) move(m framework.Move) { p.say(move.Entry{Move: m}.String()) }

func (p *player) dig(squares ...int) {
	for _, square := range squares {
		p.move(testgame.Dig(square))
	}
}

// win digs every square of game 1 but the bomb.
func (p *player) win() {
	for square := 2; square <= len(p.board()); square++ {
		p.dig(square)
	}
}

func (p *player) undo()             { p.say("undo") }
func (p *player) redo()             { p.say("redo") }
func (p *player) pause()            { p.say("pause") }
func (p *player) push(label string) { p.say(label) }
func (p *player) pick(number int)   { p.say("select game " + strconv.Itoa(number)) }
func (p *player) open(path string)  { p.say("load game " + path) }
func (p *player) declineScore()     { p.recorder.Score.Decline() }

func (p *player) choose(changed framework.Options) error {
	defer p.look()
	return p.game.Choose(changed, func() { forAPerson(p.front, p.recorder.Disk.Remember)(changed) })
}

// save writes the game to a new file.
func (p *player) save() (path string) {
	path = filepath.Join(p.t.TempDir(), "game.txt")
	p.say("save game " + path)
	return path
}

func (p *player) export() (path string) {
	path = filepath.Join(p.t.TempDir(), "board.txt")
	p.say("export board " + path)
	return path
}

func (p *player) board() string {
	shown := p.View().Scene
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
	if got, clock := p.board(), p.View().Scene.Clock; got != board || clock != time.Duration(seconds)*time.Second || p.refused != nil {
		p.t.Fatalf("got %s at %v, want %s at %ds; refused %v", got, clock, board, seconds, p.refused)
	}
}

func (p *player) wantRefusal(parts ...string) {
	p.t.Helper()
	testgame.WantError(p.t, errors.Join(p.refused...), parts...)
	p.refused = nil
}

func (p *player) wantMessage(want string) {
	p.t.Helper()
	v := p.View()
	got := v.Message
	if v.Work != nil {
		got = v.Work.Label
	}
	if got != want {
		p.t.Fatalf("the message is %q, want %q", got, want)
	}
}

func (p *player) scores() []scores.Score {
	p.t.Helper()
	list, err := p.config.Book().Load()
	testgame.Must(p.t, errors.Join(append(list.Damage, err)...))
	return list.Scores
}

func (p *player) statistics() []history.Statistics {
	p.recorder.Disk.History.Refresh()
	return p.recorder.Disk.History.Statistics(p.recorder.Record().ID)
}

func (p *player) saveScore(name string) {
	p.t.Helper()
	testgame.Must(p.t, p.try("save score "+name))
}

// holdUp holds up one piece of the game's code while it is shut.
type holdUp struct {
	code    string
	barrier sync.RWMutex
	// reached gets a value each time that the code is held up.
	reached chan struct{}
}

func newHoldUp(code string) *holdUp { return &holdUp{code: code, reached: make(chan struct{}, 100)} }

func (g *holdUp) shut() { g.barrier.Lock() }
func (g *holdUp) open() { g.barrier.Unlock() }

func (g *holdUp) hook(code string) {
	if code != g.code {
		return
	}
	if !g.barrier.TryRLock() {
		g.reached <- struct{}{}
		g.barrier.RLock()
	}
	g.barrier.RUnlock()
}

// slow returns a player whose game waits at a holdUp, which is open for now.
func slow(t *testing.T, code string, how with) (*player, *holdUp) {
	g := newHoldUp(code)
	how.Hook, how.manual = g.hook, true
	return launch(t, how), g
}
