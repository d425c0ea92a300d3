package gui

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/gridgame/framework/internal/keep/settings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control"
	"example.com/gridgame/framework/internal/gui/fynefix"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/testgame"
)

// player uses a window without a screen.
type player struct {
	*desktopApp
	t      testing.TB
	posted chan func()
	log    strings.Builder
}

// configFor starts game 1 of a plugin, which in the test game has its bomb on the
// first square.
func configFor(p framework.Plugin, folder string) control.Config {
	catalog, problems := options.Load(p, resources.Folder(folder))
	values, _ := catalog.Remembered(resources.Folder(folder))
	return control.Config{
		Plugin: p, Folder: resources.Folder(folder), Catalog: catalog, Options: values, Problems: problems,
		Settings: settings.Defaults(resources.Folder(filepath.Join(folder, "home")), p.Verbs),
		Number:   1, Now: time.Now, After: func(wait time.Duration, f func()) func() bool { return time.AfterFunc(wait, f).Stop },
		Pick: func(int) int { return 0 },
	}
}

func digConfig(t testing.TB) control.Config {
	return configFor(testgame.Plugin(testgame.Config{}), t.TempDir())
}

func newPlayer(t testing.TB) *player {
	p := &player{t: t, posted: make(chan func(), 1000)}
	p.desktopApp = newDesktopApp(test.NewTempApp(t).NewWindow(""), &p.log, func(f func()) { p.posted <- f })
	t.Cleanup(func() { _ = p.close() })
	return p
}

func sitDown(t testing.TB, game control.Config) *player {
	t.Helper()
	p := newPlayer(t)
	testgame.Must(t, p.play(game))
	p.settle()
	return p
}

// await runs what is posted to the window until something is so.
func (p *player) await(done func() bool) {
	p.t.Helper()
	for !done() {
		select {
		case f := <-p.posted:
			f()
		case <-time.After(time.Minute):
			p.t.Fatalf("gave up waiting; the window says:\n%s", p.text())
		}
	}
}

func (p *player) settle() {
	p.t.Helper()
	p.await(func() bool { return len(p.posted) == 0 && (p.frame == nil || !p.frame.game.Busy()) })
}

// mouse returns an event in the middle of a square, counted from 1.
func (p *player) mouse(square int, button desktop.MouseButton) *desktop.MouseEvent {
	v := p.frame.board.viewport
	corner := v.View().Min.Sub(v.Scroll)
	at := fyne.NewPos(float32(corner.X+(square-1)*v.Side+v.Side/2), float32(corner.Y+v.Side/2)).Add(p.frame.board.nudge)
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: button}
}

func (p *player) click(squares ...int) {
	for _, square := range squares {
		p.frame.board.MouseDown(p.mouse(square, desktop.MouseButtonPrimary))
		p.frame.board.MouseUp(p.mouse(square, desktop.MouseButtonPrimary))
		p.settle()
	}
}

// press and the next two send input where Fyne's driver would.
func (p *player) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if focused := p.window.Canvas().Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			p.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
		p.settle()
	}
}

func (p *player) write(typed string) {
	for _, char := range typed {
		if char == ' ' {
			p.press(fyne.KeySpace)
		}
		if focused := p.window.Canvas().Focused(); focused != nil {
			focused.TypedRune(char)
		} else {
			p.window.Canvas().OnTypedRune()(char)
		}
		p.settle()
	}
}

func (p *player) alt(key rune) {
	target, ok := p.window.Canvas().Focused().(fyne.Shortcutable)
	if !ok {
		target = p.window.Canvas().(fyne.Shortcutable)
	}
	target.TypedShortcut(shortcutsOf("linux", input.Alt(key))[0])
	p.settle()
}

// entriesOf returns the commands of a menu and of its submenus.
func entriesOf(menu *fyne.Menu) (entries []*fyne.MenuItem) {
	for _, item := range menu.Items {
		if item.ChildMenu != nil {
			entries = append(entries, entriesOf(item.ChildMenu)...)
		} else if !item.IsSeparator {
			entries = append(entries, item)
		}
	}
	return entries
}

func (p *player) menuItems() map[string]func() {
	items := map[string]func(){}
	for _, menu := range p.window.MainMenu().Items {
		for _, item := range entriesOf(menu) {
			label, _, _ := strings.Cut(item.Label, " (")
			items[label] = item.Action
		}
	}
	return items
}

func (p *player) choose(label string) {
	p.menuItems()[label]()
	p.settle()
}

// visible returns what can be seen of the dialog, or else of the window.
func (p *player) visible() (objects []fyne.CanvasObject) {
	var walk func(fyne.CanvasObject)
	walk = func(o fyne.CanvasObject) {
		if !o.Visible() {
			return
		}
		objects = append(objects, o)
		var children []fyne.CanvasObject
		switch parent := o.(type) {
		case *fyne.Container:
			children = parent.Objects
		case *widget.Label:
		case fyne.Widget:
			children = test.WidgetRenderer(parent).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	if top := p.window.Canvas().Overlays().Top(); top != nil {
		walk(top)
	} else {
		walk(p.window.Content())
	}
	return objects
}

func (p *player) text() string {
	var words []string
	for _, o := range p.visible() {
		switch shown := o.(type) {
		case *widget.Label:
			words = append(words, shown.Text)
		case *canvas.Text:
			words = append(words, shown.Text)
		}
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func (p *player) tap(label string) {
	p.t.Helper()
	for _, o := range p.visible() {
		if b, ok := o.(*fynefix.Button); ok && b.Text == label {
			b.OnTapped()
			p.settle()
			return
		}
	}
	p.t.Fatalf("there is no button %q in: %s", label, p.text())
}

func (p *player) sees(parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if !strings.Contains(p.text(), part) {
			p.t.Fatalf("want %q in: %s", part, p.text())
		}
	}
}

func (p *player) misses(parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if strings.Contains(p.text(), part) {
			p.t.Fatalf("want no %q in: %s", part, p.text())
		}
	}
}

func (p *player) wantBoard(want string) {
	p.t.Helper()
	if got := testgame.Draw(p.frame.game.View().Scene.Game); got != want {
		p.t.Fatalf("the board is %q, want %q", got, want)
	}
}

func (p *player) wantTitle(want string) {
	p.t.Helper()
	if got := p.window.Title(); got != want {
		p.t.Fatalf("the title is %q, want %q", got, want)
	}
}
