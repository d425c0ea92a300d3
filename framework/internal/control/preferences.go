package control

import (
	"maps"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/messages"
)

// preferences changes the options of the next game.
type preferences struct {
	catalog options.Catalog
	dealer  *dealer
	disk    *recorder.Disk
	talk    *talk
}

func (p *preferences) exist() error {
	if len(p.catalog.Options) == 0 {
		return messages.New("preferences.none")
	}
	return nil
}

// open sets the option that a typed line names, or else shows them all.
func (p *preferences) open(typed string) error {
	if typed != "" {
		name, value, _ := strings.Cut(typed, " ")
		o, known := p.catalog.Find(name)
		if !known {
			return messages.New("preferences.unknown").Quote("Typed", name)
		}
		return p.adopt([]options.Option{o}, []string{value})
	}
	t := p.talk
	t.show((&sheet{Sheet: pages.Preferences(t.language, p.catalog, p.dealer.options)}).
		with(t.accept(messages.New("answer.ok")), func(values []string) error { return p.adopt(p.catalog.Options, values) }).
		with(t.decline(messages.New("answer.cancel")), nil))
	return nil
}

// adopt takes a key or a value for each of some options.
func (p *preferences) adopt(offered []options.Option, typed []string) error {
	changed := framework.Options{}
	for i, o := range offered {
		value, err := o.Resolve(typed[i])
		if err != nil {
			return messages.New("preferences.bad").With("Option", o.Heading(p.talk.language)).Quote("Typed", typed[i]).Because(err)
		}
		if value != p.dealer.options[o.Name] {
			changed[o.Name] = value
		}
	}
	return p.choose(changed)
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
	if number == 0 || p.disk.History.Played(setting)[number] {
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
