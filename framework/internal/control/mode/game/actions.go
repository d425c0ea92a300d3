package game

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/daily"
	"example.com/gridgame/framework/internal/play/input"
)

type keys = []input.Key

// Actions returns the commands for the game.
func (m *Mode) Actions() []*action.Action {
	p, inView := m.config.Plugin, m.config.InView
	playing := func() bool { return inView() && !m.paused() }
	hasUndoButton := p.Scoring.FreeUndo || p.Scoring.Ranking == framework.ByScore
	quickGame := &action.Action{
		ID: action.QuickGame, Command: "quick game", Keys: keys{"f2"}, OverSheet: true,
		Group: action.NewBoard, Do: action.Just(m.quickGame),
	}
	if p.Scoring.ByBoard {
		quickGame.Label, quickGame.Help = messages.New("action.unsolved"), messages.New("help.unsolved")
	}
	return []*action.Action{
		quickGame, {
			ID: "close-pack", Command: "close pack", Group: action.NewBoard, Hidden: !gamefile.OpensPacks(p),
			InMenu: func() bool { return m.Pack() != nil }, When: m.canClosePack, Do: action.Just(m.closePack),
		}, {
			ID: "bring-back", Command: "bring back", Argument: "NUMBER", Optional: true, Keys: keys{"ctrl+b"},
			Group: action.Earlier, When: m.hasEarlier, Do: m.bringBack,
		}, {
			ID: "earlier", Command: "earlier games",
			Group: action.Files, When: m.hasEarlier, Do: action.Just(m.showEarlier),
		}, {
			ID: "daily", Command: "daily game", Group: action.NewBoard, Hidden: !daily.Has(p),
			Do: action.Just(m.Today),
		}, {
			ID: action.Undo, Command: "undo", Keys: keys{"ctrl+z"}, Group: action.Moves, InFooter: inView,
			InBar: func() bool { return inView() && hasUndoButton }, When: m.canUndo, Do: action.Just(m.undo),
		}, {
			ID: action.Redo, Command: "redo", Keys: keys{"ctrl+y", "ctrl+shift+z"}, Group: action.Moves, InFooter: inView,
			When: m.canRedo, Do: action.Try(m.redo),
		}, {
			ID: "pause", Command: "pause", Keys: keys{"ctrl+p"}, Group: action.Moves, InFooter: playing,
			When: m.canPause, Do: action.Just(m.togglePause),
		}, {
			ID: action.GoOn, Command: "go on", Keys: keys{"ctrl+p"}, KeysApply: m.paused,
			When: m.canGoOn, Do: action.Just(m.togglePause),
		}, {
			ID: action.Resume, Command: "resume", Keys: keys{"ctrl+u"},
			When: m.canResume, Do: action.Just(m.Resume),
		}, {
			ID: "resume-at-once", Needs: action.Screen, Keys: keys{input.Enter}, KeysApply: m.enterResumes, Hidden: true,
			Do: action.Just(m.Resume),
		}, {
			ID: action.Discard, Command: "discard", Keys: keys{"ctrl+x"},
			When: m.canResume, Do: action.Just(m.discard),
		},
	}
}
