package messages

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"example.com/gridgame/framework/internal/text"
)

// Folder holds a catalogue's files, one for each language, such as en.toml.
const Folder = "Languages"

const english, extension = "en", ".toml"

//go:embed Languages
var ownFiles embed.FS

// own is the framework's catalogue.
var own = NewCatalogue(ownFiles)

// Catalogue is the messages of the framework or of one game, in every language that
// it has. It reads each file once, when it is first needed.
type Catalogue struct {
	files fs.FS
	// shownAs is the path of its Folder, for one on the disk.
	shownAs string
	mutex   sync.Mutex
	books   map[string]*book
}

// NewCatalogue returns the catalogue in a resource folder, which may be nil.
func NewCatalogue(files fs.FS) *Catalogue { return &Catalogue{files: files, books: map[string]*book{}} }

// Text returns the message with an id.
func (c *Catalogue) Text(id string) Text { return Text{catalogue: c, id: id} }

// Reword returns the message with an id, filled with the values of another text.
func (c *Catalogue) Reword(t Text, id string) Text {
	t.catalogue, t.id = c, id
	return t
}

// Has reports whether the English has a message.
func (c *Catalogue) Has(id string) bool { return c.book(english).has(id) }

// book returns the messages of one language, or nil. The catalogue may be nil.
func (c *Catalogue) book(code string) *book {
	if c == nil || c.files == nil {
		return nil
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	b, read := c.books[code]
	if !read {
		b = c.read(code)
		c.books[code] = b
	}
	return b
}

func (c *Catalogue) read(code string) *book {
	const largest = 4 << 20
	name := path.Join(Folder, code+extension)
	info, err := fs.Stat(c.files, name)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	if info.Size() > largest {
		return &book{fault: New("file.too-large").Int("Most", largest>>20)}
	}
	file, err := fs.ReadFile(c.files, name)
	if err != nil {
		return &book{fault: err}
	}
	decoded, err := text.Decode(file)
	if err != nil {
		return &book{fault: err}
	}
	b, err := parseBook(code, []byte(decoded))
	if err != nil {
		return &book{fault: err}
	}
	return b
}

// codes returns those of the languages that have a file.
func (c *Catalogue) codes() (codes []string) {
	if c.files == nil {
		return nil
	}
	entries, _ := fs.ReadDir(c.files, Folder)
	for _, entry := range entries {
		code, named := strings.CutSuffix(entry.Name(), extension)
		if _, err := language.Parse(code); named && err == nil {
			codes = append(codes, code)
		}
	}
	return codes
}

// book is the messages of one file.
type book struct {
	localizer *i18n.Localizer
	messages  map[string]*i18n.Message
	// usual holds the id of each text in the section of that name.
	usual map[string]string
	// fault says why the file cannot be read, if it cannot.
	fault error
}

// has reports whether the book, which may be nil, has a message.
func (b *book) has(id string) bool { return b != nil && b.messages[id] != nil }

func parseBook(code string, file []byte) (*book, error) {
	bundle := i18n.NewBundle(language.Make(code))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	parsed, err := bundle.ParseMessageFileBytes(file, code+extension)
	if err != nil {
		return nil, err
	}
	b := &book{localizer: i18n.NewLocalizer(bundle, code), messages: map[string]*i18n.Message{}, usual: map[string]string{}}
	for _, m := range parsed.Messages {
		b.messages[m.ID] = m
		if strings.HasPrefix(m.ID, "usual.") {
			b.usual[m.Other] = m.ID
		}
	}
	return b, nil
}

// say returns false if the book, which may be nil, lacks the message, or if that has
// a placeholder which the text does not fill.
func (b *book) say(t Text, values map[string]string) (string, bool) {
	if !b.has(t.id) {
		return "", false
	}
	if m := b.messages[t.id]; !t.counted && !strings.Contains(m.Other, "{{") {
		return m.Other, m.Other != "" // The menus are worded at every turn of the pointer.
	}
	config := &i18n.LocalizeConfig{MessageID: t.id, TemplateData: values, TemplateParser: &template.TextParser{Option: "missingkey=error"}}
	if t.counted {
		config.PluralCount = t.count
	}
	// A message that lacks a plural form comes back in its "other" form, with an error.
	said, _ := b.localizer.Localize(config)
	return said, said != ""
}
