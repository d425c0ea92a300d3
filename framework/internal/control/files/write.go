package files

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"example.com/gridgame/framework/internal/control/dialog"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/job"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// CanSave returns nil if there is a game to save.
func (f *Files) CanSave() error {
	if f.config.Subject().Timeline().Game().Raw() == nil {
		return session.ErrEmpty
	}
	return nil
}

// Save writes the game to the named file, or asks for one. It calls saved once that is done.
func (f *Files) Save(typed string, saved func()) {
	f.name(typed, messages.New("save.title"), "", f.suggested("game", ".txt"), func(path string) {
		game := f.config.Subject().Record().Record
		f.config.Copied()
		f.write(task.Doing(messages.New("work.saving")), func(context.Context) error { return gamefile.Save(path, game) }, func() {
			f.dialog.Tell(messages.New("save.done").With("File", text.Printable(path)))
			saved()
		})
	})
}

func (f *Files) canExport() error {
	if len(f.config.Plugin.BoardFormats) == 0 {
		return messages.New("export.none").With("Game", f.config.Plugin.Name)
	}
	return f.CanSave()
}

// export writes the board to the named file, or asks for one.
func (f *Files) export(typed string) {
	var extensions []string
	for _, format := range f.config.Plugin.BoardFormats {
		extensions = append(extensions, format.Extension)
	}
	note := f.dialog.Say(messages.New("export.note").With("Extensions", strings.Join(extensions, ", ")))
	f.name(typed, messages.New("export.title"), note, f.suggested("board", extensions[0]), f.exportTo)
}

func (f *Files) exportTo(path string) {
	subject := f.config.Subject()
	t := subject.Timeline()
	// The file shows the whole board, so writing it is aid, unless another game has been dealt since.
	exported := func() {
		if subject.Timeline() == t {
			f.dialog.Refuse(subject.Allow(mode.Export))
		}
	}
	position, spec := t.Copy(t.Played()), task.Doing(messages.New("work.saving"))
	spec.Cancelled = exported // The file may be written all the same.
	f.write(spec, func(ctx context.Context) error {
		game, err := position(ctx)
		if err != nil {
			return err
		}
		return gamefile.Export(f.config.Plugin, path, game)
	}, func() {
		exported()
		f.config.News.Changed = true
		f.dialog.Tell(messages.New("export.done").With("File", text.Printable(path)))
	})
}

// exportTable writes a table to the named file as CSV, or asks for one.
func (f *Files) exportTable(typed string, title messages.Text, kind string, rows func(context.Context) ([][]string, error)) {
	f.name(typed, title, "", text.Slug(f.config.Plugin.Name)+"-"+kind+".csv", func(path string) {
		f.write(task.Doing(messages.New("work.saving")), func(ctx context.Context) error {
			table, err := rows(ctx)
			if err != nil {
				return err
			}
			return gamefile.ExportCSV(path, table)
		}, func() { f.dialog.Tell(messages.New("export.table-done").With("File", text.Printable(path))) })
	})
}

func (f *Files) write(spec job.Spec, work func(context.Context) error, done func()) {
	task.Run(f.config.Writing, spec, func(ctx context.Context) (struct{}, error) { return struct{}{}, work(ctx) }, func(struct{}) { done() })
}

func (f *Files) suggested(kind, extension string) string {
	return fmt.Sprintf("%s-%s-%d%s", text.Slug(f.config.Plugin.Name), kind, f.config.Subject().Timeline().Setup().Number, extension)
}

// name calls write with a typed name, or else asks for one. Only the question warns of a
// file that exists.
func (f *Files) name(typed string, title messages.Text, note, suggested string, write func(path string)) {
	if typed != "" {
		write(PathOf(typed))
		return
	}
	d, warnedOf := f.dialog, ""
	d.Ask(dialog.Prompt{
		Title: strings.TrimSuffix(d.Say(title), "…"), Accept: messages.New("answer.save"),
		Field: view.Field{Label: d.Word("save.field"), Value: suggested, Help: note, File: view.ToWrite},
	}, func(typed string) error {
		switch path := PathOf(typed); {
		case path == "":
			return messages.New("file.no-name")
		case path != warnedOf && gamefile.Exists(path):
			warnedOf = path
			return messages.New("save.exists").With("File", filepath.Base(path))
		default:
			write(path)
			return nil
		}
	})
}
