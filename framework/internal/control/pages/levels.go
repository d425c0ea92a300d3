package pages

import (
	"path/filepath"
	"strconv"

	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Levels are those of a game, or of a pack.
type Levels struct {
	// Names has one for each level. Any of them may be empty.
	Names []string
	// File is the path of the pack, or empty for the game's own levels.
	File string
	// Won is by number, and Current is the number of the level in progress, or 0.
	Won     map[int]bool
	Current int
}

// Name returns that of the level with a number, or "" if it has none. Only a game's own are translated.
func (levels Levels) Name(l messages.Language, number int) string {
	switch {
	case number < 1 || number > len(levels.Names) || levels.Names[number-1] == "":
		return ""
	case levels.File != "":
		return text.Printable(text.Short(levels.Names[number-1]))
	}
	return l.Say(messages.Label("level", levels.Names[number-1]))
}

// Title returns the number of a level, with its name if it has one.
func (levels Levels) Title(l messages.Language, number int) messages.Text {
	title := messages.New("levels.unnamed").Int("Number", number)
	if name := levels.Name(l, number); name != "" {
		return messages.New("title.variant").Part("Title", title).With("Variant", name)
	}
	return title
}

// Named adds the name of a level to a title, if it has one.
func (levels Levels) Named(l messages.Language, title string, number int) string {
	if name := levels.Name(l, number); name != "" {
		return l.Say(messages.New("title.named").With("Title", title).With("Level", name))
	}
	return title
}

// Page has a row for each level, with a tick for those that are won.
func (levels Levels) Page(l messages.Language, title string) view.Sheet {
	won := 0
	for number := range len(levels.Names) {
		if levels.Won[number+1] {
			won++
		}
	}
	summary := l.Say(messages.New("levels.won").Int("Won", won).Int("All", len(levels.Names)))
	if levels.File != "" {
		summary = text.Printable(filepath.Base(levels.File)) + " · " + summary
	}
	table := &view.Table{
		Columns: []view.Column{{Title: "#", Width: len(strconv.Itoa(len(levels.Names))) + 1, Right: true}, {Width: 2}, {Title: l.Word("levels.level")}},
		Len:     len(levels.Names), Picked: levels.Current - 1, Opens: l.Word("games.play"),
		Row: func(i int) view.Row { return levels.row(l, i+1) },
	}
	return view.Sheet{Title: title, Page: true, Typed: l.Word("levels.typed"), Blocks: []view.Block{{Table: table}, {Text: summary, Quiet: true}}}
}

func (levels Levels) row(l messages.Language, number int) view.Row {
	tick, name := "", levels.Name(l, number)
	if levels.Won[number] {
		tick = "✓"
	}
	if name == "" {
		name = l.Say(messages.New("levels.unnamed").Int("Number", number))
	}
	return view.Row{Cells: []string{strconv.Itoa(number), tick, name}}
}
