//go:build cgo && linux

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// keycodes are those of X11, by what an American keyboard has there.
var keycodes = map[string]string{
	"ctrl": "37", "shift": "50", "alt": "64", "6": "15", "0": "19", "-": "20", "=": "21",
	"q": "24", "a": "38", "f": "41", "/": "61",
	"kp7": "79", "kp8": "80", "kp9": "81", "kp4": "83", "kp6": "85", "kp1": "87", "kp2": "88", "kp3": "89",
	"kp.": "91", "kpenter": "104", "numlock": "77",
}

// press presses keys by their places, whatever the layout.
func (d *desktop) press(places string) {
	d.t.Helper()
	var down, up string
	for place := range strings.SplitSeq(places, "+") {
		down, up = down+" keydown "+keycodes[place], " keyup "+keycodes[place]+up
	}
	d.do(down + up)
}

func desktopWithLayout(t *testing.T, layout string) *desktop {
	if _, err := exec.LookPath("setxkbmap"); err != nil {
		t.Skip("setxkbmap is not installed")
	}
	d := newDesktop(t, "LC_ALL=C.UTF-8")
	d.do("key shift") // The first key that xdotool sends resets the layout.
	d.output("setxkbmap", layout)
	return d
}

func TestWindowTakesKeysOnEveryLayout(t *testing.T) {
	for layout, keys := range map[string]struct{ zoomOut, zoomIn, fit, quit string }{
		"ru": {"ctrl+-", "ctrl+=", "ctrl+0", "alt+q"},
		"fr": {"ctrl+6", "ctrl+=", "ctrl+shift+0", "alt+a"},
		"de": {"ctrl+/", "ctrl+shift+0", "ctrl+0", "alt+q"},
	} {
		t.Run(layout, func(t *testing.T) {
			w := openMines(desktopWithLayout(t, layout))
			for _, back := range []string{keys.zoomIn, keys.fit} {
				w.press(keys.zoomOut)
				w.await("a smaller board", func() bool { return w.find(isClosedSquare).Dx() < w.board.Dx()*9/10 })
				w.press(back)
				w.await(back, func() bool { return w.find(isClosedSquare).Dx() > w.board.Dx()*9/10 })
			}
			w.do(click(w.at(0, 0, 0.5), rightButton))
			w.press("f")
			w.press(keys.quit)
			w.check(awaitExit(w.program))
			if saved := w.unfinished(); strings.Count(saved, " mark 1 1\n") != 2 {
				t.Errorf("want a flag and its removal in:\n%s", saved)
			}
		})
	}
}

func TestWindowTypesCyrillicIntoATextField(t *testing.T) {
	w := openMines(desktopWithLayout(t, "ru"))
	input := ""
	w.needed(func(row, col int) { input += click(w.at(row, col, 0.5), leftButton) })
	w.do(input)
	w.awaitWin()
	w.press("shift+f")
	w.press("a")
	w.do("key Return")
	w.await("the name", func() bool { return strings.Contains(w.output("gridgame", "Mines", "scores", "--json"), `"Аф"`) })
}

func TestWindowFollowsXftDPI(t *testing.T) {
	d := newDesktop(t, "FYNE_SCALE=")
	usual := openMines(d)
	usual.quit()

	xgb.Logger.SetOutput(io.Discard)
	x, err := xgb.NewConnDisplay(d.display)
	d.check(err)
	defer x.Close()
	const resources = "Xft.dpi:\t144\n"
	d.check(xproto.ChangePropertyChecked(x, xproto.PropModeReplace, xproto.Setup(x).DefaultScreen(x).Root,
		xproto.AtomResourceManager, xproto.AtomString, 8, uint32(len(resources)), []byte(resources)).Check())
	if got, want := openMines(d).board.Dx(), usual.board.Dx()*3/2; got < want*19/20 || got > want*21/20 {
		t.Errorf("the board is %d wide, want about %d", got, want)
	}
}

func TestWindowLeavesNothingBehind(t *testing.T) {
	tools := t.TempDir()
	d := newDesktop(t, "DBUS_SESSION_BUS_ADDRESS=", "XDG_RUNTIME_DIR="+tools, "XDG_CONFIG_HOME=relative", "PATH="+tools+":"+os.Getenv("PATH"))
	d.check(os.WriteFile(filepath.Join(tools, "dbus-launch"), []byte("#!/bin/sh\n: > launched\n"), 0o700))
	openMines(d).quit()
	for _, name := range []string{"launched", "relative", "fyne"} {
		if _, err := os.Stat(filepath.Join(d.dir, name)); err == nil {
			t.Errorf("%s is in the working directory", name)
		}
	}
}

func TestADisplayWithoutOpenGLPlaysInTheTerminal(t *testing.T) {
	for name, start := range map[string]func(*testing.T) *desktop{
		"no extension": func(t *testing.T) *desktop { return newDesktopOn(t, []string{"-extension", "GLX"}) },
		"no driver":    func(t *testing.T) *desktop { return newDesktop(t, "LIBGL_DRIVERS_PATH="+t.TempDir()) },
	} {
		t.Run(name, func(t *testing.T) {
			d := start(t)
			var out strings.Builder
			cmd := d.command("gridgame", "Mines", "--game", "42")
			cmd.Stdout, cmd.Stderr = &out, &out
			d.start(cmd)
			err := awaitExit(cmd)
			for _, want := range []string{"the display has no OpenGL, so Mines plays in the terminal", "Mines – game 42"} {
				if err != nil || !strings.Contains(out.String(), want) {
					t.Errorf("want %q, got %v and:\n%s", want, err, &out)
				}
			}
		})
	}
}

func TestWindowTakesKeysOnAKeyboardThatLacksOne(t *testing.T) {
	d := desktopWithLayout(t, "us")
	// GLFW knows the key left of 1 by its name, or else by what it types.
	keymap := strings.NewReplacer("<TLDE>", "<NONE>", "grave,", "NoSymbol,", "asciitilde", "NoSymbol").Replace(d.output("xkbcomp", d.display, "-"))
	d.check(os.WriteFile(filepath.Join(d.dir, "keymap"), []byte(keymap), 0o600))
	d.output("xkbcomp", "keymap", d.display)
	w := openMines(d)
	w.do("key Prior Home")
	w.press("f")
	w.quit()
	if saved := w.unfinished(); !strings.Contains(saved, " mark 1 1\n") {
		t.Errorf("want a flag in:\n%s", saved)
	}
}

func TestTheKeypadMovesTheCursorWithNumLockOff(t *testing.T) {
	w := openMines(newDesktop(t))
	for _, key := range strings.Fields("kp9 kp7 f kp2 kp2 kp6 kp6 f kp8 kp4 f kp3 kp1 f numlock kp8 kp4 kp7 kp9 f") {
		w.press(key)
	}
	w.quit()
	got := strings.Join(regexp.MustCompile(`mark \d+ \d+`).FindAllString(w.unfinished(), -1), ", ")
	if want := "mark 1 1, mark 3 3, mark 2 2, mark 16 30, mark 16 30"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheKeypadTypesDigitsOnlyWithNumLockOn(t *testing.T) {
	w := openMines(newDesktop(t))
	w.do("key alt+g")
	for _, key := range strings.Fields("numlock kp9 kp2 kp8 numlock kp7 kp. kp6 numlock kp4 kpenter") {
		w.press(key)
	}
	w.awaitTitle("Mines – game 248")
}
