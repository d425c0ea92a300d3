package framework

import (
	"context"
	"io/fs"
)

// Plugin describes a game to the framework. Name, Verbs and Deal are required.
type Plugin struct {
	// Name is the word typed on the command line, and the name of the resource
	// folder: a letter or digit, then letters, digits or hyphens.
	Name string
	// Version is shown by About. Empty means the version of the program.
	Version string
	// Rules tells a new player how to play, in plain paragraphs. Its first
	// sentence introduces the game in lists.
	Rules string
	// Boards is how many numbered games there are. Zero means 5000.
	Boards int
	// Verbs are the kinds of move.
	Verbs []Verb
	// Deal lays out a new game. The same Setup must give the same game for
	// ever, because saved games hold only the Setup and the moves. Deal may run
	// on any goroutine, and a slow one should stop when its context ends.
	Deal func(context.Context, Setup) (Game, error)

	// Buttons are the game's commands, in the order of the button bar.
	Buttons []Button
	// Resources is the built-in copy of the resource folder, which may hold
	// preferences.ini, Backgrounds/bkgd.jpg and PieceImages.
	Resources fs.FS
	// Options says how to read the sections of preferences.ini. A section
	// without an entry takes the values that the file lists, and no others.
	Options []Option
	// Check refuses options that are each valid but do not go together. It
	// runs before Deal, and must be quick.
	Check func(Options) error
	// Scoring says which games may be saved as scores, and how they rank.
	Scoring Scoring
	// BoardFormats are the board files that the game reads and writes. The
	// first must be text and hold any board.
	BoardFormats []BoardFormat
	// Commands are the game's own subcommands.
	Commands []Command

	// Inputs says, by a verb's name, what it takes other than one square.
	Inputs map[string]Input
	// Ongoing are states of the game's own that play goes on from.
	Ongoing []State
	// Puzzle changes how the game ranks, and what counts as aid.
	Puzzle Puzzle
	// Revision, if set, is noted in each saved game. One with another revision opens
	// only if all of its moves still fit. A script's is its digest.
	Revision string
	// Course holds the game's lessons and drills.
	Course Course
	// Metrics describes the figures of a [Measurer], in the order that they are shown.
	Metrics []Metric
	// ReadRecording reads a file that another program made of a game, and returns nil and no
	// error for any other file. It refuses a damaged one with an [*InputError]. The name
	// serves only to say what a file that it cannot tell by its content should have been.
	ReadRecording func(name string, file []byte) (*Recording, error)
	// Featured puts the game first in the chooser.
	Featured bool
}

// LastBoard returns the highest game number.
func (p Plugin) LastBoard() int {
	if p.Boards > 0 {
		return p.Boards
	}
	return 5000
}
