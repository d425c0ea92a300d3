package consoleui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

// form shows a sheet on the full screen. A page takes the board's place, and a question stands
// under the board.
type form struct {
	*view.Sheet
	answer func(answer int, values []string)
	// pick and sort are nil for the command line.
	pick, sort func(int)

	// page is nil for a question.
	page *widget.Page
	// row is the row of the table that the arrow keys have reached, or -1.
	row int
	// fields hold what is typed into the sheet's fields. The one at focus takes the keys.
	fields []*widget.Field
	focus  int
}

func newForm(sheet *view.Sheet, answer func(int, []string), pick, sort func(int)) *form {
	f := &form{Sheet: sheet, answer: answer, pick: pick, sort: sort, row: -1}
	for _, field := range sheet.Fields {
		// After a failure the text is there to be corrected, not replaced.
		f.fields = append(f.fields, widget.NewField(field.Value, sheet.Problem == ""))
	}
	if sheet.Page && len(sheet.Fields) == 0 {
		f.page = widget.NewPage(sheetLines(sheet))
		if table := sheet.Table(); table != nil {
			f.page.Select(table.Picked)
		}
	}
	return f
}

func (f *form) values() []string {
	values := make([]string, len(f.fields))
	for i, field := range f.fields {
		values[i] = field.Text()
	}
	return values
}

func (f *form) give(answer int) { f.answer(answer, f.values()) }

func (f *form) footer(l messages.Language) (items []barItem) {
	if f.row >= 0 {
		items = append(items, barItem{input.Enter, f.Table().Opens, func() { f.pick(f.row) }})
	}
	if table := f.Table(); table != nil && table.Sorting != nil {
		items = append(items, barItem{"right", l.Word("scores.sort"), func() { f.sort(table.SortKey("right")) }})
	}
	for i, answer := range f.Answers {
		items = append(items, barItem{answer.Keys[0], answer.Label, func() { f.give(i) }})
	}
	return items
}

// takes reports whether a key is the form's, and not a command.
func (f *form) takes(pressed tea.KeyPressMsg) bool {
	key := keyOf(pressed)
	return !f.PassesOn(key) || len(f.fields) > 0 && f.fields[f.focus].Edits(pressed)
}

// key does what a key means in the form.
func (f *form) key(pressed tea.KeyPressMsg) {
	key := keyOf(pressed)
	by := map[input.Key]int{"up": -1, "down": 1, "tab": 1}[key]
	switch answer, table := f.AnswerTo(key), f.Table(); {
	case key == input.Enter && f.row >= 0:
		f.pick(f.row)
	case answer >= 0:
		f.give(answer)
	case table != nil && table.SortKey(key) >= 0:
		f.sort(table.SortKey(key))
	case by != 0 && table != nil && table.Opens != "":
		f.row = table.Next(max(f.row, f.page.Selected()), by)
		f.page.Select(f.row)
	case f.page != nil:
		f.page.Key(string(key))
	case len(f.fields) == 0:
	case by != 0:
		f.focus = (f.focus + by + len(f.fields)) % len(f.fields)
	case len(f.Fields[f.focus].Choices) > 0 && (key == "left" || key == "right"):
		f.turnChoice(map[input.Key]int{"left": -1, "right": 1}[key])
	case pressed.Text != "":
		f.insert(pressed.Text)
	case f.Fields[f.focus].Free:
		f.fields[f.focus].Edit(pressed)
	}
}

func (f *form) insert(typed string) {
	if len(f.fields) > 0 && f.Fields[f.focus].Free {
		f.fields[f.focus].Insert(typed)
	}
}

// chosen returns the choice that a field holds, or -1.
func (f *form) chosen(field int) int {
	return slices.IndexFunc(f.Fields[field].Choices, func(c view.Choice) bool { return c.Value == f.fields[field].Text() })
}

func (f *form) turnChoice(by int) {
	choices := f.Fields[f.focus].Choices
	f.fields[f.focus] = widget.NewField(choices[(max(f.chosen(f.focus), 0)+by+len(choices))%len(choices)].Value, true)
}

// draw returns a question's lines and the place of the caret in them. If there is no caret,
// caretY is -1.
func (f *form) draw(theme widget.Theme, width int) (lines []string, caretX, caretY int) {
	say := func(tone widget.Tone, text string) {
		if text != "" {
			lines = append(lines, centred(theme, wrapped(widget.Lines(tone, text), width), width)...)
		}
	}
	say(widget.Heading, f.Title)
	lines = append(lines, centred(theme, wrapped(sheetLines(f.Sheet), width), width)...)
	say(widget.Trouble, f.Problem)
	if len(f.fields) > 0 {
		say(widget.Quiet, cmp.Or(f.Fields[f.focus].Help, choicesText(f.Fields[f.focus])))
	}
	const longest = 56
	whole, margin := min(width, longest), 0
	for _, field := range f.Fields {
		margin = min(max(margin, ansi.StringWidth(field.Label)+2), whole/2)
	}
	caretY = -1
	if groups := f.Groups(); len(groups) > 1 {
		at := slices.Index(groups, f.Fields[f.focus].Group)
		groups[at] = theme.Say(widget.Picked, " "+groups[at]+" ")
		lines = append(lines, widget.Centre(strings.Join(groups, "  "), width))
	}
	for i, field := range f.Fields {
		if field.Group != f.Fields[f.focus].Group {
			continue
		}
		label := widget.Spaces((width-whole)/2) + theme.Say(widget.Strong, widget.Fit(field.Label+": ", margin))
		value, caret := f.fields[i].Draw(whole-margin, i == f.focus)
		if at := f.chosen(i); at >= 0 {
			value, caret = "◂ "+field.Choices[at].Label+" ▸", 2
		}
		if field.Applies != nil && !field.Applies(f.values()) {
			label, value = theme.Say(widget.Quiet, ansi.Strip(label)), theme.Say(widget.Quiet, "("+strings.Trim(ansi.Strip(value), "◂▸ ")+")")
		}
		if i == f.focus {
			caretX, caretY = ansi.StringWidth(label)+caret, len(lines)
		}
		lines = append(lines, label+value)
	}
	return lines, caretX, caretY
}
