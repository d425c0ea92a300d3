package messages

import (
	"embed"
	"io/fs"
	"path"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

// Folder holds a catalogue's files, one for each language, such as en.toml.
const Folder = "Languages"

const english = "en"

//go:embed Languages
var ownFiles embed.FS

// own is the framework's catalogue.
var own = NewCatalogue(ownFiles)

// Catalogue is the messages of the framework or of one game, in every language that
// it has. It reads each file once, when it is first needed.
type Catalogue struct {
	files fs.FS
	mutex sync.Mutex
	books map[string]*book
}

// NewCatalogue returns the catalogue in a resource folder, which may be nil.
func NewCatalogue(files fs.FS) *Catalogue { return &Catalogue{files: files, books: map[string]*book{}} }

// Text returns the message with an id.
func (c *Catalogue) Text(id string) Text { return Text{catalogue: c, id: id} }

// book returns the messages of one language, or nil. The catalogue may be nil.
func (c *Catalogue) book(code string) *book {
	if c == nil || c.files == nil {
		return nil
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	b, read := c.books[code]
	if !read {
		if file, err := fs.ReadFile(c.files, path.Join(Folder, code+".toml")); err == nil {
			b, _ = parseBook(code, file) // Tests hold the built-in files to be sound.
		}
		c.books[code] = b
	}
	return b
}

// book is the messages of one file.
type book struct {
	localizer *i18n.Localizer
	messages  map[string]*i18n.Message
}

func parseBook(code string, file []byte) (*book, error) {
	bundle := i18n.NewBundle(language.Make(code))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	parsed, err := bundle.ParseMessageFileBytes(file, code+".toml")
	if err != nil {
		return nil, err
	}
	b := &book{localizer: i18n.NewLocalizer(bundle, code), messages: map[string]*i18n.Message{}}
	for _, m := range parsed.Messages {
		b.messages[m.ID] = m
	}
	return b, nil
}

// say returns false if the book, which may be nil, lacks the message, or if that has
// a placeholder which the text does not fill.
func (b *book) say(t Text, values map[string]string) (string, bool) {
	if b == nil || b.messages[t.id] == nil {
		return "", false
	}
	config := &i18n.LocalizeConfig{MessageID: t.id, TemplateData: values, TemplateParser: &template.TextParser{Option: "missingkey=error"}}
	if t.counted {
		config.PluralCount = t.count
	}
	// A message that lacks a plural form comes back in its "other" form, with an error.
	said, _ := b.localizer.Localize(config)
	return said, said != ""
}
