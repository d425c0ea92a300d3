package widget

import (
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework/internal/text"
)

// maxField is the most characters in a field: more than any name or path.
const maxField = 4096

// Field is a line of text that the player edits.
type Field struct {
	chars []rune
	caret int
	// selected is true while typing would replace the whole text.
	selected bool
}

// NewField returns a field with some text, which typing replaces if it is selected.
func NewField(content string, selected bool) *Field {
	chars := []rune(content)
	return &Field{chars: chars, caret: len(chars), selected: selected && content != ""}
}

// Text returns what the field holds.
func (f *Field) Text() string { return string(f.chars) }

// Insert adds typed or pasted text. A line break inside it becomes a space, so a
// paste never answers for the player.
func (f *Field) Insert(s string) {
	if f.selected {
		f.remove(0, len(f.chars))
	}
	lines := strings.FieldsFunc(s, func(r rune) bool { return r == '\n' || r == '\r' })
	chars := []rune(strings.Join(lines, " "))
	chars = chars[:min(len(chars), max(maxField-len(f.chars), 0))]
	f.chars = slices.Insert(f.chars, f.caret, chars...)
	f.caret += len(chars)
}

// Edits reports whether a named key does something in a field.
func Edits(key string) bool { return new(Field).edit(key) != nil }

// Edit does what a named key does in a field, if anything.
func (f *Field) Edit(key string) {
	if do := f.edit(key); do != nil {
		do()
	}
}

func (f *Field) edit(key string) func() {
	switch key {
	case "left", "ctrl+b":
		return func() { f.move(f.caret - 1) }
	case "right", "ctrl+f":
		return func() { f.move(f.caret + 1) }
	case "home", "ctrl+a":
		return func() { f.move(0) }
	case "end", "ctrl+e":
		return func() { f.move(len(f.chars)) }
	case "backspace", "ctrl+h":
		return func() { f.remove(f.caret-1, f.caret) }
	case "delete", "ctrl+d":
		return func() { f.remove(f.caret, f.caret+1) }
	case "ctrl+u":
		return func() { f.remove(0, f.caret) }
	case "ctrl+w":
		return func() { f.remove(f.wordStart(), f.caret) }
	}
	return nil
}

func (f *Field) move(to int) { f.caret, f.selected = min(max(to, 0), len(f.chars)), false }

// remove deletes the selection if there is one, and else a range of characters.
func (f *Field) remove(from, to int) {
	if f.selected {
		from, to = 0, len(f.chars)
	}
	from, to = max(from, 0), min(to, len(f.chars))
	f.chars = slices.Delete(f.chars, from, to)
	f.move(from)
}

func (f *Field) wordStart() int {
	at := f.caret
	for at > 0 && unicode.IsSpace(f.chars[at-1]) {
		at--
	}
	for at > 0 && !unicode.IsSpace(f.chars[at-1]) {
		at--
	}
	return at
}

// Draw returns the part of the field around the caret, and the caret's column.
func (f *Field) Draw(width int, focused bool) (line string, caret int) {
	before, after := text.Printable(string(f.chars[:f.caret])), text.Printable(string(f.chars[f.caret:]))
	// Cutting through a wide character keeps it, so it may take a second cut.
	for cut, whole := ansi.StringWidth(before)-width+1, before; before != "" && ansi.StringWidth(before) >= width; cut++ {
		before = ansi.TruncateLeft(whole, cut, "")
	}
	line = ansi.Truncate(before+after, width, "")
	rest := pen{underline: true}.write(Spaces(width - ansi.StringWidth(line)))
	return pen{underline: true, reverse: f.selected && focused}.write(line) + rest, ansi.StringWidth(before)
}
