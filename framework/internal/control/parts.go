package control

import (
	"slices"

	"example.com/gridgame/framework"

	"example.com/gridgame/framework/internal/control/buttons"
	"example.com/gridgame/framework/internal/control/course"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/files"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/mode/exercise"
	"example.com/gridgame/framework/internal/control/mode/game"
	"example.com/gridgame/framework/internal/control/mode/replay"
	"example.com/gridgame/framework/internal/control/preferences"
	"example.com/gridgame/framework/internal/control/quit"
	"example.com/gridgame/framework/internal/control/score"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
)

// parts are all that plays one plugin. They are made in the order of this list, and each is handed
// only parts that come before it. Where one must tell a later part of something, it is handed a
// function of the controller's.
type parts struct {
	config Config
	dialog *dialog.Dialog
	// jobs is the slow work that the player sees, and quietJobs the rest.
	jobs, quietJobs *job.Runner
	// opening is the slot of whatever is on its way to the screen. The next command cancels it.
	opening  *task.Slot
	session  *session.Session
	recorder *recorder.Recorder
	settings *preferences.Settings
	gestures *input.Gestures
	table    *action.Table
	stack    *mode.Stack

	saver *score.Saver
	// best is nil where no best score is shown.
	best      *score.Best
	exercises *exercise.Opener
	course    *course.Course
	game      *game.Mode
	replays   *replay.Opener
	scores    *score.Pages
	files     *files.Files
	quitter   *quit.Quitter
	controls  *preferences.Controls

	closed bool
}

// build makes the parts for a plugin. What differs between front ends is settled here, by what
// each part is handed.
func (c *Controller) build(config Config) {
	if c.hasScreen() {
		config.Catalog, config.Options = config.Catalog.ForAScreen(config.Folder, config.Options, config.Flagged)
	}
	c.parts = &parts{config: config}
	c.buildBase()
	c.buildModes()
	c.buildCommands()
	c.controls.Apply()
}

func (c *Controller) hasScreen() bool { return c.front.Features.Has(action.Screen) }

// forAPerson returns a function as it is, or for a program one that does nothing.
func forAPerson[T any](front FrontEnd, do func(T)) func(T) {
	if front.Person {
		return do
	}
	return func(T) {}
}

// buildBase makes the parts that the others stand on.
func (c *Controller) buildBase() {
	config, front := c.config, c.front
	wake := func() { go c.post(func() {}) }
	c.dialog = dialog.New(dialog.Config{
		Language: config.Language, Confirms: front.Person, News: &c.news, Refused: c.refused, Wake: wake,
		Draws: func(text string) bool { return front.Draws == nil || front.Draws(text) },
	})
	for _, problem := range config.Problems {
		c.dialog.Notice(problem)
	}
	c.jobs = &job.Runner{Post: c.post, Context: c.dialog.Context}
	c.quietJobs = &job.Runner{Post: c.post, Context: c.dialog.Context}
	c.opening = task.NewSlot(c.jobs, c.dialog.Refuse)
	c.session = session.New(config.Now, c.jobs, !front.Person)
	if front.Person && config.Plugin.Scoring.FreeUndo {
		c.session.TimeFromShown()
	}
	c.recorder = recorder.New(recorder.Config{
		Plugin: config.Plugin, Folder: config.Folder, Catalog: config.Catalog, Settings: config.Settings, Autosave: front.Person,
		Now: config.Now, Notice: c.dialog.Notice, Changed: wake,
	}, c.session)
	c.settings = preferences.NewSettings(config.Settings, forAPerson(front, c.recorder.Disk.RememberSettings))
	c.gestures = input.NewGestures(config.Plugin)
	c.gestures.Always = c.hasScreen() && !front.Features.Has(action.Pixels)
	c.session.Listen(func(event session.Event) {
		if event == session.Moved || event == session.Undone {
			c.gestures.Drop()
		}
	})
	c.table = action.NewTable(front.Features)
	c.stack = mode.NewStack(c.showBoard)
	c.saver = score.NewSaver(score.SaverConfig{
		Session: c.session, Keeper: &c.recorder.Score, Dialog: c.dialog, News: &c.news, Settings: c.settings, Opening: c.opening,
		SavesUnasked: front.Person, HasPopup: c.hasScreen(), Saved: c.readBest,
	})
	if c.hasScreen() && config.Plugin.Scoring.Ranking == framework.ByScore {
		c.best = score.NewBest(config.Book())
	}
	c.readBest()
}

// buildModes makes the game, and what opens exercises and replays over it.
func (c *Controller) buildModes() {
	config := c.config
	c.exercises = exercise.NewOpener(exercise.Config{
		Plugin: config.Plugin, Stack: c.stack, Dialog: c.dialog, News: &c.news, NewAids: c.newAids, Opening: c.opening,
	})
	c.course = course.New(course.Config{
		Plugin: config.Plugin, Catalog: config.Catalog, Now: config.Now, Pick: config.Pick, Disk: c.recorder.Disk, Dialog: c.dialog,
		Open: c.exercises.Open, Leave: c.stack.BackToGame,
	})
	welcome := func() (view.Banner, bool) { return view.Banner{}, false }
	if c.front.Person && len(config.Plugin.Course.Drills) > 0 {
		course.Examine(c.session, c.recorder, c.quietJobs, config.Now)
	}
	if c.front.Person {
		welcome = c.course.Welcome
	}
	c.game = game.New(game.Config{
		Plugin: config.Plugin, Catalog: config.Catalog, Options: config.Options, Flagged: config.Flagged, Now: config.Now, Pick: config.Pick,
		Session: c.session, Recorder: c.recorder, Scores: c.saver, Dialog: c.dialog, News: &c.news, Dealing: c.opening.Another(), Opening: c.opening,
		BringIntoView: c.showGame, InView: c.stack.AtGame, Welcome: welcome, Settings: c.settings, Number: config.Number,
		Practising: func() bool { return mode.OnTop[*exercise.Mode](c.stack) },
		Untouched:  func() bool { return !c.gestures.Steered() },
	})
	c.stack.Push(c.game)
	c.replays = replay.NewOpener(replay.Config{
		Plugin: config.Plugin, Catalog: config.Catalog, Now: config.Now, Live: c.hasScreen(), Smooth: c.front.Features.Has(action.Pixels),
		Stack: c.stack, Dialog: c.dialog, News: &c.news, NewAids: c.newAids, Opening: c.opening,
		PlayInGame: c.game.Play, Retry: c.exercises.Retry,
		PlayFrom: func(moves record.Record) { c.game.Begin(moves, nil) },
	})
}

// buildCommands makes the parts that only have commands, and fills the table of actions.
func (c *Controller) buildCommands() {
	config, disk := c.config, c.recorder.Disk
	c.scores = score.NewPages(score.PagesConfig{
		Book: config.Book(), Disk: disk, Dialog: c.dialog, Opening: c.opening, Narrow: c.hasScreen(),
		Latest: c.saver.Latest, InProgress: c.game.Identity, Pack: c.game.Pack, Watch: c.replays.WatchFile, Drill: c.course.Drill,
	})
	c.files = files.New(files.Config{
		Plugin: config.Plugin, Dialog: c.dialog, News: &c.news, Reading: c.opening.Another(), Writing: c.opening.Another(),
		Subject: c.stack.Subject, Options: c.game.Options, Open: c.openFile, OpenGame: c.switchToPath, Copied: c.recorder.Copied,
		Scores: c.scores.Rows, History: disk.HistoryRows, Clipboard: c.front.Clipboard,
	})
	c.quitter = quit.New(quit.Config{
		Recorder: c.recorder, Dialog: c.dialog, Flushing: c.opening.Another(), Asks: c.front.Person, Keys: c.front.Conventions.Quit(),
		AwaitScore: c.saver.Await,
		SaveElsewhere: func(saved func()) {
			c.stack.BackToGame()
			c.files.Save("", saved)
		},
	})
	c.controls = preferences.NewControls(preferences.ControlsConfig{
		Plugin: config.Plugin, Gestures: c.gestures, Table: c.table, Settings: c.settings, Dialog: c.dialog, News: &c.news,
		Conventions: c.front.Conventions, AtGame: c.stack.AtGame,
	})
	choices := preferences.New(preferences.Config{
		Name: config.Plugin.Name, Catalog: config.Catalog, Game: c.game, Settings: c.settings, Controls: c.controls,
		Dialog: c.dialog, News: &c.news,
		Remember: forAPerson(c.front, disk.Remember), SetLanguage: forAPerson(c.front, c.setLanguage),
	})
	copyText := c.printText
	if c.hasScreen() {
		copyText = c.copyText
	}
	c.table.AddPlugins(buttons.Actions(buttons.Config{
		Plugin: config.Plugin, Stack: c.stack, Game: c.game, Dialog: c.dialog, CanAsk: c.hasScreen(),
		FieldsBesideTables: c.front.Features.Has(action.Pixels),
		ShowScores:         c.scores.ShowScores, Copy: copyText,
	})...)
	fileActions := c.files.Actions()
	if config.NoFiles {
		fileActions = nil
	}
	c.table.Add(slices.Concat(
		c.game.Actions(), c.saver.Actions(), fileActions, c.switchActions(), choices.Actions(), c.controls.Actions(),
		c.scores.Actions(), c.replays.Actions(), c.exercises.Actions(), c.course.Actions(), c.ownActions(), c.quitter.Actions(),
	)...)
}
