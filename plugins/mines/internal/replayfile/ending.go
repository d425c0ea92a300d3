package replayfile

import (
	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/core"
	"example.com/gridgame/plugins/mines/internal/say"
)

// ending is how a game ended.
type ending uint8

const (
	won ending = iota + 1
	lost
	unfinished
	// notWon is lost or unfinished, in a format that does not tell the two apart.
	notWon
)

func endingOf(state core.GameState) ending {
	switch state {
	case core.SOLVED:
		return won
	case core.FAILED:
		return lost
	}
	return unfinished
}

// wonIf is the ending in a format that says only whether the game was won.
func wonIf(isWon bool) ending {
	if isWon {
		return won
	}
	return notWon
}

func (e ending) text() words.Text {
	switch e {
	case won:
		return say.Text("foreign.won")
	case lost:
		return say.Text("foreign.lost")
	case unfinished:
		return say.Text("foreign.unfinished")
	}
	return say.Text("foreign.not-won")
}

// statedEnding is an ending that a file states.
type statedEnding struct {
	ending ending
	// refuse adds the format, and the place in the file where the ending stands, to a cause.
	refuse func(cause error) error
}

// checkEndings refuses a file that states another ending than its events give.
func checkEndings(endings []statedEnding, state core.GameState) error {
	played := endingOf(state)
	for _, stated := range endings {
		if agrees := stated.ending == played || stated.ending == notWon && played != won; !agrees {
			return stated.refuse(say.Text("foreign.other-ending").Part("Stated", stated.ending.text()).Part("Played", played.text()))
		}
	}
	return nil
}
