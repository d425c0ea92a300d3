package control

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/keep/recorder"
	"example.com/gridgame/framework/internal/keep/resources"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/session"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// files opens and writes the files that the player names.
type files struct {
	plugin           framework.Plugin
	game             *session.Session
	recorder         *recorder.Recorder
	dealer           *dealer
	scorer           *scorer
	stage            stage
	talk             *talk
	reading, writing *errand
}

// PathOf returns the file that a typed name means.
func PathOf(typed string) string { return resources.FromHome(text.Unquote(typed)) }

// open opens the named file, or asks for one.
func (f *files) open(typed string) {
	if typed != "" {
		f.load(PathOf(typed))
		return
	}
	t := f.talk
	field := view.Field{Label: t.language.Word("open.field"), File: view.ToRead}
	t.ask(t.language.Word("open.title"), nil, field, messages.New("answer.open"), func(typed string) error {
		if PathOf(typed) == "" {
			return messages.New("file.no-name")
		}
		f.load(PathOf(typed))
		return nil
	})
}

// load replaces the game with a saved game or a board, or plays a recording over it.
func (f *files) load(path string) {
	values := maps.Clone(f.dealer.options)
	run(f.reading, doing(messages.New("work.opening")), func(context.Context) (gamefile.File, error) {
		return gamefile.Read(f.plugin, path, values)
	}, func(file gamefile.File) {
		switch {
		case file.Foreign == nil:
			f.dealer.leave(true, func() { f.dealer.restore(file.Record, path) })
		case f.game.Empty():
			f.dealer.first(func() { f.stage.reviewer.watch(file) })
		default:
			f.stage.reviewer.watch(file)
		}
	})
}

func (f *files) canResume() error {
	if _, offered := f.recorder.Left.Game(); !offered {
		return messages.New("left.none")
	}
	return nil
}

func (f *files) resume() {
	left, _ := f.recorder.Left.Game()
	f.dealer.restore(left, f.talk.language.Word("left.origin"))
}

// discard asks first about a score that waits.
func (f *files) discard() {
	discard := func() { f.recorder.Left.Discard(); f.talk.news.Changed = true }
	if !f.recorder.LeftEnded() {
		discard()
		return
	}
	f.talk.askAboutScore(just(f.resume), just(discard), nil)
}

func (f *files) canSave() error {
	if f.game.Empty() {
		return session.ErrEmpty
	}
	return nil
}

// subject returns the game of the open replay, or else the one in progress.
func (f *files) subject() gamefile.File {
	if r := f.stage.reviewer; r.replay != nil {
		return r.source
	}
	return gamefile.File{Record: f.recorder.Record()}
}

// save writes the game or the replay in view to the named file, or asks for one, and then calls then.
func (f *files) save(typed string, then func()) {
	f.stage.trainer.close()
	f.name(typed, messages.New("save.title"), "", f.suggested("game", ".txt"), func(path string) {
		game := f.subject().Record
		f.recorder.Copied()
		run(f.writing, doing(messages.New("work.saving")), func(context.Context) (string, error) {
			return path, gamefile.Save(path, game)
		}, func(path string) {
			f.talk.tell(messages.New("save.done").With("File", text.Printable(path)))
			then()
		})
	})
}

func (f *files) canExport() error {
	if len(f.plugin.BoardFormats) == 0 {
		return messages.New("export.none").With("Game", f.plugin.Name)
	}
	return f.canSave()
}

// export writes the board to the named file, or asks for one. That shows the whole board,
// so it is aid.
func (f *files) export(typed string) {
	f.stage.trainer.close()
	var extensions []string
	for _, format := range f.plugin.BoardFormats {
		extensions = append(extensions, format.Extension)
	}
	note := f.talk.say(messages.New("export.note").With("Extensions", strings.Join(extensions, ", ")))
	f.name(typed, messages.New("export.title"), note, f.suggested("board", extensions[0]), func(path string) {
		t, _ := f.stage.inView()
		position, spec := t.Copy(t.Played()), doing(messages.New("work.saving"))
		aid := func() {
			if f.game.Timeline() == t {
				f.game.Aid()
				f.game.Expose()
			}
		}
		spec.Cancelled = aid // The file may be written all the same.
		run(f.writing, spec, func(ctx context.Context) (string, error) {
			game, err := position(ctx)
			if err == nil {
				err = gamefile.Export(f.plugin, path, game)
			}
			return path, err
		}, func(path string) {
			aid()
			f.talk.news.Changed = true
			f.talk.tell(messages.New("export.done").With("File", text.Printable(path)))
		})
	})
}

func (f *files) suggested(kind, extension string) string {
	t, _ := f.stage.inView()
	return fmt.Sprintf("%s-%s-%d%s", text.Slug(f.plugin.Name), kind, t.Setup().Number, extension)
}

// name calls write with a typed name, or else asks for one. Only a question warns of a
// file that exists.
func (f *files) name(typed string, title messages.Text, note, suggested string, write func(path string)) {
	if typed != "" {
		write(PathOf(typed))
		return
	}
	warnedOf := ""
	field := view.Field{Label: f.talk.language.Word("save.field"), Value: suggested, Help: note, File: view.ToWrite}
	f.talk.ask(strings.TrimSuffix(f.talk.say(title), "…"), nil, field, messages.New("answer.save"), func(typed string) error {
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
