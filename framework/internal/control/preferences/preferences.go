// Package preferences is where the player chooses things: the options of the next game, the
// settings for every game, and the keys and clicks.
package preferences

import (
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// Config is what Preferences needs.
type Config struct {
	// Name is the game's, and Catalog holds its options.
	Name     string
	Catalog  options.Catalog
	Game     Game
	Settings *Settings
	Controls *Controls
	Dialog   *dialog.Dialog
	News     *view.News
	// Remember stores chosen options for the next run.
	Remember func(framework.Options)
	// SetLanguage has the program speak another language.
	SetLanguage func(messages.Language)
}

// Game is the game whose options are chosen.
type Game interface {
	Options() framework.Options
	// Choose changes some options, and calls chosen once they hold.
	Choose(changed framework.Options, chosen func()) error
}

// Preferences is the dialog of that name, and the options in the menus.
type Preferences struct{ config Config }

// New returns the preferences of a game.
func New(config Config) *Preferences { return &Preferences{config: config} }

// Actions returns an entry for each choice that the menus offer, and the command that opens the dialog.
func (p *Preferences) Actions() []*action.Action {
	return append(p.menuChoices(), &action.Action{
		ID: "preferences", Command: "preferences", Argument: "OPTION CHOICE", Optional: true, Keys: []input.Key{"ctrl+,", "f4"},
		Group: action.Settings, Do: p.open,
	})
}

func (p *Preferences) menuChoices() (actions []*action.Action) {
	game := p.config.Game
	for _, o := range p.config.Catalog.Options {
		if !o.InMenu {
			continue
		}
		applies := func() error {
			if !o.AppliesWith(game.Options()) {
				return messages.New("preferences.idle")
			}
			return nil
		}
		for _, choice := range o.InOrder() {
			actions = append(actions, &action.Action{
				ID: action.ID("option " + o.Name + " " + choice.Key), Label: o.Text(choice.Value), Needs: action.Menus,
				Group: action.Options, Under: messages.Label("section", o.Title),
				Checked: func() bool { return game.Options()[o.Name] == choice.Value && applies() == nil },
				When:    applies, Do: action.Try(func() error { return p.choose(framework.Options{o.Name: choice.Value}) }),
			})
		}
	}
	return actions
}

// open sets the option or the setting that a typed line names, or else shows them all.
func (p *Preferences) open(typed string) error {
	if typed == "" {
		p.show()
		return nil
	}
	name, value, _ := strings.Cut(typed, " ")
	if o, known := p.config.Catalog.Find(name); known {
		return p.adopt([]options.Option{o}, nil, []string{value})
	}
	all := options.Catalog{Options: slices.Concat(p.shownSettings(), p.config.Settings.Current().Catalog.Options)}
	if o, known := all.Find(name); known {
		return p.adopt(nil, []options.Option{o}, []string{value})
	}
	return messages.New("preferences.unknown").Quote("Typed", name)
}

func (p *Preferences) show() {
	c, d, shared := p.config, p.config.Dialog, p.shownSettings()
	adopt := func(values []string) error { return p.adopt(c.Catalog.Options, shared, values) }
	adoptAndShowKeys := func(values []string) error {
		err := adopt(values)
		if err == nil && d.Open() == nil {
			c.Controls.showKeys(nil)
		}
		return err
	}
	page := pages.Preferences(d.Language(), c.Name, c.Catalog, c.Game.Options(), shared, c.Settings.Current().Values)
	d.Show((&dialog.Sheet{Sheet: page}).
		With(d.Accept(messages.New("answer.ok")), adopt).
		With(d.Cancel(), nil).
		With(view.Answer{Label: d.Word("action.keys"), Keys: []input.Key{"f5"}}, adoptAndShowKeys))
}

// shownSettings returns the settings that the dialog has a field for.
func (p *Preferences) shownSettings() (shown []options.Option) {
	for _, o := range p.config.Settings.Current().Catalog.Options {
		if o.Name == settings.Language {
			o = p.withLanguages(o)
		}
		if settings.Group(o.Name) != "" {
			shown = append(shown, o)
		}
	}
	return shown
}

// withLanguages returns the setting with a choice for each language, under its own name.
func (p *Preferences) withLanguages(setting options.Option) options.Option {
	shelf := p.config.Dialog.Language().Shelf()
	setting.Choices = slices.Clip(setting.Choices)
	for _, code := range shelf.Codes() {
		l, _ := shelf.Choose(code) // It is on the shelf.
		name, inEnglish := l.Name()
		if !p.config.Dialog.Draws(name) {
			name = inEnglish
		}
		setting.Choices = append(setting.Choices, options.Choice{Key: name, Value: code})
	}
	setting.Parse = func(typed string) (string, error) {
		_, err := shelf.Choose(typed)
		return typed, err
	}
	return setting
}

// adopt takes a key or a value for each of some options, and then for each of some settings.
func (p *Preferences) adopt(own, shared []options.Option, typed []string) error {
	chosen, err := p.changes(own, typed, p.config.Game.Options())
	if err != nil {
		return err
	}
	set, err := p.changes(shared, typed[len(own):], p.config.Settings.Current().Values)
	if err == nil {
		err = p.choose(chosen)
	}
	if err == nil && len(set) > 0 {
		p.set(set)
	}
	return err
}

// changes returns those of the typed values that differ from the present ones.
func (p *Preferences) changes(offered []options.Option, typed []string, present framework.Options) (framework.Options, error) {
	changed := framework.Options{}
	for i, o := range offered {
		value, err := o.Resolve(typed[i])
		if err != nil {
			heading := o.Heading(p.config.Dialog.Language())
			return nil, messages.New("preferences.bad").With("Option", heading).Quote("Typed", typed[i]).Because(err)
		}
		if value != present[o.Name] {
			changed[o.Name] = value
		}
	}
	return changed, nil
}

func (p *Preferences) choose(changed framework.Options) error {
	return p.config.Game.Choose(changed, func() { p.config.Remember(changed) })
}

func (p *Preferences) set(changed framework.Options) {
	c := p.config
	c.Settings.Set(changed)
	c.Controls.Apply()
	c.News.Changed = true
	c.News.Renewed = c.News.Renewed || changed[settings.Keys] != ""
	if choice := changed[settings.Language]; choice != "" {
		l, _ := c.Dialog.Language().Shelf().Choose(choice) // The setting has taken it.
		c.SetLanguage(l)
	}
}
