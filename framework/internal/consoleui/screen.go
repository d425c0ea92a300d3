package consoleui

import "example.com/gridgame/framework/internal/session"

// RunScreen plays in a terminal that a person is typing at.
func RunScreen(config session.Config, streams Streams) error {
	return RunLines(config, streams, true)
}
