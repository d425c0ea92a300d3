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
	// pressed holds the label of each button.
	pressed  []string
	variants []string
	moves    []framework.Move
	// These are by the label of their button.
	advisers map[string]framework.Adviser
	peeks    map[string]func(framework.Game, framework.Point) framework.Cell
	copies   map[string]func(framework.Game) string
}

// pressButtons presses each button in the last game.
func pressButtons(p framework.Plugin, defaults framework.Options) (asked requests, faults []error) {
	asked.advisers = map[string]framework.Adviser{}
	asked.peeks = map[string]func(framework.Game, framework.Point) framework.Cell{}
	asked.copies = map[string]func(framework.Game) string{}
	for _, b := range p.Buttons {
		if b.Do == nil {
			continue
		}
		press := &press{plugin: p, button: b, asked: &asked}
		press.report(guard.Do(func() { b.Do(press.host(defaults)) }))
		faults = append(faults, press.faults...)
		asked.pressed = append(asked.pressed, b.Label)
	}
	return asked, faults
}

// press is one press of a button.
type press struct {
	plugin framework.Plugin
	button framework.Button
	asked  *requests
	faults []error
	// answers is how many have been given.
	answers int
}

func (p *press) report(fault error) {
	if fault != nil {
		p.faults = append(p.faults, fmt.Errorf("button %q: %w", p.button.Label, fault))
	}
}

func (p *press) host(defaults framework.Options) *framework.Host {
	asked, label := p.asked, p.button.Label
	return &framework.Host{
		Plugin:     p.plugin,
		Setup:      framework.Setup{Number: p.plugin.LastBoard(), Options: maps.Clone(defaults)},
		Context:    context.Background(),
		Restart:    func() {},
		Tell:       func(string) {},
		ShowScores: func() {},
		UndoUntil:  func(func(framework.Game) bool) {},
		Select:     p.selectGame,
		Ask:        func(_ string, answer func(string) error) { p.ask(answer) },
		AskLevel:   p.ask,
		Vary:       func(variant string) { asked.variants = append(asked.variants, variant) },
		Play:       func(m framework.Move) { asked.moves = append(asked.moves, m) },
		Copy:       func(text func(framework.Game) string) { asked.copies[label] = text },
		Peek:       func(view func(framework.Game, framework.Point) framework.Cell) { asked.peeks[label] = view },
		Advise:     func(a framework.Adviser) { asked.advisers[label] = a },
		Watch:      func(a framework.Adviser) { asked.advisers[label] = a },
	}
}

func (p *press) selectGame(number int) {
	if last := p.plugin.LastBoard(); number < 1 || number > last {
		p.report(fmt.Errorf("it selects game %d: want 1 to %d", number, last))
	}
}

// ask answers with nothing, as a player may. That may be refused, but must meet no bug.
func (p *press) ask(answer func(string) error) {
	if p.button.Argument == "" && p.answers == 0 {
		p.report(errors.New("it asks a question: want an argument, which names the answer"))
	}
	const mostAnswers = 10 // A button may ask again until it gets one that it likes.
	if p.answers == mostAnswers {
		return
	}
	p.answers++
	if bug, ok := errors.AsType[*guard.Bug](answer("")); ok {
		p.report(fmt.Errorf("with an empty answer: %w", bug))
	}
}
