package mouse

import (
	"slices"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/core"
)

// Action is what a [Move] does.
type Action uint8

// The actions, which are the moves of a [core.Field].
const (
	Open Action = iota
	Mark
	Chord
)

// Move is an action that changed the board.
type Move struct {
	Action Action
	Square int
	At     time.Duration
}

// Game is what a [Log] comes to. Its clock starts when the first square opens, and never
// steps back.
type Game struct {
	Moves []Move
	// Questions says whether the moves need question marks turned on.
	Questions bool
	State     core.GameState
	Took      time.Duration
	Clicks    framework.Clicks
	Path      []framework.Waypoint
	// Unplayed holds the events after the one that ended the game.
	Unplayed []Event
}

// Play follows the events until the game ends.
func (l Log) Play() Game {
	toggles := slices.ContainsFunc(l.Events, func(e Event) bool { return e.Kind == ToggleQuestions })
	p := player{
		game:       Game{Questions: l.Questions || toggles, Path: make([]framework.Waypoint, 0, len(l.Events))},
		field:      core.NewField(l.Layout),
		squareSize: l.SquareSize,
		questions:  l.Questions,
	}
	events := l.Events
	for ; len(events) > 0 && p.field.State() == core.PLAYING; events = events[1:] {
		p.follow(events[0])
	}
	p.game.State, p.game.Unplayed = p.field.State(), events
	return p.game
}

// StopClockAt sets the time of the game to what its own program measured. Whatever the events put
// later than that happens at that time.
func (g *Game) StopClockAt(took time.Duration) {
	g.Took = took
	for i := range g.Moves {
		g.Moves[i].At = min(g.Moves[i].At, took)
	}
	for i := range g.Path {
		g.Path[i].At = min(g.Path[i].At, took)
	}
}

// offBoard stands for the square under a pointer that is over none.
const offBoard = -1

// player applies gestures to a field, and notes what they do.
type player struct {
	game       Game
	field      *core.Field
	buttons    buttons
	squareSize int
	questions  bool
	// zero is the time of the event that opened the first square.
	zero time.Duration
}

func (p *player) follow(e Event) {
	if e.Kind == ToggleQuestions {
		p.questions = !p.questions
		return
	}
	if p.field.Revealed() == 0 {
		// Until the clock starts, only the latest position matters.
		p.zero, p.game.Path = e.At, p.game.Path[:0]
	}
	p.game.Took = max(p.game.Took, e.At-p.zero)
	size := float32(p.squareSize)
	p.game.Path = append(p.game.Path, framework.Waypoint{At: p.game.Took, Row: float32(e.Y) / size, Col: float32(e.X) / size})

	if click := p.buttons.take(e.Kind); click != noClick {
		before := len(p.game.Moves)
		p.click(click, p.squareUnder(e))
		if len(p.game.Moves) > before {
			p.game.Clicks.Effective++
		}
	}
}

func (p *player) squareUnder(e Event) int {
	row, col := int(e.Y)/p.squareSize, int(e.X)/p.squareSize
	if e.X < 0 || e.Y < 0 || !p.field.Contains(row, col) {
		return offBoard
	}
	return p.field.Square(row, col)
}

func (p *player) click(click gesture, square int) {
	clicks := &p.game.Clicks
	switch click {
	case leftClick:
		clicks.Left++
		p.move(Open, square)
	case doubleClick:
		clicks.Double++
		p.move(Chord, square)
	case idleClick:
		clicks.Right++
	case flagClick:
		clicks.Right++
		for square != offBoard && p.field.CanOpen(square) {
			p.move(Mark, square)
		}
	case rightPress:
		if square == offBoard || p.field.TileState(square) == core.OPEN {
			p.buttons.idleRight = true
			return
		}
		clicks.Right++
		p.move(Mark, square)
		// Our game cannot turn question marks off midway, so it steps past one.
		if !p.questions && p.field.TileState(square) == core.QUESTIONED {
			p.move(Mark, square)
		}
	}
}

// move makes a move, and notes it if it changed something.
func (p *player) move(action Action, square int) {
	changed := false
	switch {
	case square == offBoard:
	case action == Open:
		changed = p.field.Open(square)
	case action == Mark:
		changed = p.field.Mark(square, p.game.Questions)
	case action == Chord:
		changed = p.field.Chord(square)
	}
	if changed {
		p.game.Moves = append(p.game.Moves, Move{action, square, p.game.Took})
	}
}
