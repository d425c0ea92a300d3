package control

import (
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
)

// gameActions are the table's entries that begin another game.
func (c *Controller) gameActions() []*action.Action {
	d := c.dealer
	return []*action.Action{
		{ID: freshID, Command: "quick game", Menu: action.Game, Apart: true, Keys: keys{"f2"}, Urgent: true, Do: do(d.dealFresh)},
		{ID: "bring-back", Command: "bring back", Menu: action.Game, Keys: keys{"ctrl+b"}, When: d.canBringBack, Do: do(d.bringBack)},
		{ID: "daily", Command: "daily game", Menu: action.Game, Hidden: c.config.Plugin.Scoring.ByBoard && c.config.Plugin.LastBoard() < daysInAYear,
			Do: do(func() { d.selectGame(boardOfTheDay(c.config.Now(), c.config.Plugin.LastBoard())) })},
	}
}

const daysInAYear = 365

// boardOfTheDay returns a game number that goes by the player's date alone. No number comes
// twice before all have come.
//
// Frozen: every release must name the same board on a day.
func boardOfTheDay(now time.Time, last int) int {
	const prime, day = 1_000_003, 24 * 60 * 60
	year, month, date := now.Date()
	days := time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / day
	return int(max(days, 0)*prime%int64(last)) + 1
}

// optionActions has an entry for each choice of the options that the Game menu offers.
func (c *Controller) optionActions() (actions []*action.Action) {
	elsewhere := absent{action.Screen: "preferences has it", action.Lines: "preferences has it"}
	for _, o := range c.config.Catalog.Options {
		if !o.InMenu {
			continue
		}
		applies := func() error {
			if !o.AppliesWith(c.dealer.options) {
				return messages.New("preferences.idle")
			}
			return nil
		}
		for _, choice := range o.Choices {
			actions = append(actions, &action.Action{
				ID: action.ID("option " + o.Name + " " + choice.Key), Label: o.Text(choice.Value), Under: messages.Label("section", o.Title),
				Menu: action.Game, Apart: actions == nil, Absent: elsewhere, When: applies,
				Checked: func() bool { return c.dealer.options[o.Name] == choice.Value && applies() == nil },
				Do:      try(func() error { return c.preferences.choose(framework.Options{o.Name: choice.Value}) }),
			})
		}
	}
	return actions
}
