package game

import (
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
)

type keys = []input.Key

// Actions returns the commands for the game.
func (m *Mode) Actions() []*action.Action {
	p, inView := m.config.Plugin, m.config.InView
	playing := func() bool { return inView() && !m.paused() }
	return []*action.Action{
		{
			ID: action.QuickGame, Command: "quick game", Keys: keys{"f2"}, OverSheet: true,
			Menu: action.Game, Apart: true, Do: action.Just(m.quickGame),
		}, {
			ID: "bring-back", Command: "bring back", Argument: "NUMBER", Optional: true, Keys: keys{"ctrl+b"},
			Menu: action.Game, When: m.hasEarlier, Do: m.bringBack,
		}, {
			ID: "earlier", Command: "earlier games",
			Menu: action.Game, When: m.hasEarlier, Do: action.Just(m.showEarlier),
		}, {
			ID: "daily", Command: "daily game", Menu: action.Game, Hidden: !HasBoardOfTheDay(p),
			Do: action.Just(func() { m.Select(BoardOfTheDay(m.config.Now(), p.LastBoard())) }),
		}, {
			ID: action.Undo, Command: "undo", Keys: keys{"ctrl+z"}, Menu: action.Play, Apart: true, InFooter: inView,
			InBar: func() bool { return inView() && p.Scoring.FreeUndo }, When: m.canUndo, Do: action.Just(m.undo),
		}, {
			ID: action.Redo, Command: "redo", Keys: keys{"ctrl+y", "ctrl+shift+z"}, Menu: action.Play, InFooter: inView,
			When: m.canRedo, Do: action.Try(m.redo),
		}, {
			ID: "pause", Command: "pause", Keys: keys{"ctrl+p"}, Menu: action.Play, InFooter: playing,
			When: m.canPause, Do: action.Just(m.togglePause),
		}, {
			ID: action.GoOn, Command: "go on", Keys: keys{"ctrl+p"}, KeysApply: m.paused,
			When: m.canGoOn, Do: action.Just(m.togglePause),
		}, {
			ID: action.Resume, Command: "resume", Keys: keys{"ctrl+u"},
			When: m.canResume, Do: action.Just(m.resume),
		}, {
			ID: "resume-at-once", Needs: action.Screen, Keys: keys{input.Enter}, KeysApply: m.enterResumes, Hidden: true,
			Do: action.Just(m.resume),
		}, {
			ID: action.Discard, Command: "discard", Keys: keys{"ctrl+x"},
			When: m.canResume, Do: action.Just(m.discard),
		},
	}
}
