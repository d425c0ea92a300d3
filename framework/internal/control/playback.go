package control

import (
	"math"
	"slices"
	"sort"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
)

// A replay of the player's own keeps their pace within these bounds. A recording keeps it exactly.
const (
	shortestStep = 60 * time.Millisecond
	longestStep  = 2 * time.Second
)

// The speed of a replay is a power of two, between these.
const slowest, fastest = -2, 3

// playback is a replay playing by itself.
type playback struct {
	// due is when the next move plays, or zero while the replay stands.
	due   time.Time
	power int
}

func (p *playback) on() bool       { return !p.due.IsZero() }
func (p *playback) stop()          { p.due = time.Time{} }
func (p *playback) speed() float64 { return math.Ldexp(1, p.power) }

func (r *reviewer) togglePlaying() error {
	if !r.playing.on() && r.replay.Played() == r.replay.Len() {
		if err := r.seek(0); err != nil {
			return err
		}
	}
	r.setPlaying(!r.playing.on())
	return nil
}

func (r *reviewer) setPlaying(playing bool) {
	r.playing.stop()
	if playing {
		r.playing.due = r.config.Now()
		r.awaitNext()
	}
}

// awaitNext puts the next move off by as long as the player took over it.
func (r *reviewer) awaitNext() {
	_, wait, more := r.replay.Next()
	switch {
	case r.replay.Played() == 0:
		wait += longestStep / 3 // The clock starts with the first move.
	case r.source.Foreign == nil:
		wait = min(max(wait, shortestStep), longestStep)
	}
	r.playing.due = r.playing.due.Add(time.Duration(float64(wait) / r.playing.speed()))
	if !more {
		r.playing.stop()
	}
}

// flows reports whether the view changes between the moves, as that of a recording does.
func (r *reviewer) flows() bool {
	return r.playing.on() && r.source.Foreign != nil && r.talk.front.Kind == action.Window
}

// clock returns the time of the game at this moment of the replay.
func (r *reviewer) clock() time.Duration {
	_, wait, more := r.replay.Next()
	switch {
	case r.source.Foreign == nil:
	case !more:
		return r.source.Clock
	case r.playing.on():
		left := time.Duration(float64(r.playing.due.Sub(r.config.Now())) * r.playing.speed())
		return r.replay.Clock() + min(max(wait-left, 0), wait)
	}
	return r.replay.Clock()
}

// trail returns the last stretch of the pointer's path. In a replay that stands, it leads to the
// next move.
func (r *reviewer) trail() []framework.Waypoint {
	const stretch = 600 * time.Millisecond
	if r.source.Foreign == nil {
		return nil
	}
	path, now := r.source.Foreign.Path, r.clock()
	if _, wait, _ := r.replay.Next(); !r.playing.on() {
		now += wait
	}
	after := func(at time.Duration) int { return sort.Search(len(path), func(i int) bool { return path[i].At > at }) }
	return path[max(after(now-stretch)-1, 0):after(now)]
}

// changeSpeed doubles it so many times.
func (r *reviewer) changeSpeed(by int) {
	r.playing.power = min(max(r.playing.power+by, slowest), fastest)
	r.setPlaying(r.playing.on())
}

// setSpeed takes a typed speed. With none it goes to the next, and round.
func (r *reviewer) setSpeed(typed string) error {
	at := slices.Index([]string{"0.25", "0.5", "1", "2", "4", "8"}, strings.NewReplacer("1/4", "0.25", "¼", "0.25", "1/2", "0.5", "½", "0.5").Replace(typed))
	if typed == "" {
		at = (r.playing.power - slowest + 1) % (fastest - slowest + 1)
	}
	if at < 0 {
		return messages.New("replay.bad-speed").Quote("Typed", typed)
	}
	r.changeSpeed(slowest + at - r.playing.power)
	return nil
}

func (r *reviewer) tick() {
	if r.judge != nil {
		r.replay.Review = r.judge.SoFar()
	}
	for now := r.config.Now(); r.playing.on() && !now.Before(r.playing.due); r.awaitNext() {
		if err := r.seek(r.replay.Played() + 1); err != nil {
			r.talk.refuse(err)
			r.playing.stop()
			return
		}
	}
}
