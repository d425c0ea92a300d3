package control

import (
	"maps"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/keep/settings"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// preferences changes the options of the next game, and the settings for every game.
type preferences struct {
	catalog  options.Catalog
	settings *settings.Settings
	dealer   *dealer
	disk     *recorder.Disk
	keyring  *keyring
	notice   func(error)
	talk     *talk
}

func (p *preferences) exist() error {
	if len(p.catalog.Options)+len(p.settings.Catalog.Options) == 0 {
		return messages.New("preferences.none")
	}
	return nil
}

// open sets the option or the setting that a typed line names, or else shows them all.
func (p *preferences) open(typed string) error {
	if typed == "" {
		t, own, shared := p.talk, p.catalog.Options, p.shown()
		adopt := func(values []string) error { return p.adopt(own, shared, values) }
		t.show((&sheet{Sheet: pages.Preferences(t.language, p.dealer.config.Plugin.Name, p.catalog, p.dealer.options, shared, p.settings.Values)}).
			with(t.accept(messages.New("answer.ok")), adopt).with(t.decline(messages.New("answer.cancel")), nil).
			with(view.Answer{Label: t.language.Word("action.keys"), Keys: []input.Key{"f5"}}, func(values []string) error {
				err := adopt(values)
				if err == nil && t.sheet == nil {
					p.keyring.show(nil)
				}
				return err
			}))
		return nil
	}
	name, value, _ := strings.Cut(typed, " ")
	if o, known := p.catalog.Find(name); known {
		return p.adopt([]options.Option{o}, nil, []string{value})
	}
	if o, known := (options.Catalog{Options: slices.Concat(p.shown(), p.settings.Catalog.Options)}).Find(name); known {
		return p.adopt(nil, []options.Option{o}, []string{value})
	}
	return messages.New("preferences.unknown").Quote("Typed", name)
}

// shown returns the settings that Preferences has a field for.
func (p *preferences) shown() (shown []options.Option) {
	for _, o := range p.settings.Catalog.Options {
		if o.Name == settings.Language {
			o = p.talk.languageOption(o)
		}
		if settings.Group(o.Name) != "" {
			shown = append(shown, o)
		}
	}
	return shown
}

// adopt takes a key or a value for each of some options, and then of some settings.
func (p *preferences) adopt(own, shared []options.Option, typed []string) error {
	chosen, err := p.changes(own, typed, p.dealer.options)
	if err != nil {
		return err
	}
	set, err := p.changes(shared, typed[len(own):], p.settings.Values)
	if err == nil {
		err = p.choose(chosen)
	}
	if err == nil && len(set) > 0 {
		p.set(set)
	}
	return err
}

// set changes some settings, and remembers them.
func (p *preferences) set(changed framework.Options) {
	p.settings.Values = maps.Clone(p.settings.Values)
	maps.Copy(p.settings.Values, changed)
	if p.talk.front.Attended {
		p.disk.RememberSettings(changed)
	}
	p.keyring.fit()
	p.talk.news.Changed = true
	p.talk.news.Renewed = p.talk.news.Renewed || changed[settings.Keys] != ""
	if choice := changed[settings.Language]; choice != "" && p.talk.front.Attended {
		l, _ := p.talk.language.Shelf().Choose(choice) // The setting has taken it.
		p.talk.speak(l, p.notice)
		p.dealer.game.Aids().Refresh() // What they show is in the language before.
		p.talk.news.Renewed = true
	}
}

// changes returns those of the typed values that differ from the present ones.
func (p *preferences) changes(offered []options.Option, typed []string, present framework.Options) (framework.Options, error) {
	changed := framework.Options{}
	for i, o := range offered {
		value, err := o.Resolve(typed[i])
		if err != nil {
			return nil, messages.New("preferences.bad").With("Option", o.Heading(p.talk.language)).Quote("Typed", typed[i]).Because(err)
		}
		if value != present[o.Name] {
			changed[o.Name] = value
		}
	}
	return changed, nil
}

// choose changes some options, remembers them, and deals a game with them. A begun game or
// a loaded board goes on if the setting stays the same. It returns an error, and changes
// nothing, if the options do not go together.
func (p *preferences) choose(changed framework.Options) error {
	d := p.dealer
	values := maps.Clone(d.options)
	maps.Copy(values, changed)
	if err := p.catalog.Check(values); err != nil || len(changed) == 0 {
		return err
	}
	keep := func() {
		d.options = values
		if p.talk.front.Attended {
			p.disk.Remember(changed)
		}
	}
	setting, number := p.catalog.Setting(values), d.game.Timeline().Setup().Number
	if p.gameOutlasts(setting) {
		keep()
		p.talk.tell(messages.New("preferences.later"))
		return nil
	}
	if _, seen := p.disk.History.Played(setting)[number]; seen || number == 0 {
		number = d.unplayedNumber(values)
	}
	d.begin(framework.Setup{Number: number, Options: maps.Clone(values)}, record.Clean, keep)
	return nil
}

// gameOutlasts reports whether the game in progress goes on when a setting is chosen.
func (p *preferences) gameOutlasts(chosen options.Setting) bool {
	switch game := p.dealer.game; {
	case game.State() != framework.Playing:
		return false
	case game.Timeline().Setup().Board != "":
		return chosen == p.catalog.Setting(p.dealer.options)
	default:
		return game.Begun() && chosen == p.dealer.recorder.Setting()
	}
}
