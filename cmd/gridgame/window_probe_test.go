//go:build cgo && linux

package main

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// probe watches a desktop from outside, as a player's eyes do. It knows nothing of the
// program that it measures.
type probe struct {
	*desktop
	x    *xgb.Conn
	root xproto.Window
	// drawn gets a value when anything on the screen is drawn.
	drawn chan struct{}
}

func newProbe(d *desktop) *probe {
	xgb.Logger.SetOutput(io.Discard) // It remarks on a display that needs no password.
	x, err := xgb.NewConnDisplay(d.display)
	d.check(err)
	d.t.Cleanup(x.Close)
	d.check(xtest.Init(x))
	d.check(damage.Init(x))
	_, err = damage.QueryVersion(x, 1, 1).Reply()
	d.check(err)
	p := &probe{desktop: d, x: x, root: xproto.Setup(x).DefaultScreen(x).Root, drawn: make(chan struct{}, 1)}
	watch, err := damage.NewDamageId(x)
	d.check(err)
	d.check(damage.CreateChecked(x, watch, xproto.Drawable(p.root), damage.ReportLevelRawRectangles).Check())
	go func() {
		for event, err := x.WaitForEvent(); event != nil || err != nil; event, err = x.WaitForEvent() {
			select {
			case p.drawn <- struct{}{}:
			default:
			}
		}
	}()
	return p
}

// until sleeps from one drawing to the next, which leaves the cores to the program, and
// returns how long it took from a moment until something was so. It gives up after a limit.
func (p *probe) until(began time.Time, limit time.Duration, so func() bool) (time.Duration, bool) {
	for time.Since(began) < limit {
		select {
		case <-p.drawn:
		case <-time.After(5 * time.Millisecond):
		}
		if so() {
			return time.Since(began), true
		}
	}
	return limit, false
}

// patch returns the pixels around a point of the screen.
func (p *probe) patch(at image.Point) []byte {
	const side = 48
	reply, err := xproto.GetImage(p.x, xproto.ImageFormatZPixmap, xproto.Drawable(p.root),
		int16(at.X-side/2), int16(at.Y-side/2), side, side, 0xffffff).Reply()
	p.check(err)
	return reply.Data
}

// middle returns that of the active window, or false if there is none.
func (p *probe) middle() (image.Point, bool) {
	const name = "_NET_ACTIVE_WINDOW"
	atom, err := xproto.InternAtom(p.x, false, uint16(len(name)), name).Reply()
	p.check(err)
	active, err := xproto.GetProperty(p.x, false, p.root, atom.Atom, xproto.AtomWindow, 0, 1).Reply()
	if err != nil || active.ValueLen == 0 {
		return image.Point{}, false
	}
	window := xproto.Window(xgb.Get32(active.Value))
	size, err := xproto.GetGeometry(p.x, xproto.Drawable(window)).Reply()
	if err != nil {
		return image.Point{}, false
	}
	at, err := xproto.TranslateCoordinates(p.x, window, p.root, int16(size.Width/2), int16(size.Height/2)).Reply()
	if err != nil {
		return image.Point{}, false
	}
	return image.Pt(int(at.DstX), int(at.DstY)), true
}

func (p *probe) send(event byte, button byte, at image.Point) {
	xtest.FakeInput(p.x, event, button, 0, p.root, int16(at.X), int16(at.Y), 0)
}

// measure starts a game, and returns its figures by their units.
func (p *probe) measure(scale int, command ...string) map[string]float64 {
	program, began := p.command(command[0], command[1:]...), time.Now()
	p.start(program)
	start, up := p.until(began, patience, func() bool {
		at, shown := p.middle()
		if !shown {
			return false
		}
		pixels := p.patch(at)
		return !bytes.Equal(pixels[4:], pixels[:len(pixels)-4])
	})
	if !up {
		p.t.Fatalf("%s drew no window", command[0])
	}
	time.Sleep(time.Second)
	clicks := p.rightClicks(scale)
	time.Sleep(time.Second)
	const idle = 5 * time.Second
	before := p.cpu(program.Process.Pid)
	time.Sleep(idle)
	return map[string]float64{
		"start-ms": milliseconds(start), "click-ms": milliseconds(clicks[len(clicks)/2]), "p95-ms": milliseconds(clicks[len(clicks)*95/100]),
		"idle-%": 100 * float64(p.cpu(program.Process.Pid)-before) / float64(idle), "MB": p.resident(program.Process.Pid),
	}
}

// rightClicks flags and unflags squares near the middle of the window, and returns how long
// each took to show, in order of that.
func (p *probe) rightClicks(scale int) (took []time.Duration) {
	const clicks, across, pitch = 40, 10, 19
	middle, _ := p.middle()
	for i := range clicks {
		at := middle.Add(image.Pt(i%across*pitch-100, i/across*pitch-30).Mul(scale))
		p.send(xproto.MotionNotify, 0, at)
		// Hover effects end meanwhile, and the click falls anywhere in a frame.
		time.Sleep(200*time.Millisecond + rand.N(time.Second/60))
		before, pressed := p.patch(at), time.Now()
		p.send(xproto.ButtonPress, rightButton, at)
		p.send(xproto.ButtonRelease, rightButton, at)
		// A click on the gap between two squares changes nothing.
		if delay, shown := p.until(pressed, time.Second/2, func() bool { return !bytes.Equal(p.patch(at), before) }); shown {
			took = append(took, delay)
		}
	}
	if len(took) < clicks/2 {
		p.t.Fatalf("only %d of %d clicks showed", len(took), clicks)
	}
	slices.Sort(took)
	return took
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// stat returns a field of a process's /proc/PID/stat, counted from 1.
func (p *probe) stat(pid, field int) int {
	file, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	p.check(err)
	// The second field is a name in brackets, which may hold spaces.
	n, err := strconv.Atoi(strings.Fields(string(file[bytes.LastIndexByte(file, ')')+1:]))[field-3])
	p.check(err)
	return n
}

func (p *probe) cpu(pid int) time.Duration {
	const user, system, tick = 14, 15, 10 * time.Millisecond
	return time.Duration(p.stat(pid, user)+p.stat(pid, system)) * tick
}

func (p *probe) resident(pid int) float64 {
	const pages = 24
	return float64(p.stat(pid, pages)*os.Getpagesize()) / (1 << 20)
}
