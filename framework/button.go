package framework

import (
	"strconv"
	"strings"

	"example.com/gridgame/framework/internal/messages/plain"
)

// Button is one of a game's commands.
type Button struct {
	// Label names the button. In lower case and without punctuation it is also
	// the command in line and JSON mode. The labels of the ready-made buttons, such
	// as "New Game" and "Scores", also decide a button's place in the menus.
	Label string
	// Key is the letter or digit that presses the button together with Alt. Q
	// is taken: it quits.
	Key rune
	// Hidden keeps the button out of the bar, the menu and the help.
	Hidden bool
	// MenuOnly keeps the button out of the bar.
	MenuOnly bool
	// Argument names the answer to the question that Do asks, such as "NUMBER". A
	// button that asks needs one, because a typed command brings its answer along.
	Argument string
	// Do is what the button does.
	Do func(*Host)
	// Studies keeps the button in view beside a replay or a lesson, whose position it then
	// looks at.
	Studies bool
}

// RestartButton returns Restart, Alt-R, which begins the same board again.
func RestartButton() Button {
	return Button{Label: "Restart", Key: 'R', Do: func(h *Host) { h.Restart() }}
}

// NewGameButton returns New Game, Alt-N, which deals the next number. After the
// last comes 1.
func NewGameButton() Button {
	return Button{Label: "New Game", Key: 'N', Do: func(h *Host) {
		h.Select(h.Setup.Number%h.Plugin.LastBoard() + 1)
	}}
}

// SelectGameButton returns Select Game, Alt-G, which lists the levels, or else asks for a game number.
func SelectGameButton() Button {
	return Button{Label: "Select Game", Key: 'G', Argument: "NUMBER", Do: func(h *Host) {
		last := h.Plugin.LastBoard()
		deal := func(answer string) error {
			number, err := strconv.Atoi(strings.TrimSpace(answer))
			if err != nil || number < 1 || number > last {
				return plain.NoSuchGame(strconv.Quote(answer), last)
			}
			h.Select(number)
			return nil
		}
		if len(h.Plugin.Levels) > 0 {
			h.AskLevel(deal)
			return
		}
		h.Ask(plain.AskNumber(last).In(h.Context), deal)
	}}
}

// ScoresButton returns Scores, Alt-S, which shows the saved scores.
func ScoresButton() Button {
	return Button{Label: "Scores", Key: 'S', Do: func(h *Host) { h.ShowScores() }}
}

// AboutButton returns the hidden About, Alt-A, which shows the version and the
// game number.
func AboutButton() Button {
	return Button{Label: "About", Key: 'A', Hidden: true, Do: func(h *Host) {
		board := plain.NumberedBoard(h.Setup.Number, h.Plugin.LastBoard())
		if h.Setup.Number == 0 && h.Setup.Board != "" {
			board = plain.LoadedBoard()
		} else if h.Setup.Number == 0 {
			board = plain.NoBoard()
		}
		h.Tell(plain.Version(h.Plugin.Name, h.Plugin.Version).In(h.Context) + " " + board.In(h.Context))
	}}
}
