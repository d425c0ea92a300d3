package guard

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
)

// Abilities are the optional interfaces of a game. Each is nil where the game lacks it.
type Abilities struct {
	Animator  framework.Animator
	Cloner    framework.Cloner
	Judge     framework.Judge
	Layout    framework.LayoutProvider
	Objection framework.ObjectionProvider
	Reach     framework.ReachProvider
	Speaker   framework.Speaker
	Typist    framework.Typist
	// Pure is true for a script and for a puzzle. Its clones, its replays and the moves that it refuses keep
	// the contract whatever its author does, so they need no checking.
	Pure bool
}

// PureGame is embedded by a game of the framework's own that is [Abilities.Pure].
type PureGame struct{}

func (PureGame) isPure() {}

// AbilitiesOf is the one place that learns what a game can do. All scripts share one Go type,
// so a script is asked which of its methods it has a function for.
func AbilitiesOf(g framework.Game) (a Abilities) {
	if script, tells := g.(interface{ Abilities() Abilities }); tells {
		return script.Abilities()
	}
	a.Animator, _ = g.(framework.Animator)
	a.Cloner, _ = g.(framework.Cloner)
	a.Judge, _ = g.(framework.Judge)
	a.Layout, _ = g.(framework.LayoutProvider)
	a.Objection, _ = g.(framework.ObjectionProvider)
	a.Reach, _ = g.(framework.ReachProvider)
	a.Speaker, _ = g.(framework.Speaker)
	a.Typist, _ = g.(framework.Typist)
	_, a.Pure = g.(interface{ isPure() })
	return a
}

// RefuseOutdated refuses a game that names its home square by a method. Nothing calls that,
// and the compiler cannot tell the author so.
func RefuseOutdated(g framework.Game) error {
	_, hasHome := g.(interface{ Home() framework.Point })
	if hasHome && AbilitiesOf(g).Layout == nil {
		return messages.New("bug.home-method")
	}
	return nil
}
