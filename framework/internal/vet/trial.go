package vet

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/text"
)

// trial plays one game at random, and checks it at every move.
type trial struct {
	plugin framework.Plugin
	verbs  move.Grammar
	setup  framework.Setup
	asked  requests
	// pictured holds the pieces that are known to have a picture.
	pictured map[string]bool

	// game gets every move and every question.
	game framework.Game
	// twin gets only the log, as a saved game does when it is opened.
	twin framework.Game
	// log holds the moves that changed something.
	log []framework.Move
	// trying is the move that the game has been sent and has yet to get through, or nil.
	trying *framework.Move
	// dealt and seen are the game before its first move, and now.
	dealt, seen view
}

// where says how to reach the position that the trial stands at.
func (t *trial) where() string {
	const mostShown = 20
	where := fmt.Sprintf("game %d", t.setup.Number)
	if levels := t.plugin.Levels; len(levels) > 0 {
		where = strings.TrimSuffix(fmt.Sprintf("level %d (%s)", t.setup.Number, text.Printable(levels[t.setup.Number-1])), " ()")
	}
	if t.setup.Variant != "" {
		where += fmt.Sprintf(", variant %q", t.setup.Variant)
	}
	if len(t.setup.Options) > 0 {
		where += " with " + optionsText(t.setup.Options)
	}
	switch {
	case len(t.log) > mostShown:
		where += fmt.Sprintf(", after %d moves", len(t.log))
	case len(t.log) > 0:
		var typed []string
		for _, m := range t.log {
			typed = append(typed, t.verbs.Format(m))
		}
		where += ", after " + strings.Join(typed, "; ")
	}
	if t.trying != nil {
		where += ", at the move " + t.verbs.Format(*t.trying)
	}
	return where
}

func (t *trial) run() error {
	if err := t.begin(); err != nil {
		return err
	}
	if err := inTurn(t.checkFormats, t.checkOffBoard, t.checkTypist, t.checkPeeks, t.checkCopies, t.checkSetting, t.playButtons); err != nil {
		return err
	}
	random := t.setup.Rand()
	// A script cannot be changed by a move that it refuses, so those cost no look at the board,
	// and it gets many more. Few pairs at random are a move.
	tries := t.tries()
	if t.pure() {
		tries = 6000
	}
	for try := 0; try < tries && len(t.log) < t.tries() && t.playing(); try++ {
		if err := t.try(t.move(random.IntN(t.moves()), random)); err != nil {
			return err
		}
	}
	return inTurn(t.checkOffBoard, t.checkEnd, t.checkDealAgain, t.checkMeasure, t.checkRanking, t.checkFormats,
		t.checkPeeks, t.checkCopies, t.checkAdvisers, t.checkJudge)
}

// playButtons makes each move that a button does, as the first of a game of its own.
func (t *trial) playButtons() error {
	for _, m := range t.asked.moves {
		own := *t
		play := func() error { return own.try(m) }
		if err := guard.Call(func() error { return inTurn(own.begin, play) }); err != nil {
			return fmt.Errorf("a button plays %s: %w", t.verbs.Format(m), err)
		}
	}
	return nil
}

func (t *trial) playing() bool {
	return t.seen.state == framework.Playing || t.seen.state == framework.PlayingWon || slices.Contains(t.plugin.Ongoing, t.seen.state)
}

func inTurn(checks ...func() error) error {
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// tries is how many moves to try. Each looks at every square, so a large board
// gets fewer, and so does a script, which is slower.
func (t *trial) tries() int {
	if t.pure() {
		return min(2000, max(10, 8000/len(t.seen.cells)))
	}
	return min(2000, max(10, 100_000/len(t.seen.cells)))
}

func (t *trial) pure() bool { return guard.AbilitiesOf(t.game).Pure }

// moves is how many ways there are to put a verb on a square.
func (t *trial) moves() int { return len(t.plugin.Verbs) * len(t.seen.cells) }

// move returns the nth of them. One of another shape is any of its verb.
func (t *trial) move(n int, random *framework.Rand) framework.Move {
	verb := t.verbs[n%len(t.verbs)]
	if verb.Shape != framework.OneSquare {
		return verb.Random(random, t.seen.rows, t.seen.cols)
	}
	return framework.Move{Verb: verb.Name, At: t.seen.point(n / len(t.verbs))}
}

// isMove reports whether the framework would send the game a move.
func (t *trial) isMove(m framework.Move) bool {
	return t.verbs.Allows(t.seen.rows, t.seen.cols, m)
}

func (t *trial) deal(setup framework.Setup) (framework.Game, error) {
	setup.Options = maps.Clone(setup.Options)
	g, err := t.plugin.Deal(context.Background(), setup)
	switch {
	case err != nil:
		return nil, fmt.Errorf("its deal failed: %w", guard.WithTrace(err))
	case g == nil:
		return nil, errors.New("its Deal returned neither a game nor an error")
	}
	return g, guard.RefuseOutdated(g)
}

// replay deals the trial's setup afresh, and plays moves that were accepted once.
func (t *trial) replay(log []framework.Move) (framework.Game, error) {
	g, err := t.deal(t.setup)
	if err != nil {
		return nil, err
	}
	for _, m := range log {
		if !g.Play(m) {
			return nil, fmt.Errorf("dealt again, it refuses the earlier move %v", t.verbs.Format(m))
		}
	}
	return g, nil
}

// begin deals the game and its twin, and brings both up to the log.
func (t *trial) begin() error {
	fresh, err := t.deal(t.setup)
	if err != nil {
		return err
	}
	t.dealt = look(fresh)
	if err := t.checkDealAgain(); err != nil {
		return err
	}
	t.game, err = t.replay(t.log)
	if err != nil {
		return err
	}
	t.twin, err = t.replay(t.log)
	if err != nil {
		return err
	}
	t.seen = look(t.game)
	return inTurn(t.checkView, t.checkTelling)
}

func (t *trial) checkDealAgain() error {
	again, err := t.deal(t.setup)
	if err != nil {
		return err
	}
	return t.dealt.expect(again, "the same setup gave another game")
}

// try sends one move as the framework would, and checks what comes of it.
func (t *trial) try(m framework.Move) error {
	t.trying = &m
	if err := t.checkReach(m); err != nil {
		return err
	}
	started, err := t.start(m)
	if err != nil {
		return err
	}
	clone, err := t.playOnClone(m)
	if err != nil {
		return err
	}
	changed := t.game.Play(m)
	t.trying = nil
	switch {
	case changed:
		return t.accept(m, clone)
	case started:
		return fmt.Errorf("it refuses %v, after it had the board dealt again for that move", t.verbs.Format(m))
	case t.pure():
		return nil
	}
	return t.seen.expect(t.game, fmt.Sprintf("the refused move %v changed the game", t.verbs.Format(m)))
}

// accept checks a move that the game has taken, and so has its clone, if any.
func (t *trial) accept(m framework.Move, clone framework.Game) error {
	t.log = append(t.log, m)
	t.seen = look(t.game)
	if t.seen.rows != t.dealt.rows || t.seen.cols != t.dealt.cols {
		return fmt.Errorf("its size changed from %d, %d to %d, %d", t.dealt.rows, t.dealt.cols, t.seen.rows, t.seen.cols)
	}
	if t.pure() {
		return inTurn(t.checkView, t.checkTelling)
	}
	if !t.twin.Play(m) {
		return errors.New("a replay of the log refuses the last move")
	}
	if err := t.seen.expect(t.twin, "a replay of the log gave another game"); err != nil {
		return err
	}
	if clone != nil {
		if err := t.seen.expect(clone, "the same move gave its Clone another game"); err != nil {
			return err
		}
	}
	return inTurn(t.checkView, t.checkTelling)
}
