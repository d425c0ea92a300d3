//go:build cgo && linux

package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// desktop is a private X display with a window manager, and a home for the program.
type desktop struct {
	t       testing.TB
	dir     string
	env     []string
	display string
	// running are the programs that end with the test, oldest first.
	running []*exec.Cmd
}

func newDesktop(t testing.TB, env ...string) *desktop {
	t.Helper()
	return newDesktopOn(t, nil, env...)
}

// newDesktopOn is newDesktop with more flags for the X server.
func newDesktopOn(t testing.TB, flags []string, env ...string) *desktop {
	t.Helper()
	for _, program := range []string{"Xvfb", "openbox", "xdotool"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed; make test installs it", program)
		}
	}
	d := &desktop{t: t, dir: t.TempDir()}
	t.Cleanup(d.stop)
	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1440x24", "-dpi", "96", "-nolisten", "tcp", "-noreset", "-fbdir", d.dir)
	server.Args = append(server.Args, flags...)
	d.display = ":" + d.startServer(server)
	d.env = append(os.Environ(), "DISPLAY="+d.display, "HOME="+d.dir, "XDG_CONFIG_HOME=",
		"DBUS_SESSION_BUS_ADDRESS=unix:path="+filepath.Join(d.dir, "no-bus"), "FYNE_THEME=light")
	d.env = append(d.env, env...)
	// A window manager with mouse bindings holds the pointer still at each press, and
	// the server then merges the moves of a script that does not pause.
	config := filepath.Join(d.dir, "openbox.xml")
	d.check(os.WriteFile(config, []byte(`<openbox_config><mouse><context name="Titlebar">
		<mousebind button="Left" action="Drag"><action name="Move"/></mousebind></context></mouse></openbox_config>`), 0o600))
	d.start(d.command("openbox", "--config-file", config))
	d.await("the window manager", func() bool { return d.command("xdotool", "get_desktop").Run() == nil })
	return d
}

func (d *desktop) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := command(d.t, name, args...)
	cmd.Env, cmd.Dir = d.env, d.dir
	return cmd
}

// start runs a program until the end of the test, however long that takes.
func (d *desktop) start(cmd *exec.Cmd) {
	d.t.Helper()
	cmd.Cancel, cmd.WaitDelay = nil, 0
	d.check(cmd.Start())
	d.running = append(d.running, cmd)
}

// startServer starts a program that prints its address once it is ready, and returns that address.
func (d *desktop) startServer(server *exec.Cmd) string {
	d.t.Helper()
	out, err := server.StdoutPipe()
	d.check(err)
	d.start(server)
	giveUp := time.AfterFunc(patience, func() { _ = out.Close() })
	defer giveUp.Stop()
	address, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)
	return strings.TrimSpace(address)
}

func (d *desktop) stop() {
	for _, cmd := range slices.Backward(d.running) {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = awaitExit(cmd)
	}
	d.running = nil
}

// awaitExit waits for a program to end. One that hangs is aborted, at which a Go program
// prints its stacks.
func awaitExit(cmd *exec.Cmd) error {
	abort := time.AfterFunc(patience, func() { _ = cmd.Process.Signal(syscall.SIGABRT) })
	defer abort.Stop()
	kill := time.AfterFunc(2*patience, func() { _ = cmd.Process.Kill() })
	defer kill.Stop()
	return cmd.Wait()
}

func (d *desktop) output(name string, args ...string) string {
	d.t.Helper()
	var complaints bytes.Buffer
	cmd := d.command(name, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		d.t.Fatalf("%s %q: %v\n%s", name, args, err, &complaints)
	}
	return string(out)
}

func (d *desktop) await(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// do sends input, written as for xdotool.
func (d *desktop) do(input string) {
	d.t.Helper()
	d.output("xdotool", strings.Fields(input)...)
}

func click(at image.Point, button int) string {
	return fmt.Sprintf(" mousemove %d %d mousedown %d mouseup %[3]d", at.X, at.Y, button)
}

func (d *desktop) awaitTitle(title string) {
	d.t.Helper()
	d.await("the title "+title, func() bool {
		out, _ := d.command("xdotool", "getactivewindow", "getwindowname").Output()
		return strings.TrimSpace(string(out)) == title
	})
}

// window returns the bounds of the active window.
func (d *desktop) window() image.Rectangle {
	d.t.Helper()
	var id int
	var corner, size image.Point
	d.do("getactivewindow mousemove --window %1 0 0")
	_, err := fmt.Sscanf(d.output("xdotool", "getmouselocation"), "x:%d y:%d", &corner.X, &corner.Y)
	d.check(err)
	_, err = fmt.Sscanf(d.output("xdotool", "getactivewindow", "getwindowgeometry", "--shell"),
		"WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &id, &id, &size.X, &size.Y)
	d.check(err)
	return image.Rectangle{Max: size}.Add(corner)
}

// find returns the bounds of the pixels in the active window that match.
func (d *desktop) find(matches func(r, g, b int) bool) image.Rectangle {
	d.t.Helper()
	// The screen is an XWD file: a header of big-endian words, colours, and pixels.
	screen, err := os.ReadFile(filepath.Join(d.dir, "Xvfb_screen0"))
	d.check(err)
	word := func(i int) int { return int(binary.BigEndian.Uint32(screen[4*i:])) }
	pixels, stride := screen[word(0)+12*word(19):], word(12)
	area := d.window().Intersect(image.Rect(0, 0, word(4), word(5)))
	var found image.Rectangle
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p := pixels[y*stride+4*x:]; matches(int(p[2]), int(p[1]), int(p[0])) {
				found = found.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return found
}
