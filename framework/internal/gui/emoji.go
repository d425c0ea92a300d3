package gui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// emojiFont holds Fyne's emoji font back until some text needs it. Fyne parses
// that font once for each text style before it draws a word, which would cost every
// player 13 MB and a slower start.
type emojiFont struct {
	resource *fyne.StaticResource
	// content is the real font while it is held back, and else nil.
	content []byte
}

// holdBackEmoji puts a tiny font in the emoji font's place.
func holdBackEmoji() *emojiFont {
	resource, ok := theme.DefaultEmojiFont().(*fyne.StaticResource)
	if !ok {
		return &emojiFont{}
	}
	held := &emojiFont{resource: resource, content: resource.StaticContent}
	resource.StaticContent = theme.DefaultSymbolFont().Content()
	return held
}

// readyFor brings the font back if a player's text may have an emoji in it.
func (e *emojiFont) readyFor(text string) {
	const firstSymbol = 0x2100
	if e.content != nil && strings.ContainsFunc(text, func(r rune) bool { return r >= firstSymbol }) {
		e.resource.StaticContent, e.content = e.content, nil
		// Fyne reloads its fonts when the theme is set.
		fyne.CurrentApp().Settings().SetTheme(gameTheme{})
	}
}
