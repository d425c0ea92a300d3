package session

import (
	"context"
	"errors"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/text"
)

// advicePatience is how long advice may hold up a frame.
const advicePatience = 4 * time.Millisecond

// views are ways of looking at a game. None of them is a move.
type views struct {
	peek func(framework.Game, framework.Point) framework.Cell
	// peekButton and watchButton are the labels of the buttons that turn those off.
	peekButton, watchButton string
	// advice holds until the next move.
	advice   framework.Advice
	advising *job
	// watcher is asked again after every move, and watched is its latest answer.
	watcher  framework.Adviser
	watched  framework.Advice
	watching *job
}

func (v *views) stop() {
	v.advising.stop()
	v.watching.stop()
}

func (s *Session) peek(button string, view func(framework.Game, framework.Point) framework.Cell) {
	if !s.ready() {
		return
	}
	if s.views.peek != nil && s.views.peekButton == button {
		view = nil
	}
	s.views.peek, s.views.peekButton = view, button
	s.aid()
	s.front.Changed()
}

// helpable reports whether the game can take advice, and else says why not.
func (s *Session) helpable() bool {
	if !s.ready() {
		return false
	}
	if s.State() != framework.Playing {
		s.front.Refuse(errors.New("the game is over"))
		return false
	}
	s.aid()
	return true
}

func (s *Session) advise(adviser framework.Adviser) {
	if s.helpable() {
		s.consult(&s.views.advising, &s.views.advice, s.timeline.Played(), asking(adviser))
	}
}

func (s *Session) watch(button string, adviser framework.Adviser) {
	switch {
	case s.views.watcher != nil && s.views.watchButton == button:
		s.views.watching.stop()
		s.views.watcher, s.views.watched = nil, framework.Advice{}
		s.front.Changed()
	case s.helpable():
		s.views.watcher, s.views.watchButton = adviser, button
		s.refreshViews()
	}
}

// refreshViews drops the advice on the position before, and asks for what is due
// on this one: the watcher's, or the verdict on a losing move.
func (s *Session) refreshViews() {
	s.views.stop()
	s.views.advice, s.views.watched = framework.Advice{}, framework.Advice{}
	switch state, played := s.State(), s.timeline.Played(); {
	case state == framework.Playing && s.views.watcher != nil:
		s.consult(&s.views.watching, &s.views.watched, played, asking(s.views.watcher))
	case state == framework.Failed && played > 0 && s.timeline.Game().Judges():
		last := s.timeline.Entry(played - 1).Move
		s.consult(&s.views.advising, &s.views.advice, played-1, func(ctx context.Context, game guard.Game) (framework.Advice, error) {
			judgement, err := game.Judge(ctx, last)
			return judgement.Advice, err
		})
	}
}

// study is work on a copy of the game.
type study func(context.Context, guard.Game) (framework.Advice, error)

func asking(adviser framework.Adviser) study {
	return func(ctx context.Context, game guard.Game) (framework.Advice, error) {
		return guard.Get(func() (framework.Advice, error) { return adviser(ctx, game.Raw()) })
	}
}

// consult studies the position after so many moves, and stores the advice.
func (s *Session) consult(slot **job, into *framework.Advice, moves int, work study) {
	position := s.timeline.Copy(moves)
	run(s, slot, advicePatience, func(ctx context.Context) (framework.Advice, error) {
		game, err := position(ctx)
		if err != nil {
			return framework.Advice{}, err
		}
		return work(ctx, game)
	}, func(advice framework.Advice, err error) {
		if err != nil {
			// The move that asked for this stands, so this is no refusal.
			advice = framework.Advice{Message: text.Sentence(err.Error())}
		}
		*into = advice
		s.front.Changed()
	})
}
