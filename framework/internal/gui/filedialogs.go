package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	fynedialog "fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"example.com/gridgame/framework/internal/text"
)

// picker is Fyne's file dialog, closed by Escape like the others.
type picker struct{ *fynedialog.FileDialog }

func (p picker) typedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		p.Dismiss()
	}
}

func (picker) typedRune(rune) {}

func (f *frame) showPicker(d *fynedialog.FileDialog) {
	if place, err := storage.ListerForURI(storage.NewFileURI(f.lastFolder())); err == nil {
		d.SetLocation(place)
	}
	p := picker{d}
	d.SetOnClosed(func() {
		if f.dialog == dialog(p) {
			f.dialogClosed()
		}
	})
	f.showDialog(p)
	d.SetView(fynedialog.ListView)
	d.Show()
	d.Resize(f.window.Canvas().Size().SubtractWidthHeight(margin, margin).Min(fyne.NewSize(760, 560)))
}

// lastFolder returns where the file dialogs begin.
func (f *frame) lastFolder() string {
	if f.folder == "" {
		f.folder, _ = os.UserHomeDir()
	}
	return f.folder
}

// pathOf returns the file that a typed name means.
func (f *frame) pathOf(typed string) string {
	path := text.Unquote(typed)
	if !filepath.IsAbs(path) {
		path = filepath.Join(f.lastFolder(), path)
	}
	return path
}

// fileBody is a field for a file's name, over its folder and a button to browse.
func (f *frame) fileBody(name *entry, browse *button) *fyne.Container {
	return container.NewVBox(inset(name, 6, 2),
		container.NewBorder(nil, nil, nil, inset(container.NewCenter(browse), 6, 0), paragraph("In "+text.Printable(f.lastFolder()))))
}

// showOpen takes a typed name, because Fyne's dialog cannot be used without a mouse.
func (f *frame) showOpen(typed string) {
	name := newEntry(typed)
	browse := func() { f.browseToOpen(func() { f.showOpen(name.Text) }) }
	name.SetPlaceHolder("A saved game or a board")
	f.showSheet(sheet{
		title: "Open", body: f.fileBody(name, newButton("Browse…", nil, browse)), width: 480, focus: name,
		declineLabel: "Cancel", acceptLabel: "Open", accept: func() error {
			if strings.TrimSpace(name.Text) == "" {
				browse()
				return nil
			}
			f.refusal = nil
			f.session.Open(f.pathOf(name.Text))
			f.trouble = ""
			return f.refusal
		},
	})
}

func (f *frame) browseToOpen(cancelled func()) {
	f.showPicker(fynedialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		switch {
		case err != nil:
			f.Refuse(err)
		case file == nil:
			f.post(cancelled)
		default:
			_ = file.Close()
			path := filepath.FromSlash(file.URI().Path())
			f.folder = filepath.Dir(path)
			f.session.Open(path)
		}
	}, f.window))
}

func (f *frame) showSaveGame() {
	f.showSave("Save Game", f.suggestedName("game", ".txt"), "", f.session.SaveGame)
}

func (f *frame) showExport() {
	var extensions []string
	for _, format := range f.session.Plugin().BoardFormats {
		extensions = append(extensions, format.Extension)
	}
	note := "End the name with " + strings.Join(extensions, " or ") + " to choose the format. Exporting marks a game in progress as aided."
	f.showSave("Export Board", f.suggestedName("board", extensions[0]), note, f.session.Export)
}

func (f *frame) suggestedName(kind, extension string) string {
	return fmt.Sprintf("%s-%s-%d%s", text.Slug(f.session.Plugin().Name), kind, f.session.Setup().Number, extension)
}

// showSave asks where to write a file. Fyne's own dialog would empty an existing
// file before anything is written, which a failed save could not take back.
func (f *frame) showSave(title, suggested, note string, write func(path string) error) {
	name := newEntry(suggested)
	browse := newButton("Change…", nil, func() {
		f.showPicker(fynedialog.NewFolderOpen(func(folder fyne.ListableURI, _ error) {
			if folder != nil {
				f.folder = filepath.FromSlash(folder.Path())
			}
			f.post(func() { f.showSave(title, name.Text, note, write) })
		}, f.window))
	})
	body := f.fileBody(name, browse)
	if note != "" {
		body.Add(paragraph(note))
	}
	warnedOf := ""
	f.showSheet(sheet{title: title, body: body, width: 480, focus: name, declineLabel: "Cancel", acceptLabel: "Save", accept: func() error {
		path := f.pathOf(name.Text)
		if info, err := os.Stat(path); err == nil && !info.IsDir() && path != warnedOf {
			warnedOf = path
			return fmt.Errorf("%s exists: save again to replace it, or type another name", filepath.Base(path))
		}
		if err := write(path); err != nil {
			return err
		}
		f.remark = "Saved to " + text.Printable(path)
		f.tick()
		return nil
	}})
}
