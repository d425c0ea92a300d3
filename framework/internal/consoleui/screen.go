package consoleui

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/play/session"
)

// RunScreen plays on the whole of a terminal that a person is typing at. However
// it ends, it restores the terminal and then closes the session.
func RunScreen(config session.Config, streams Streams) error {
	ctx, stop := signal.NotifyContext(context.Background(), endingSignals()...)
	defer stop()
	options := []tea.ProgramOption{
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithInput(streams.In), tea.WithOutput(streams.Out),
	}
	// The library heeds NO_COLOR only where it spells a truth value.
	if os.Getenv("NO_COLOR") != "" {
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	var program *tea.Program
	// The session may post from the moment that it exists, before the program does.
	made := make(chan struct{})
	s := newScreen(config, func(do func()) { <-made; program.Send(posted(do)) })
	program = tea.NewProgram(s, options...)
	close(made)

	defer func() {
		for _, notice := range s.close() {
			_, _ = fmt.Fprintln(streams.Err, notice)
		}
	}()
	s.start()
	if s.failure != nil {
		return s.failure
	}
	if _, err := program.Run(); err != nil && ctx.Err() == nil {
		return err
	}
	return s.failure
}

// posted is a message that brings work to the goroutine that owns the session.
type posted func()

// alarm is a message that it is time to draw again.
type alarm time.Time

// screen is the full-screen front end: a model for Bubble Tea.
type screen struct {
	session     *session.Session
	interpreter *interpreter
	post        func(func())
	now         func() time.Time

	theme         widget.Theme
	width, height int
	board         widget.Board
	mouse         mouse
	// page, if set, replaces the board. Prompt, if set, takes the keys.
	page   *page
	prompt *prompt
	// flash replaces the game's own message until the next key or click.
	flash []widget.Line
	// followed is what the view last scrolled for.
	followed subject
	// due is when the next alarm comes, or zero.
	due time.Time

	notices []string
	// started is true once the first deal is no longer awaited. If it was refused,
	// the refusal ends the program as its failure.
	started          bool
	refusal, failure error
}

func newScreen(config session.Config, post func(func())) *screen {
	s := &screen{post: post, now: config.Now}
	s.session = session.New(config, s, session.Manner{Attended: true, Post: post})
	s.interpreter = newInterpreter(s.session, s)
	return s
}

func (s *screen) start() {
	s.session.Start()
	s.settle()
}

// close ends the session, and returns every notice that it gave.
func (s *screen) close() []string {
	s.closePage()
	s.session.Close()
	return append(s.notices, s.session.TakeNotices()...)
}

func (s *screen) Init() tea.Cmd { return tea.RequestBackgroundColor }

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.key(msg)
	case tea.MouseMsg:
		s.point(msg)
	case tea.PasteMsg:
		if s.prompt != nil && s.prompt.field != nil {
			s.prompt.field.Insert(msg.Content)
		}
	case tea.BlurMsg:
		s.mouse = (mouse{})
		if s.session.Running() {
			s.session.Pause()
		}
	case tea.WindowSizeMsg:
		s.width, s.height = msg.Width, msg.Height
	case tea.BackgroundColorMsg:
		s.theme.Light = !msg.IsDark()
	case tea.ColorProfileMsg:
		s.theme.Depth = depthOf(msg.Profile)
	case posted:
		msg()
	case alarm:
		if s.due.Equal(time.Time(msg)) {
			s.due = time.Time{}
		}
	}
	s.settle()
	if s.interpreter.quit || s.failure != nil {
		return s, tea.Quit
	}
	return s, s.setAlarm()
}

func depthOf(profile colorprofile.Profile) widget.Depth {
	switch {
	case profile >= colorprofile.ANSI256:
		return widget.Rich
	case profile == colorprofile.ANSI:
		return widget.Basic
	}
	return widget.Mono
}

// settle brings the screen up to date with the session.
func (s *screen) settle() {
	for _, notice := range s.session.TakeNotices() {
		s.notices = append(s.notices, notice)
		s.flash = append(s.flash, widget.Line{Text: notice, Tone: widget.Trouble})
	}
	if !s.started && !s.dealing() {
		s.started = true
		if s.session.Empty() {
			s.failure = notStarted(s.refusal)
		}
	}
	s.fit()
	s.follow()
}

func (s *screen) dealing() bool {
	_, dealing := s.session.Dealing()
	return dealing
}

// setAlarm asks to be woken when the clock or a progress bar next changes. While
// neither runs, nothing wakes the program.
func (s *screen) setAlarm() tea.Cmd {
	var wait time.Duration
	switch {
	case s.dealing() || s.page != nil && s.page.meter != nil:
		wait = time.Second / 10
	case s.session.Running():
		s.session.KeepClock()
		wait = time.Second - s.session.Elapsed()%time.Second
	default:
		return nil
	}
	// The clock is read to the millisecond, so one moment is not always found alike.
	const slack = 10 * time.Millisecond
	due := s.now().Add(wait)
	if !s.due.IsZero() && s.due.Before(due.Add(slack)) {
		return nil
	}
	s.due = due
	return tea.Tick(wait, func(time.Time) tea.Msg { return alarm(due) })
}
