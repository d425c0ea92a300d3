package view

import (
	"context"
	"io/fs"
	"slices"

	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/scene"
)

// Sheet is a question or a page. It lies over the board, whose clock stands meanwhile.
type Sheet struct {
	Title string
	// Page is true for a sheet that needs room of its own.
	Page bool
	// Docked is true for a small sheet that sits at the lower edge, and leaves the board in view and
	// the buttons and menus in use.
	Docked bool
	Blocks []Block
	// Leaves follow the blocks. Where there is no room for all, one shows at a time.
	Leaves []Leaf
	Fields []Field
	// Problem says why the last answer failed.
	Problem string
	Answers []Answer
	// Dismissible lets Escape close the sheet with none of its answers.
	Dismissible bool
	// Typed says how to answer with a typed line, where one can.
	Typed string
}

// Leaf is one of several like parts of a page.
type Leaf struct {
	Title  string
	Blocks []Block
}

// Block is a part of a sheet. Each has one of its fields set, apart from Heading and Quiet.
type Block struct {
	Heading string
	// Text is paragraphs, and Quiet makes small print of them.
	Text  string
	Quiet bool
	// Figures are a few values to take in at a glance, and Terms a list to look things up in.
	Figures, Terms []scene.Figure
	// Explained are values that each come with their Help.
	Explained []scene.Figure
	Table     *Table
	Series    *Series
}

// Table is rows under headings. It may be long, so a row is made only when asked for.
type Table struct {
	Columns []Column
	Len     int
	Row     func(int) Row
	// Picked is the row that stands out, or -1.
	Picked int
	// Opens says what picking a row does, or is empty if nothing.
	Opens string
	// Sorting is nil unless the player can choose the order.
	Sorting *Sorting
	// Cards, if set, show the same rows to a front end that has pictures.
	Cards []Card
}

// Card is a row of a table, with a picture.
type Card struct {
	// About is a sentence on it, and Badge a word to set on the picture.
	Title, About, Badge string
	// Second labels another way to pick it, or is empty. Ticked gives that a tick.
	Second string
	Ticked bool
	// Preview returns the picture. It may be slow, and any goroutine may call it.
	Preview func(context.Context) Preview
}

// Sorting is the column that orders a table, from its best unless Reverse.
type Sorting struct {
	Column  int
	Reverse bool
}

// Heading returns a column's title, with a sign if that orders the table.
func (t *Table) Heading(column int) string {
	switch s := t.Sorting; {
	case s == nil || s.Column != column || *s == Sorting{}:
		return t.Columns[column].Title
	case s.Reverse:
		return t.Columns[column].Title + "↑"
	}
	return t.Columns[column].Title + "↓"
}

// SortKey returns the column that a key asks to order the table by, or -1.
func (t *Table) SortKey(key input.Key) int {
	by, sorts := map[input.Key]int{"left": -1, "right": 1, "r": 0}[key]
	if t.Sorting == nil || !sorts {
		return -1
	}
	return (t.Sorting.Column + by + len(t.Columns)) % len(t.Columns)
}

// Preview is a board of some game, and where that game's pictures are.
type Preview struct {
	Scene     scene.Scene
	Folder    string
	Resources fs.FS
}

// Column is a column of a table.
type Column struct {
	Title string
	// Width is the characters that it needs, or 0 for all that the others leave.
	Width int
	Right bool
}

// Row is a table's row of cells, or else the title of the rows below it.
type Row struct {
	Title string
	Cells []string
}

// Next returns the row with cells that is nearest to so many rows on from another, which
// may be -1.
func (t *Table) Next(from, by int) int {
	to := min(max(from+by, 0), t.Len-1)
	// A title always has a row below it, and but for the first, one above.
	switch {
	case to < 0 || t.Row(to).Title == "":
		return to
	case by < 0 && to > 0:
		return to - 1
	}
	return to + 1
}

// Series is values to plot, oldest first.
type Series struct {
	Caption string
	Values  []float64
	Format  func(float64) string
}

// Field is something to fill in: a line of text, one of some choices, or either.
type Field struct {
	// Name is what a typed command calls the field, where one can.
	Name               string
	Label, Help, Value string
	// Group names the fields that show together, where there is no room for all.
	Group string
	// Free is true if any text may be typed.
	Free    bool
	Choices []Choice
	File    FileUse
	// Applies, if set, reports whether the field makes a difference beside the values of all.
	Applies func(values []string) bool
}

// Choice is a value that a field offers.
type Choice struct{ Label, Value string }

// FileUse says what the file that a field names is for. The zero FileUse is no file.
type FileUse uint8

// The uses.
const (
	ToRead FileUse = iota + 1
	ToWrite
)

// Answer is a way to close a sheet.
type Answer struct {
	Label string
	Keys  []input.Key
	// Words are the typed lines that give it.
	Words []string
}

// AnswerTo returns the answer that a key gives, or -1.
func (s *Sheet) AnswerTo(key input.Key) int {
	return slices.IndexFunc(s.Answers, func(a Answer) bool { return slices.Contains(a.Keys, key.Folded()) })
}

// PassesOn reports whether a key is for the controller, and not for the sheet or its fields.
func (s *Sheet) PassesOn(key input.Key) bool {
	return s.AnswerTo(key) < 0 && (key.Chord() || key == input.Escape && s.Dismissible)
}

// Groups returns those of the fields, in their order.
func (s *Sheet) Groups() (groups []string) {
	for _, field := range s.Fields {
		groups = append(groups, field.Group)
	}
	return slices.Compact(groups)
}

// Table returns the sheet's table, or nil.
func (s *Sheet) Table() *Table {
	for _, block := range s.Blocks {
		if block.Table != nil {
			return block.Table
		}
	}
	return nil
}
