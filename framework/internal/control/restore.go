package control

import (
	"errors"
	"maps"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/keep/store"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/timeline"
)

// restore makes a record the game in progress. An error names the record's origin.
func (d *dealer) restore(r record.Record, origin string) {
	d.replay(r, func(dealt recorder.Dealt, err error) {
		if input, ok := errors.AsType[*framework.InputError](err); ok && input.Line > 0 {
			// The plugin counts the lines of the board, not those of the file.
			err = messages.New("saved.in-board").With("Fault", d.talk.language.Error(err))
		}
		if err == nil {
			err = gamefile.Fits(d.config.Plugin, r, dealt.Timeline)
		} else if r.Revision != d.config.Plugin.Revision {
			err = messages.New("saved.changed").Because(err)
		}
		if err != nil {
			d.talk.refuse(store.InFile(origin, err))
			return
		}
		d.reopen(dealt, r)
		if r.Revision != d.config.Plugin.Revision {
			d.talk.tell(messages.New("saved.still-fits"))
		}
		if idle := dealt.Timeline.Idle(); idle != nil {
			d.notice(store.InFile(origin, messages.New("saved.left-out").Count(len(r.Log)-dealt.Timeline.Len()).Because(idle)))
		}
	})
}

// carryOn makes a record the game in progress as far as its moves fit rules that have changed.
func (d *dealer) carryOn(r record.Record) {
	var upTo func(moves int, why *timeline.Misfit)
	upTo = func(moves int, why *timeline.Misfit) {
		part := r
		part.Log = r.Log[:moves]
		d.replay(part, func(dealt recorder.Dealt, err error) {
			misfit, _ := errors.AsType[*timeline.Misfit](err)
			if err == nil {
				misfit = dealt.Timeline.Idle()
			}
			switch {
			case misfit != nil:
				upTo(misfit.Fitting, misfit)
			case err != nil:
				d.talk.notice([]error{err})
			default:
				d.fitted = moves
				d.reopen(dealt, part)
				d.talk.tell(messages.New("watch.reloaded").Count(moves))
				if why != nil {
					d.talk.notice([]error{messages.New("watch.stopped").Because(why)})
				}
			}
		})
	}
	upTo(len(r.Log), nil)
}

func (d *dealer) replay(r record.Record, done func(recorder.Dealt, error)) {
	setup, err := gamefile.SetupOf(d.config.Plugin, d.config.Catalog, r)
	if err != nil {
		done(recorder.Dealt{}, err)
		return
	}
	d.deal(setup, r.Log, done)
}

func (d *dealer) reopen(dealt recorder.Dealt, r record.Record) {
	d.followOptions(dealt.Timeline.Setup().Options)
	declined := d.ended != nil && d.ended.ID == r.ID && d.declined
	d.ended = nil
	d.putAside()
	d.recorder.Reopen(dealt, r)
	d.arrived()
	if declined {
		d.recorder.Score.Skip()
	} else if d.recorder.Score.CanSave() == nil {
		d.scorer.offer()
	}
}

// followOptions lets New Game go on in the setting of an opened game, as far as the
// flags allow.
func (d *dealer) followOptions(opened framework.Options) {
	values := maps.Clone(d.options)
	for name, value := range d.config.Catalog.Setting(opened).Options() {
		if _, known := values[name]; known && !slices.Contains(d.config.Flagged, name) {
			values[name] = value
		}
	}
	if d.config.Catalog.Check(values) == nil {
		d.options = values
	}
}
