package replay

import (
	"math"
	"slices"
	"sort"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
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

func (p *playback) label() string {
	return []string{"¼", "½", "1", "2", "4", "8"}[p.power-slowest] + "×"
}

func (m *Mode) togglePlaying() error {
	if !m.playing.on() && m.replay.Played() == m.replay.Len() {
		if err := m.seek(0); err != nil {
			return err
		}
	}
	m.setPlaying(!m.playing.on())
	return nil
}

func (m *Mode) setPlaying(playing bool) {
	m.playing.stop()
	if playing {
		m.playing.due = m.config.Now()
		m.awaitNext()
	}
}

// awaitNext puts the next move off by as long as the player took over it.
func (m *Mode) awaitNext() {
	_, wait, more := m.replay.Next()
	switch {
	case m.replay.Played() == 0:
		wait += longestStep / 3 // The clock starts with the first move.
	case m.source.Foreign == nil:
		wait = min(max(wait, shortestStep), longestStep)
	}
	m.playing.due = m.playing.due.Add(time.Duration(float64(wait) / m.playing.speed()))
	if !more {
		m.playing.stop()
	}
}

// Due returns when the next move plays. The pointer of a recording moves in every frame before that.
func (m *Mode) Due(now time.Time) time.Time {
	nextFrame := now.Add(time.Second / 60)
	if m.playing.on() && m.source.Foreign != nil && m.config.Smooth && nextFrame.Before(m.playing.due) {
		return nextFrame
	}
	return m.playing.due
}

// Tick takes the verdicts that have come in, and plays the moves that are due.
func (m *Mode) Tick() {
	if m.judge != nil {
		m.replay.Review = m.judge.SoFar()
	}
	for now := m.config.Now(); m.playing.on() && !now.Before(m.playing.due); m.awaitNext() {
		if err := m.seek(m.replay.Played() + 1); err != nil {
			m.config.Dialog.Refuse(err)
			m.playing.stop()
			return
		}
	}
}

// clock returns the time of the game at this moment of the replay.
func (m *Mode) clock() time.Duration {
	_, wait, more := m.replay.Next()
	switch {
	case m.source.Foreign == nil:
	case !more:
		return m.source.Clock
	case m.playing.on():
		left := time.Duration(float64(m.playing.due.Sub(m.config.Now())) * m.playing.speed())
		return m.replay.Clock() + min(max(wait-left, 0), wait)
	}
	return m.replay.Clock()
}

// trail returns the last stretch of the pointer's path. In a replay that stands, it leads to the
// next move.
func (m *Mode) trail() []framework.Waypoint {
	const stretch = 600 * time.Millisecond
	if m.source.Foreign == nil {
		return nil
	}
	path, now := m.source.Foreign.Path, m.clock()
	if _, wait, _ := m.replay.Next(); !m.playing.on() {
		now += wait
	}
	after := func(at time.Duration) int { return sort.Search(len(path), func(i int) bool { return path[i].At > at }) }
	return path[max(after(now-stretch)-1, 0):after(now)]
}

// changeSpeed doubles it so many times.
func (m *Mode) changeSpeed(by int) error {
	m.playing.power = min(max(m.playing.power+by, slowest), fastest)
	m.setPlaying(m.playing.on())
	return nil
}

// setSpeed takes a typed speed. With none it goes to the next, and round.
func (m *Mode) setSpeed(typed string) error {
	decimal := strings.NewReplacer("1/4", "0.25", "¼", "0.25", "1/2", "0.5", "½", "0.5").Replace(typed)
	at := slices.Index([]string{"0.25", "0.5", "1", "2", "4", "8"}, decimal)
	if typed == "" {
		at = (m.playing.power - slowest + 1) % (fastest - slowest + 1)
	}
	if at < 0 {
		return messages.New("replay.bad-speed").Quote("Typed", typed)
	}
	return m.changeSpeed(slowest + at - m.playing.power)
}
