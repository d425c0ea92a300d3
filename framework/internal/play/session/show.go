package session

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/text"
)

// Empty reports whether there is no game, because the first deal is under way,
// failed or was cancelled. The board then has no squares.
func (s *Session) Empty() bool { return s.id == "" }

// State says whether the game goes on, or how it ended.
func (s *Session) State() framework.State { return s.timeline.Game().State() }

// Title names the game and its number.
func (s *Session) Title() string { return Title(s.config.Plugin.Name, s.timeline.Setup()) }

// Title names a game by its plugin and its setup.
func Title(plugin string, setup framework.Setup) string {
	title := plugin
	switch {
	case setup.Board != "":
		title += " – loaded board"
	case setup.Number != 0:
		title += fmt.Sprintf(" – game %d", setup.Number)
	}
	if setup.Variant != "" {
		title += " (" + text.Printable(setup.Variant) + ")"
	}
	return title
}

// Scene returns what there is to draw.
func (s *Session) Scene() scene.Scene {
	shown := scene.Scene{
		Game: s.timeline.Game(), View: s.views.peek, Hidden: s.clock.paused,
		Moves: s.timeline.Played(), Clock: s.Elapsed(),
	}
	if shown.Hidden {
		return shown
	}
	if s.dealing.running() && s.clock.begun && s.State() == framework.Playing {
		// The clock stands, so a deal that is then cancelled would be free time.
		shown.View = func(framework.Game, framework.Point) framework.Cell { return scene.Covered() }
		return shown
	}
	advice, watched := s.views.advice, s.views.watched
	advice.Message = cmp.Or(advice.Message, watched.Message)
	if advice.Marks == nil {
		advice.Marks = watched.Marks
	}
	if advice.Odds == nil {
		advice.Odds = watched.Odds
	}
	if advice.Message == "" && (s.views.advising.running() || s.views.watching.running()) {
		advice.Message = "Thinking…"
	}
	shown.Advice = advice
	return shown
}

// Reach returns the squares that a click would act on.
func (s *Session) Reach(click framework.Click, at framework.Point) []framework.Point {
	game := s.timeline.Game()
	if s.clock.paused || s.dealing.running() || !game.Contains(at) || game.State() != framework.Playing {
		return nil
	}
	for _, verb := range s.config.Plugin.Verbs {
		if verb.Clicks&click == 0 {
			continue
		}
		if reach := game.Reach(framework.Move{Verb: verb.Name, At: at}); len(reach) > 0 {
			return reach
		}
	}
	return nil
}

// Highlight returns the squares to light up while the pointer or the cursor is
// on a square: the reach of a left click, if that takes in the square itself.
func (s *Session) Highlight(at framework.Point) []framework.Point {
	if reach := s.Reach(framework.LeftClick, at); slices.Contains(reach, at) {
		return reach
	}
	return nil
}
