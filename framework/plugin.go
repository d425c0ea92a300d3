package framework

import (
	"context"
	"io/fs"
)

// Plugin describes a game to the framework. Only the first three fields are required.
type Plugin struct {
	Name  string // the word typed on the command line: letters, digits and hyphens
	Verbs []Verb // the kinds of move
	Deal  Dealer // lays out a new game

	Rules     string   // how to play, in plain paragraphs; lists show the first sentence
	Boards    int      // how many numbered games there are; zero means 5000
	Levels    []string // the names of the numbered games, in place of Boards; Select Game lists them
	Buttons   []Button // the game's commands, in the order of the button bar
	Resources fs.FS    // the built-in copy of the resource folder, with pictures and texts
	Scoring   Scoring  // which games may be saved as scores, and how they rank
	Ongoing   []State  // states of the game's own that play goes on from
	Course    Course   // lessons and drills

	Options []Option            // how to read the sections of preferences.ini
	Check   func(Options) error // refuses, quickly, options that do not go together

	BoardFormats  []BoardFormat   // its board files; the first must be text and hold any board
	ReadRecording RecordingReader // opens the replays of other programs
	Commands      []Command       // its own subcommands

	Version  string // shown by About; empty means the version of the program
	Revision string // names these rules in saved games and scores, if the rules may change
	Featured bool   // puts the game first in the chooser
}

// Dealer lays out a new game. The same Setup must give the same game for ever, because
// a saved game holds only the Setup and the moves. It may run on any goroutine, and a slow
// one should report its [Progress] and stop when its context ends.
type Dealer = func(context.Context, Setup) (Game, error)

// LastBoard returns the highest game number.
func (p Plugin) LastBoard() int {
	if len(p.Levels) > 0 {
		return len(p.Levels)
	}
	if p.Boards > 0 {
		return p.Boards
	}
	return 5000
}
