package consoleui

import (
	"cmp"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// RunScreen plays on the whole of a terminal that a person is typing at. However
// it ends, it restores the terminal and then puts the game away.
func RunScreen(config control.Config, streams Streams) error {
	options := []tea.ProgramOption{tea.WithoutSignalHandler(), tea.WithInput(streams.In), tea.WithOutput(streams.Out)}
	// The library heeds NO_COLOR only where it spells a truth value.
	if os.Getenv("NO_COLOR") != "" {
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	var program *tea.Program
	// The controller may post from the moment that it exists, before the program does.
	made := make(chan struct{})
	s := newScreen(config, func(do func()) { <-made; program.Send(posted(do)) })
	program = tea.NewProgram(s, options...)
	close(made)

	err := s.game.Start()
	if err == nil {
		_, err = program.Run()
	}
	err = cmp.Or(s.game.Close(), err)
	streams.log(append(s.notices, s.game.News().Notices...)...)
	return err
}

// posted is a message that brings work to the goroutine that owns the controller.
type posted func()

// screen is the full-screen front end: a model for Bubble Tea.
type screen struct {
	picture
	game *control.Controller
	// pressed is the command on a bar that the left button went down on.
	pressed spot
	// notices are printed again once the terminal is restored.
	notices []string
	// copied is on its way to the clipboard.
	copied string
}

func newScreen(config control.Config, post func(func())) *screen {
	return &screen{game: control.New(config, control.FrontEnd{Features: action.Screen | action.Typing, Person: true, Post: post})}
}

func (s *screen) Init() tea.Cmd { return tea.RequestBackgroundColor }

func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.key(msg)
	case tea.MouseMsg:
		s.point(msg)
	case tea.PasteMsg:
		if s.form != nil {
			s.form.insert(msg.Content)
		} else {
			s.game.Paste(msg.Content)
		}
	case tea.BlurMsg:
		s.game.Blur()
	case tea.WindowSizeMsg:
		s.width, s.height = msg.Width, msg.Height
	case tea.BackgroundColorMsg:
		s.theme.Light = !msg.IsDark()
	case tea.ColorProfileMsg:
		s.theme.Depth = depthOf(msg.Profile)
	case posted:
		msg()
	}
	s.follow()
	if s.form != nil && s.view.Sheet != nil {
		s.game.Draft(s.form.values()) // However the sheet is closed now, what was typed counts.
	}
	if s.view.Quit {
		return s, tea.Quit
	}
	if copied := s.copied; copied != "" {
		s.copied = ""
		return s, tea.SetClipboard(copied)
	}
	return s, nil
}

func (s *screen) View() tea.View {
	content, caret := s.draw(s.pressed)
	return tea.View{Content: content, Cursor: caret, AltScreen: true, ReportFocus: true, MouseMode: tea.MouseModeAllMotion, WindowTitle: s.view.Title}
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

// follow brings the picture up to date with the controller.
func (s *screen) follow() {
	news, asked := s.game.News(), s.view.Sheet
	s.view, s.language, s.notices = s.game.View(), s.game.Language(), append(s.notices, news.Notices...)
	switch {
	case news.CommandLine:
		s.askCommand("", "")
	case s.view.Sheet == asked:
	case s.view.Sheet == nil:
		s.form = nil
	default:
		s.form = newForm(s.view.Sheet, s.game.Answer, s.game.Pick, s.game.Sort)
	}
	s.copied = news.Clipboard
	resized := s.fit()
	cursor := s.game.Cursor()
	cursor.Leaf, _ = s.board.InView()
	if news.Reveal != nil {
		s.board.Reveal(*news.Reveal)
	} else if resized {
		s.board.Reveal(cursor.At())
	}
	if nearest := s.board.Nearest(cursor.At()); nearest != cursor.At() {
		cursor.Place(nearest)
		s.view = s.game.View()
	}
	s.buttons, s.keys = s.game.Bar(), s.footer()
}

// askCommand opens the command line. It is no sheet, as the board must stay in view.
func (s *screen) askCommand(typed, problem string) {
	l := s.language
	s.form = newForm(&view.Sheet{
		Blocks: []view.Block{{Text: l.Word("screen.command")}}, Fields: []view.Field{{Value: typed, Free: true}}, Problem: problem,
		Answers: []view.Answer{{Label: l.Word("answer.ok"), Keys: []input.Key{input.Enter}}, {Label: l.Word("answer.cancel"), Keys: []input.Key{input.Escape}}},
	}, func(answer int, values []string) {
		s.form = nil
		if answer == 0 && strings.TrimSpace(values[0]) != "" && !s.game.Line(values[0]) {
			s.askCommand(values[0], s.game.View().Banner.Text)
		}
	}, nil, nil)
}

// footer returns the bottom line: what the keys do just now, the most pressing first.
func (s *screen) footer() (items []barItem) {
	if s.form != nil {
		items = s.form.footer(s.language)
	}
	commands := s.game.Footer()
	switch {
	case s.form != nil:
		commands = []view.Command{s.game.Command(action.Quit)}
	case s.messageIsCut():
		commands = append([]view.Command{s.game.Command(action.Message)}, commands...)
		fallthrough
	default:
		commands = append(s.view.Banner.Commands, commands...)
	}
	listed := map[action.ID]bool{}
	for _, c := range commands {
		if !listed[c.ID] {
			listed[c.ID], items = true, append(items, barItem{c.Key, c.Label, func() { s.game.Do(c.ID) }})
		}
	}
	return items
}

func (s *screen) key(pressed tea.KeyPressMsg) {
	switch key := keyOf(pressed); {
	case key == "ctrl+c":
		s.game.Signal(os.Interrupt)
	case s.form == nil:
		s.game.Key(key)
	case s.view.Sheet != nil && s.game.IsStray(key):
	case s.form.takes(pressed):
		s.form.key(pressed)
	default:
		if s.view.Sheet == nil {
			s.form = nil // The command line gives way.
		}
		s.game.Key(key)
	}
}

func keyOf(msg tea.KeyPressMsg) input.Key {
	switch char, _ := utf8.DecodeRuneInString(msg.Text); {
	case msg.Mod.Contains(tea.ModCtrl):
	case msg.Mod&(tea.ModAlt|tea.ModMeta) != 0 && unicode.IsGraphic(msg.Code):
		return input.Alt(msg.Code)
	case msg.Text != "":
		return input.Typed(char)
	}
	return input.Key(msg.Keystroke()).Folded()
}
