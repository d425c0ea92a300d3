package script

import (
	"context"
	"sync"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
)

// remembering returns a dealer that keeps the latest game, since a replay or a check deals that again
// and again.
func remembering(deal framework.Dealer) framework.Dealer {
	var mutex sync.Mutex
	var latest framework.Game
	var latestKey string
	return func(ctx context.Context, setup framework.Setup) (framework.Game, error) {
		key := setup.Revision + "\n" + string(record.Record{Setup: setup}.Content())
		mutex.Lock()
		g, known := latest, latestKey == key
		mutex.Unlock()
		if known {
			return unplayed(g), nil
		}
		g, err := deal(ctx, setup)
		if err != nil {
			return nil, err
		}
		mutex.Lock()
		defer mutex.Unlock()
		latest, latestKey = g, key
		return unplayed(g), nil
	}
}

// unplayed returns a copy of a game that was dealt, however large it is.
func unplayed(dealt framework.Game) framework.Game {
	if own, ok := dealt.(*game); ok {
		return own.clone()
	}
	return dealt.(framework.Cloner).Clone()
}
