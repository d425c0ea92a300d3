package widget

import (
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework/internal/text"
)

// maxField is the most characters in a field. It is more than any name or path has.
const maxField = 4096

// Field is a line of text that the player edits.
type Field struct {
	editor textinput.Model
	// selected is true while typing would replace the whole text.
	selected bool
}

// NewField returns a field with some text. If that text is selected, typing replaces it.
func NewField(content string, selected bool) *Field {
	editor := textinput.New()
	editor.CharLimit = maxField
	editor.SetVirtualCursor(false)
	editor.SetValue(content)
	editor.Focus()
	// Ctrl+K, and Alt with a letter, are commands of the program even while a field is open.
	editor.KeyMap.DeleteAfterCursor.Unbind()
	editor.KeyMap.WordForward.SetKeys("ctrl+right", "alt+right")
	editor.KeyMap.WordBackward.SetKeys("ctrl+left", "alt+left")
	editor.KeyMap.DeleteWordForward.SetKeys("ctrl+delete", "alt+delete")
	return &Field{editor: editor, selected: selected && content != ""}
}

// Text returns what the field holds.
func (f *Field) Text() string { return f.editor.Value() }

// Insert adds typed or pasted text. A line break inside it becomes a space, so a paste never
// answers for the player.
func (f *Field) Insert(s string) {
	if f.selected {
		f.editor.Reset()
	}
	lines := strings.FieldsFunc(s, func(r rune) bool { return r == '\n' || r == '\r' })
	f.update(tea.PasteMsg{Content: strings.Join(lines, " ")})
}

// Edits reports whether a key moves the caret or deletes.
func (f *Field) Edits(pressed tea.KeyPressMsg) bool {
	keys := f.editor.KeyMap
	moves := key.Matches(pressed, keys.CharacterForward, keys.CharacterBackward, keys.WordForward, keys.WordBackward, keys.LineStart, keys.LineEnd)
	return moves || f.deletes(pressed)
}

func (f *Field) deletes(pressed tea.KeyPressMsg) bool {
	keys := f.editor.KeyMap
	return key.Matches(pressed, keys.DeleteCharacterForward, keys.DeleteCharacterBackward,
		keys.DeleteWordForward, keys.DeleteWordBackward, keys.DeleteBeforeCursor)
}

// Edit does what a key does in a field, if it is one that Edits knows.
func (f *Field) Edit(pressed tea.KeyPressMsg) {
	if f.selected && f.deletes(pressed) {
		f.editor.Reset()
	}
	if f.Edits(pressed) {
		f.update(pressed)
	}
}

func (f *Field) update(msg tea.Msg) {
	f.editor, _ = f.editor.Update(msg)
	f.selected = false
}

// Draw returns the part of the field around the caret, and the caret's column. The editor's own
// view would send the terminal characters that turn the direction of the text around.
func (f *Field) Draw(width int, focused bool) (line string, caret int) {
	chars, at := []rune(f.Text()), f.editor.Position()
	before, after := text.Printable(string(chars[:at])), text.Printable(string(chars[at:]))
	// Cutting through a wide character keeps it, so it may take a second cut.
	for cut, whole := ansi.StringWidth(before)-width+1, before; before != "" && ansi.StringWidth(before) >= width; cut++ {
		before = ansi.TruncateLeft(whole, cut, "")
	}
	line = ansi.Truncate(before+after, width, "")
	rest := pen{underline: true}.write(Spaces(width - ansi.StringWidth(line)))
	return pen{underline: true, reverse: f.selected && focused}.write(line) + rest, ansi.StringWidth(before)
}
