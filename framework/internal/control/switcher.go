package control

import (
	"context"
	"strings"

	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
)

// switcher replaces the whole plugin: with another game, or with its script as that was saved
// again.
type switcher struct {
	config   Config
	game     *session.Session
	recorder *recorder.Recorder
	talk     *talk
	quitter  *quitter
	dealer   *dealer
	loading  *errand
	restart  func(Config)

	stopWatching context.CancelFunc
}

func (s *switcher) canSwitch() error {
	if len(s.config.Games) < 2 {
		return messages.New("games.none")
	}
	return nil
}

// choose goes over to the named game, or else lists them all.
func (s *switcher) choose(typed string) error {
	games := s.config.Games
	if typed == "" {
		run(s.loading, doing(messages.New("work.opening")), func(ctx context.Context) (view.Sheet, error) {
			return Gallery(ctx, games), nil
		}, func(page view.Sheet) {
			s.talk.page(page).open = func(row int) { s.take(games[row]) }
		})
		return nil
	}
	var names []string
	for _, game := range games {
		if strings.EqualFold(game.Name, typed) {
			s.take(game)
			return nil
		}
		names = append(names, game.Name)
	}
	return messages.New("cli.no-such-game").Quote("Typed", typed).With("Games", strings.Join(names, ", "))
}

// take puts the game in progress away as quitting does, and begins another.
func (s *switcher) take(game Listed) {
	if game.Name == s.config.Plugin.Name {
		return
	}
	s.quitter.leave(func() {
		run(s.loading, doing(messages.New("work.opening")), func(context.Context) (Config, error) { return game.Load() }, s.restart)
	})
}

// watch takes up each new version of the plugin, if there is a watch on it.
func (s *switcher) watch(post func(func())) {
	ctx, stop := context.WithCancel(context.Background())
	s.stopWatching = stop
	if s.config.Watch != nil {
		go s.config.Watch(ctx, func(config Config, err error) {
			post(func() {
				if ctx.Err() == nil {
					s.reload(config, err)
				}
			})
		})
	}
}

// reload goes on with the moves so far. A script that does not load leaves the old one playing.
func (s *switcher) reload(config Config, err error) {
	if err != nil {
		s.talk.turn()
		s.talk.notice([]error{err})
		return
	}
	played := s.recorder.Record()
	// Moves that the last version did not take get another chance, unless play has gone on.
	if last := s.config.carried; last != nil && (s.game.Empty() || last.Continues(played) && len(played.Log) == s.dealer.fitted) {
		config.carried = last
	} else if !s.game.Empty() {
		config.carried = &played
	}
	s.restart(config)
}
