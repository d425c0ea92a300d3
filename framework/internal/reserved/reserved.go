// Package reserved lists the names that the framework keeps for itself, for the
// code that uses them and the code that checks a plugin against them.
package reserved

// Commands returns the typed commands that every game has. A plugin's own Scores
// button may stand in for "scores", so that is not among them.
func Commands() []string {
	return []string{
		"undo", "redo", "pause", "save score", "save game", "load game", "export board",
		"resume", "discard", "statistics", "review", "help", "quit",
	}
}
