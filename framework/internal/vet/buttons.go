package vet

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/guard"
)

// requests are what a plugin's buttons hand to the framework.
type requests struct {
	variants []string
	moves    []framework.Move
	// advisers and peeks are by the label of their button.
	advisers map[string]framework.Adviser
	peeks    map[string]func(framework.Game, framework.Point) framework.Cell
}

// pressButtons presses each button in the last game.
func pressButtons(p framework.Plugin, defaults framework.Options) (asked requests, faults []error) {
	asked.advisers = map[string]framework.Adviser{}
	asked.peeks = map[string]func(framework.Game, framework.Point) framework.Cell{}
	for _, b := range p.Buttons {
		if b.Do == nil {
			continue
		}
		report := func(err error) {
			if err != nil {
				faults = append(faults, fmt.Errorf("button %q: %w", b.Label, err))
			}
		}
		host := framework.Host{
			Plugin:  p,
			Setup:   framework.Setup{Number: p.LastBoard(), Options: maps.Clone(defaults)},
			Restart: func() {},
			Select: func(number int) {
				if number < 1 || number > p.LastBoard() {
					report(fmt.Errorf("it selects game %d: want 1 to %d", number, p.LastBoard()))
				}
			},
			Vary: func(variant string) { asked.variants = append(asked.variants, variant) },
			Tell: func(string) {},
			Ask: func(_ string, answer func(string) error) {
				if b.Argument == "" {
					report(errors.New("it asks a question: want an Argument, which names the answer"))
				}
				// A player may answer with nothing. It may be refused, but not with a panic.
				_ = answer("")
			},
			AskLevel:   func(answer func(string) error) { _ = answer("1") },
			Context:    context.Background(),
			Play:       func(m framework.Move) { asked.moves = append(asked.moves, m) },
			UndoUntil:  func(func(framework.Game) bool) {},
			Copy:       func(func(framework.Game) string) {},
			ShowScores: func() {},
			Peek:       func(view func(framework.Game, framework.Point) framework.Cell) { asked.peeks[b.Label] = view },
			Advise:     func(a framework.Adviser) { asked.advisers[b.Label] = a },
			Watch:      func(a framework.Adviser) { asked.advisers[b.Label] = a },
		}
		report(guard.Do(func() { b.Do(&host) }))
	}
	return asked, faults
}
