package guard

import "example.com/gridgame/framework"

// Abilities are the optional interfaces of a game. Each is nil where the game lacks it.
type Abilities struct {
	Animator   framework.Animator
	Cloner     framework.Cloner
	Decorator  framework.Decorator
	Headed     framework.Headed
	Homed      framework.Homed
	Judge      framework.Judge
	Measurer   framework.Measurer
	Objector   framework.Objector
	Reacher    framework.Reacher
	Skimmer    framework.Skimmer
	Sparer     framework.Sparer
	Speaker    framework.Speaker
	Starter    framework.Starter
	Summarizer framework.Summarizer
	Typist     framework.Typist
	// Pure is true for a game that cannot but keep the contract in its clones, its replays and
	// the moves that it refuses.
	Pure bool
}

// AbilitiesOf is the one place that learns what a game can do. A script's type says nothing
// of that, so it is asked.
func AbilitiesOf(g framework.Game) (a Abilities) {
	if script, tells := g.(interface{ Abilities() Abilities }); tells {
		return script.Abilities()
	}
	a.Animator, _ = g.(framework.Animator)
	a.Cloner, _ = g.(framework.Cloner)
	a.Decorator, _ = g.(framework.Decorator)
	a.Headed, _ = g.(framework.Headed)
	a.Homed, _ = g.(framework.Homed)
	a.Judge, _ = g.(framework.Judge)
	a.Measurer, _ = g.(framework.Measurer)
	a.Sparer, _ = g.(framework.Sparer)
	a.Objector, _ = g.(framework.Objector)
	a.Reacher, _ = g.(framework.Reacher)
	a.Skimmer, _ = g.(framework.Skimmer)
	a.Speaker, _ = g.(framework.Speaker)
	a.Starter, _ = g.(framework.Starter)
	a.Summarizer, _ = g.(framework.Summarizer)
	a.Typist, _ = g.(framework.Typist)
	return a
}
