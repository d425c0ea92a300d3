package control

import (
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/input"
)

func TestAKeyStandsForTheLatinOneUnlessTheGameTakesIt(t *testing.T) {
	p := launch(t, with{screen: true, change: func(plugin *framework.Plugin) { plugin.Verbs[0].Keys = []string{"а"} }})
	for key, want := range map[input.Key]input.Key{"а": "а", "А": "А", "ы": "s", "alt+й": "alt+q"} {
		if got := p.Meant(key, key.Latin()); got != want {
			t.Errorf("%s means %s, want %s", key, got, want)
		}
	}
}
