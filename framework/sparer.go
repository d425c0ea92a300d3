package framework

// Sparer is a [Game] that would rather be dealt again than be lost at once.
type Sparer interface {
	// Spares is as [Starter.Starts], but is asked only while the player cannot know what is
	// hidden: not after a peek, an undo, a restart or an export.
	Spares(Move) bool
}
