// Package record is the saved game: a setup and a log of moves, in text that a
// person can read. Saved games, replays and the unfinished game share it. It
// knows no rule, and so cannot tell whether the moves make sense.
package record

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
)

// Record is one game, finished or not.
type Record struct {
	// Plugin is the name of the game, and Revision that of its rules, or empty.
	Plugin, Revision string
	// ID tells this game from every other, however often it is saved.
	ID       string
	Setup    framework.Setup
	Standing Standing
	// Borrowed is true for a game whose first moves another program recorded.
	Borrowed bool
	// Scored is the ending that was last saved as a score, or zero. An undo may lead
	// to another, which can be saved too.
	Scored Ending
	// Declined is true if the player has said that the game's score is not to be saved.
	Declined bool
	Clock    time.Duration
	// Clicks is zero where they were not counted.
	Clicks framework.Clicks
	Log    []move.Entry
}

// Effort returns what the game has cost.
func (r Record) Effort() framework.Effort {
	return framework.Effort{Took: r.Clock, Moves: len(r.Log), Clicks: r.Clicks}
}

// Ending is how a game came out, but for its time.
type Ending struct {
	State framework.State
	Score int
}

// Continues reports whether the record is an earlier one of the same game, with or without
// further moves.
func (r Record) Continues(earlier Record) bool {
	return earlier.ID == r.ID && len(earlier.Log) <= len(r.Log) && slices.EqualFunc(earlier.Log, r.Log[:len(earlier.Log)], move.Entry.Same)
}

// Standing says whether a game ranks with the clean ones. It only ever rises.
type Standing uint8

// The standings. Repeat and Aided games rank together, apart from Clean ones.
const (
	Clean Standing = iota
	Repeat
	Aided
)

var standingNames = [...]string{Clean: "clean", Repeat: "repeat", Aided: "aided"}

// String returns the standing as files spell it.
func (s Standing) String() string { return standingNames[s] }

// ParseStanding undoes String.
func ParseStanding(name string) (Standing, error) {
	for standing, known := range standingNames {
		if strings.EqualFold(name, known) {
			return Standing(standing), nil
		}
	}
	return 0, messages.New("stored.bad-standing").Quote("Found", name)
}

const idBytes = 8

// NewID returns an identifier that no other game has.
func NewID() string {
	var random [idBytes]byte
	_, _ = rand.Read(random[:]) // It never fails.
	return spellID(random[:])
}

// Digest returns an identifier that depends only on content.
func Digest(content []byte) string {
	sum := sha256.Sum256(content)
	return spellID(sum[:idBytes])
}

// spellID begins with a letter, so that no spreadsheet takes it for a number.
func spellID(id []byte) string { return "g" + hex.EncodeToString(id) }

// ParseID checks an identifier, which may become part of a file's name.
func ParseID(typed string) (string, error) {
	if wellFormed(typed) {
		return typed, nil
	}
	if id := strings.ToLower(typed); wellFormed(id) {
		return id, nil
	}
	return "", messages.New("stored.bad-id").Quote("Found", typed)
}

// wellFormed decodes by table, as a test of each random digit is slow in a long file.
func wellFormed(id string) bool {
	if len(id) != 1+2*idBytes || id[0] != 'g' {
		return false
	}
	var raw [idBytes]byte
	var again [2 * idBytes]byte
	_, err := hex.Decode(raw[:], []byte(id[1:]))
	hex.Encode(again[:], raw[:])
	return err == nil && string(again[:]) == id[1:]
}
