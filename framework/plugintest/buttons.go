package plugintest

import (
	"errors"
	"fmt"
	"maps"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/guard"
)

// pressButtons presses each button in the last game, and returns the variants
// that they ask for.
func pressButtons(p framework.Plugin, defaults framework.Options) (variants []string, faults []error) {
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
			Vary: func(variant string) { variants = append(variants, variant) },
			Tell: func(string) {},
			Ask: func(_ string, answer func(string) error) {
				if b.Argument == "" {
					report(errors.New("it asks a question: want an Argument, which names the answer"))
				}
				// A player may answer with nothing. It may be refused, but not with a panic.
				_ = answer("")
			},
			ShowScores: func() {},
			Peek:       func(func(framework.Game, framework.Point) framework.Cell) {},
			Advise:     func(framework.Adviser) {},
			Watch:      func(framework.Adviser) {},
		}
		report(guard.Do(func() { b.Do(&host) }))
	}
	return variants, faults
}
