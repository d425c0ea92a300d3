package control

import (
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
)

// The actions that the controller or a front end shows in a place of their own.
const (
	cancelID    action.ID = "cancel"
	discardID   action.ID = "discard"
	freshID     action.ID = "fresh"
	goOnID      action.ID = "go-on"
	openID      action.ID = "open"
	resumeID    action.ID = "resume"
	reviewID    action.ID = "review"
	saveScoreID action.ID = "save-score"

	// QuitID, UndoID and RedoID mean something to a toolkit too.
	QuitID action.ID = "quit"
	UndoID action.ID = "undo"
	RedoID action.ID = "redo"
	// MessageID shows a message that has too little room.
	MessageID action.ID = "message"
)

// Short names for the table.
type (
	keys   = []input.Key
	absent = map[action.FrontEnd]string
)

// ownActions is the one table of the program's commands. The menus, the button bar, F1, the
// terminal's keys and the typed commands all come from it. An action's label and help are
// the messages "action.ID" and "help.ID".
func (c *Controller) ownActions() []*action.Action {
	const window, screen, lines = action.Window, action.Screen, action.Lines
	news, r, front := &c.talk.news, c.reviewer, c.talk.front.Kind
	zooming := absent{screen: "the terminal's font sets the size", lines: "the terminal's font sets the size"}

	undoBar := action.Mode(0)
	if c.mover.freeUndo && front == window {
		undoBar = action.InGame
	}
	return labelled(slices.Concat(c.gameActions(), c.optionActions(), []*action.Action{
		{ID: UndoID, Command: "undo", Menu: action.Play, Apart: true, Bar: undoBar, Footer: true, Keys: keys{"ctrl+z"}, When: c.mover.canUndo, Do: try(c.mover.undo)},
		{ID: RedoID, Command: "redo", Menu: action.Play, Footer: true, Keys: keys{"ctrl+y", "ctrl+shift+z"}, When: c.mover.canRedo, Do: try(c.mover.redo)},
		{ID: "pause", Command: "pause", Menu: action.Play, Footer: true, Keys: keys{"ctrl+p"}, In: action.Always &^ action.Paused,
			When: c.mover.canPause, Do: do(c.mover.togglePause)},
		{ID: goOnID, Command: "go on", Keys: keys{"ctrl+p"}, In: action.Paused, When: c.mover.canGoOn, Do: do(c.mover.togglePause)},
		{ID: flagModeID, Menu: action.Play, Keys: keys{"ctrl+f"}, Hidden: !input.CanSwap(c.keyring.verbs), Absent: absent{lines: "a typed move has no click"}, Aside: true,
			Checked: func() bool { return c.keyring.flagMode }, Do: do(c.keyring.toggleFlagMode)},
		{ID: saveScoreID, Command: "save score", Argument: "NAME", Menu: action.Play, Keys: keys{"ctrl+k"}, When: c.recorder.Score.CanSave, Do: c.saveScore},

		{ID: openID, Command: "load game", Argument: "FILE", Menu: action.File, Keys: keys{"ctrl+o"}, Do: with(c.files.open)},
		{ID: "save-game", Command: "save game", Argument: "FILE", Menu: action.File, Keys: keys{"ctrl+s"}, When: c.files.canSave, Beside: true,
			Do: with(func(typed string) { c.files.save(typed, func() {}) })},
		{ID: "export", Command: "export board", Argument: "FILE", Menu: action.File, Hidden: len(c.config.Plugin.BoardFormats) == 0,
			When: c.files.canExport, Beside: true, Do: with(c.files.export)},
		{ID: "export-scores", Command: "export scores", Argument: "FILE", Menu: action.File, Do: with(c.files.exportScores)},
		{ID: "export-history", Command: "export history", Argument: "FILE", Menu: action.File, Do: with(c.files.exportHistory)},
		{ID: "switch", Command: "switch game", Argument: "NAME", Optional: true, Menu: action.File, Keys: keys{"ctrl+g"}, Hidden: c.switcher.canSwitch() != nil,
			When: c.switcher.canSwitch, Do: c.switcher.choose},
		{ID: resumeID, Command: "resume", Keys: keys{"ctrl+u"}, When: c.files.canResume, Do: do(c.files.resume)},
		{ID: "resume-at-once", Hidden: true, Keys: keys{input.Enter}, In: action.Offered, Absent: absent{lines: "it is a key for resume"}, Do: do(c.files.resume)},
		{ID: discardID, Command: "discard", Keys: keys{"ctrl+x"}, When: c.files.canResume, Do: do(c.files.discard)},
		{ID: "preferences", Command: "preferences", Argument: "OPTION CHOICE", Optional: true, Menu: action.File, Apart: true, Keys: keys{"ctrl+,", "f4"},
			Hidden: c.preferences.exist() != nil, When: c.preferences.exist, Do: c.preferences.open},

		{ID: "keys", Command: "keys", Menu: action.File, Absent: absent{lines: "a typed command has no key"}, Do: do(func() { c.keyring.show(nil) })},
		{ID: "scores", Command: "scores", Menu: action.View, Hidden: hasButton(c.config.Plugin, "scores"), Do: do(c.scoreboard.showScores)},
		{ID: "statistics", Command: "statistics", Menu: action.View, Keys: keys{"ctrl+t"}, Do: do(func() { c.scoreboard.showStatistics(c.dealer.options) })},
		{ID: "zoom-in", Menu: action.View, Apart: true, Keys: keys{"ctrl+=", "ctrl++", "ctrl+shift+="}, Absent: zooming, Aside: true, Do: do(func() { news.Zoom++ })},
		{ID: "zoom-out", Menu: action.View, Keys: keys{"ctrl+-"}, Absent: zooming, Aside: true, Do: do(func() { news.Zoom-- })},
		{ID: "fit", Menu: action.View, Keys: keys{"ctrl+0"}, Absent: zooming, Aside: true, Do: do(func() { news.Fit = true })},

		{ID: reviewID, Command: "review", Menu: action.Play, Apart: true, Keys: keys{"ctrl+r", "ctrl+e"}, When: c.isOver, Aside: true, Do: do(func() { r.review(c.subject()) })},
		{ID: "replay", Command: "replay", Menu: action.Play, When: c.isOver, Aside: true, Do: do(func() { r.watch(c.subject()) })},
	}, c.replayActions(), c.learnActions(), []*action.Action{
		{ID: cancelID, Command: "cancel", Hidden: true, Keys: keys{input.Escape}, In: action.Working, When: c.isWorking, Aside: true, Do: do(c.cancel)},
		{ID: MessageID, Hidden: true, Keys: keys{"tab"}, Absent: absent{window: "the banner scrolls", lines: "a message is printed whole"}, Aside: true,
			Do: do(func() { c.talk.page(c.wholeMessage()) })},
		{ID: "help", Command: "help", Menu: action.Help, Footer: true, Keys: keys{"f1", "?"}, Aside: true, Do: do(func() { c.talk.page(c.help()) })},
		{ID: "command", Footer: true, Keys: keys{":", "f3"}, Absent: absent{window: "the menus have every command", lines: "every line is a command"}, Aside: true,
			Do: do(func() { news.CommandLine = true })},
		{ID: QuitID, Command: "quit", Menu: action.File, Apart: true, Footer: true, Keys: front.Conventions().Quit(), Aside: true, Do: do(c.quitter.quit)},
	}))
}

func labelled(actions []*action.Action) []*action.Action {
	for _, a := range actions {
		if a.Label.IsZero() { // The others are named after what they choose.
			a.Label, a.Help = messages.New("action."+string(a.ID)), messages.New("help."+string(a.ID))
		}
	}
	return actions
}

// do, try and with give a function the shape of [action.Action.Do].
func do(f func()) func(string) error        { return func(string) error { f(); return nil } }
func try(f func() error) func(string) error { return func(string) error { return f() } }
func with(f func(string)) func(string) error {
	return func(argument string) error { f(argument); return nil }
}

// hasButton reports whether the plugin shows a button with a typed command.
func hasButton(p framework.Plugin, command string) bool {
	return slices.ContainsFunc(p.Buttons, func(b framework.Button) bool { return !b.Hidden && action.CommandFor(b.Label) == command })
}

func (c *Controller) saveScore(name string) error {
	if name != "" {
		return c.scorer.save(name)
	}
	c.scorer.offer()
	return nil
}

// subject clears the stage, and returns the game of the replay in view, or else the one that was played.
func (c *Controller) subject() gamefile.File {
	defer c.stage.clear()
	return c.files.subject()
}

// isOver keeps a replay from showing a game whose clock should run.
func (c *Controller) isOver() error {
	if c.game.State() == framework.Playing && c.reviewer.replay == nil {
		return messages.New("replay.not-over")
	}
	return nil
}

func (c *Controller) isWorking() error {
	if !c.jobs.Busy() {
		return messages.New("work.none")
	}
	return nil
}

func (c *Controller) cancel() {
	c.jobs.Cancel()
	if !c.game.Empty() {
		c.talk.tell(messages.New("work.cancelled"))
	}
}
