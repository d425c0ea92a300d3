package control

import (
	"context"
	"time"

	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
)

// Controller is a plugin being played. It only joins its parts, each of which has one job
// and its own state.
type Controller struct {
	// Input takes what the player does, and Presenter says what to show.
	Input
	*Presenter

	config   Config
	post     func(func())
	jobs     *job.Runner
	game     *session.Session
	recorder *recorder.Recorder
	talk     *talk
	notices  *notices

	dealer      *dealer
	mover       *mover
	files       *files
	scorer      *scorer
	scoreboard  *scoreboard
	keyring     *keyring
	reviewer    *reviewer
	preferences *preferences
	quitter     *quitter
	switcher    *switcher
	trainer     *trainer
	teacher     *teacher
	observer    *observer
	stage       stage

	stopAlarm func() bool
	// alarm is when the next tick is due, or zero.
	alarm time.Time
}

// New returns a controller with an empty board, which Start fills.
func New(config Config, front FrontEnd) *Controller {
	c := &Controller{stopAlarm: func() bool { return false }}
	c.post = func(work func()) {
		front.Post(func() {
			work()
			c.settle()
		})
	}
	c.build(config, front)
	return c
}

func (c *Controller) build(config Config, front FrontEnd) {
	if front.onScreen() {
		config.Catalog, config.Options = config.Catalog.ForAScreen(config.Folder, config.Options, config.Flagged)
	}
	c.config, c.alarm = config, time.Time{}
	wake := func() { go c.post(func() {}) }
	c.talk, c.notices = &talk{front: front}, &notices{wake: wake}
	c.talk.speak(config.Language, c.notices.add)
	c.jobs = &job.Runner{Post: c.post, Context: func() context.Context { return c.talk.context() }}
	c.game = session.New(config.Now, c.jobs, c.talk.atOnce())
	c.recorder = recorder.New(recorder.Config{
		Plugin: config.Plugin, Folder: config.Folder, Catalog: config.Catalog, Settings: config.Settings, Autosave: front.Attended,
		Now: config.Now, Notice: c.notices.add, Changed: wake,
	}, c.game)
	for _, problem := range config.Problems {
		c.notices.add(problem)
	}
	c.join(front)
}

// join makes the parts, and hands each the others that it needs.
func (c *Controller) join(front FrontEnd) {
	config, game, talk, keeper := c.config, c.game, c.talk, c.recorder
	errands := func() *errand { return &errand{jobs: c.jobs, talk: talk} }
	// Whatever is on its way to the screen gives way to the player's next command.
	opening := errands()
	hands := input.NewGestures(config.Plugin)
	hands.Always = front.Kind == action.Screen

	c.scorer = &scorer{config: config, game: game, recorder: keeper, talk: talk, notice: c.notices.add, opening: opening, saving: errands()}
	c.reviewer = &reviewer{config: config, talk: talk, notice: c.notices.add, opening: opening, judging: errands()}
	c.trainer = &trainer{talk: talk, judging: errands(), changed: func() { c.showBoard(hands) }}
	c.stage = stage{game: game, reviewer: c.reviewer, trainer: c.trainer}
	c.teacher = &teacher{
		config: config, course: config.Plugin.Course, disk: keeper.Disk, trainer: c.trainer, reviewer: c.reviewer, talk: talk, notice: c.notices.add, opening: opening,
	}
	c.observer = &observer{config: config, game: game, recorder: keeper, jobs: &job.Runner{Post: c.post, Context: talk.context}}
	c.scoreboard = &scoreboard{config: config, game: game, recorder: keeper, scorer: c.scorer, reviewer: c.reviewer, teacher: c.teacher, talk: talk, opening: opening}
	c.dealer = newDealer(config, game, keeper, talk, errands(), c.notices.add)
	c.dealer.scorer, c.dealer.arrived = c.scorer, func() { c.stage.clear(); c.showBoard(hands) }
	c.mover = &mover{game: game, dealer: c.dealer, stage: c.stage, talk: talk, freeUndo: config.Plugin.Scoring.FreeUndo}
	c.files = &files{plugin: config.Plugin, game: game, recorder: keeper, dealer: c.dealer, scorer: c.scorer, stage: c.stage, talk: talk, reading: errands(), writing: errands()}
	c.preferences = &preferences{catalog: config.Catalog, settings: &c.config.Settings, dealer: c.dealer, disk: keeper.Disk, talk: talk, notice: c.notices.add}
	c.keyring = &keyring{verbs: hands.Verbs(), hands: hands, preferences: c.preferences, talk: talk}
	c.scorer.preferences, c.preferences.keyring = c.preferences, c.keyring
	c.quitter = &quitter{recorder: keeper, files: c.files, scorer: c.scorer, talk: talk, flushing: errands()}
	c.switcher = &switcher{
		config: config, game: game, recorder: keeper, talk: talk, quitter: c.quitter, dealer: c.dealer, loading: opening, restart: c.restart,
		stopWatching: func() {},
	}

	table := action.NewTable(front.Kind, c.pluginActions(), c.ownActions())
	c.keyring.adopt(table)
	c.Presenter = &Presenter{
		catalog: config.Catalog, keyring: c.keyring,
		plugin: config.Plugin, settings: &c.config.Settings, table: table, game: game, recorder: keeper, jobs: c.jobs, hands: hands, talk: talk,
		stage: c.stage, teacher: c.teacher, quitter: c.quitter,
	}
	c.Input = Input{
		table: table, game: game, hands: hands, talk: talk, mover: c.mover, stage: c.stage, quitter: c.quitter,
		opening: opening, mode: c.Presenter.mode, settle: c.settle, echo: &input.HeldKey{}, now: config.Now,
	}
	game.Listen(func(event session.Event) {
		switch event {
		case session.Moved:
			hands.Drop()
			talk.news.Motions = game.Timeline().Game().Motions()
			c.scorer.ended()
			if front.Attended && len(config.Plugin.Course.Drills) > 0 {
				c.observer.moved()
			}
		case session.Undone:
			hands.Drop()
		case session.Shown:
			talk.showed(game.Scene())
		default:
		}
	})
}

// showBoard puts the hands on another board.
func (c *Controller) showBoard(hands *input.Gestures) {
	home := c.stage.board().Home()
	hands.Begin(c.stage.board(), home)
	c.talk.news.Changed, c.talk.news.Reveal = true, &home
}

// Start deals or opens the first game, and looks for one left unfinished. It fails if
// that game is refused at once. A later refusal ends the program, and Close returns it.
func (c *Controller) Start() error {
	c.talk.refused = func(err error) {
		if c.game.Empty() {
			c.quitter.fail(err)
		}
	}
	c.begin()
	return c.quitter.failure
}

// Frame returns the window as the player last left it.
func (c *Controller) Frame() view.Frame { return c.config.Settings.Frame() }

// Reframe remembers the window for the next run. It must come before Close.
func (c *Controller) Reframe(f view.Frame) {
	if changed := c.config.Settings.Reframed(f); len(changed) > 0 {
		c.preferences.set(changed)
	}
}

// restart puts the game away, and goes on as a controller of another plugin.
func (c *Controller) restart(config Config) {
	_ = c.Close() // It fails only where the program ends.
	notices := c.talk.news.Notices
	c.build(config, c.talk.front)
	c.talk.news = view.News{Renewed: true, Changed: true, Notices: notices}
	c.begin()
}

func (c *Controller) begin() {
	if c.config.Signals {
		c.quitter.listen(c.post, c.Signal)
	}
	c.switcher.watch(c.post)
	switch {
	case c.config.carried != nil:
		c.dealer.carryOn(*c.config.carried)
	case c.config.Load != "":
		c.files.load(c.config.Load)
	case c.config.Number == 0 && c.talk.front.Attended:
		c.recorder.Left.Find(c.config.Folder, c.notices.add)
		fallthrough
	default:
		c.dealer.first(nil)
	}
	c.settle()
}

// Notice queues a trouble that stops nothing. Any goroutine may call it.
func (c *Controller) Notice(trouble error) { c.notices.add(trouble) }

// Busy reports whether slow work has yet to hand back its result.
func (c *Controller) Busy() bool { return c.jobs.Busy() }

// Language returns the player's.
func (c *Controller) Language() messages.Language { return c.talk.language }

// News returns what has happened since it was last called.
func (c *Controller) News() view.News {
	news := c.talk.news
	c.talk.news = view.News{}
	if !c.config.Settings.Animates() {
		news.Motions = nil
	}
	return news
}

// Close stops slow work, and returns once the game in progress is on the disk. What could
// not be saved is in the News. The error says why the program failed, if it did.
func (c *Controller) Close() error {
	c.jobs.Cancel()
	c.observer.jobs.Cancel()
	c.trainer.close()
	c.switcher.stopWatching()
	c.game.Hold(session.Covered, true)
	c.stopAlarm()
	err := c.quitter.close()
	c.talk.notice(c.notices.take())
	return err
}

// settle follows every input, and every result of slow work.
func (c *Controller) settle() {
	if c.quitter.closed {
		return
	}
	// This is the one rule for whatever covers the board: the clock stands.
	c.game.Hold(session.Covered, c.talk.sheet != nil || c.stage.aside())
	c.talk.notice(c.notices.take())
	c.talk.warn(c.recorder.Disk.Outages())
	c.setAlarm()
}

// setAlarm asks for a tick when the view next changes by itself. While nothing does,
// nothing wakes the program.
func (c *Controller) setAlarm() {
	now, due := c.config.Now(), c.reviewer.playing.due
	sooner := func(wait time.Duration) {
		if due.IsZero() || now.Add(wait).Before(due) {
			due = now.Add(wait)
		}
	}
	if c.jobs.Busy() {
		sooner(time.Second / 10)
	}
	if c.reviewer.flows() {
		sooner(time.Second / 60)
	}
	if c.game.Running() {
		sooner(time.Second - c.game.Elapsed()%time.Second)
	}
	// The clock is read to the millisecond, so one moment is not always found alike.
	const slack = 10 * time.Millisecond
	if !due.IsZero() && !c.alarm.IsZero() && c.alarm.Before(due.Add(slack)) {
		return
	}
	c.stopAlarm()
	c.alarm = due
	if !due.IsZero() {
		c.stopAlarm = c.config.After(due.Sub(now), func() { c.post(c.tick) })
	}
}

func (c *Controller) tick() {
	c.alarm = time.Time{}
	if !c.quitter.closed {
		c.recorder.Tick()
		c.reviewer.tick()
	}
}
