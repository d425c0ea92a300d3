package control

import (
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/action"
	_ "example.com/gridgame/plugins/mines"
)

// BenchmarkUndo times an undo in Mines as a person gets it, with the autosave on, after 100
// to 1000 moves.
func BenchmarkUndo(b *testing.B) {
	for _, size := range []string{"30x16/99", "1000x1000"} {
		b.Run(size, func(b *testing.B) {
			p := launch(b, with{
				person: true, change: func(p *framework.Plugin) { *p = framework.Plugins()[0] },
				options: framework.Options{"board-size": size, "difficulty": "1", "guessing": "1"},
			})
			for b.Loop() {
				if p.game.Timeline().Played() < 100 {
					b.StopTimer()
					for i := range 900 {
						p.move(framework.Move{Verb: "mark", At: framework.Point{Row: i % 16, Col: i % 30}})
					}
					b.StartTimer()
				}
				p.Do(action.Undo)
			}
		})
	}
}

// BenchmarkTurn is what the window asks of the controller at each turn of the pointer.
func BenchmarkTurn(b *testing.B) {
	p := launch(b, with{
		screen: true, features: action.Pixels | action.Menus, change: func(p *framework.Plugin) { *p = framework.Plugins()[0] },
		options: framework.Options{"board-size": "30x16/99", "difficulty": "1", "guessing": "1"},
	})
	p.say("open 4 4")
	for b.Loop() {
		p.View()
		p.Menus()
		p.Bar()
	}
}
