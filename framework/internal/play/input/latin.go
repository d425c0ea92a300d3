package input

import (
	"slices"
	"strings"

	"example.com/gridgame/framework/internal/play/guard"
)

// Latin returns the key that an American keyboard has where a Russian one has this, and any
// other key as it is. It is for a terminal, which tells only what was typed and not where.
func (k Key) Latin() Key {
	const (
		russian  = "йцукенгшщзфывапролдячсмитьЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬЖ"
		american = "qwertyuiopasdfghjklzxcvbnmQWERTYUIOPASDFGHJKLZXCVBNM:"
	)
	return Key(strings.Map(func(char rune) rune {
		if at := slices.Index([]rune(russian), char); at >= 0 {
			return rune(american[at])
		}
		return char
	}, string(k)))
}

// Takes reports whether Own would take a key.
func (g *Gestures) Takes(game guard.Game, key Key) bool {
	trial := *g
	_, taken := trial.Own(game, key)
	return taken
}
