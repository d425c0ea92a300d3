package framework

import "context"

// Host is what a button can see and do. It is valid during one call of
// [Button.Do], and in the answer to a question asked there.
type Host struct {
	// Plugin is the game's own description. While a pack is being played, its Levels are the pack's.
	Plugin Plugin
	// Setup is that of the game in progress. It is zero if the first deal was
	// cancelled.
	Setup Setup

	// Restart begins the same board again.
	Restart func()
	// Select deals the numbered game, with the player's options.
	Select func(number int)
	// Vary deals the current setup with the given [Setup.Variant]. A variant's
	// score is marked as aided.
	Vary func(variant string)

	// Tell shows a message.
	Tell func(message string)
	// Ask asks for a line of text. An error from answer is shown to the player,
	// who may try again.
	Ask func(question string, answer func(string) error)
	// AskLevel is Ask for the number of a level, which the player picks from a list.
	AskLevel func(answer func(string) error)
	// ShowScores shows the saved scores.
	ShowScores func()

	// Peek shows the board through view, until the same button peeks again or
	// another does. It marks a game in progress as aided, as do Advise and Watch.
	Peek func(view func(Game, Point) Cell)
	// Advise shows an adviser's advice until the next move.
	Advise func(Adviser)
	// Watch shows an adviser's advice afresh after every move, until the same
	// button watches again or another does.
	Watch func(Adviser)

	// Play makes a move, as if the player had.
	Play func(Move)
	// UndoUntil takes moves back, to the latest position that is wanted. It marks the game as aided.
	UndoUntil func(wanted func(Game) bool)

	// Copy puts what text makes of the position on the clipboard.
	Copy func(text func(Game) string)

	// Context carries the player's language, for package words.
	Context context.Context
}
