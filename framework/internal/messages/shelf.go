package messages

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// System is the choice of the language that the system asks for.
const System = "system"

// Shelf is where the translations of one game are looked for, beside the framework's own.
type Shelf struct {
	// folder is the game's and home that of every game. They come first, so that a translator's
	// file needs no rebuild.
	folder, home, game *Catalogue
	// system holds the locales that the system asks for, the first first.
	system []string
}

// NewShelf returns that of a game's built-in resources, its folder, and the folder of all games.
// Each may be absent.
func NewShelf(system []string, builtin fs.FS, folder, home string) *Shelf {
	game := NewCatalogue(builtin)
	if files, isOnDisk := builtin.(interface{ Path(string) string }); isOnDisk {
		game.shownAs = files.Path(Folder)
	}
	return &Shelf{folder: onDisk(folder), home: onDisk(home), game: game, system: system}
}

func onDisk(folder string) *Catalogue {
	c := NewCatalogue(nil)
	if folder != "" {
		c.files, c.shownAs = os.DirFS(folder), filepath.Join(folder, Folder)
	}
	return c
}

// Codes returns those of every language on the shelf, English first.
func (s *Shelf) Codes() []string {
	var codes []string
	for _, c := range []*Catalogue{s.folder, s.home, s.game, own} {
		codes = append(codes, c.codes()...)
	}
	slices.Sort(codes)
	return slices.Insert(slices.DeleteFunc(slices.Compact(codes), func(code string) bool { return code == english }), 0, english)
}

// Choose returns the language of a code or a locale, such as "de" or "de_AT.UTF-8", or that of the
// System. With an error it returns the system's.
func (s *Shelf) Choose(choice string) (Language, error) {
	codes := s.Codes()
	for i, wanted := range slices.Concat([]string{choice}, s.system, []string{english}) {
		code, found := match(codes, wanted)
		if !found {
			continue
		}
		l := Language{code: code, shelf: s}
		if code == english {
			l.code = ""
		}
		if i > 0 && choice != "" && !strings.EqualFold(choice, System) {
			return l, New("options.one-of").With("Keys", strings.Join(append(codes, System), ", "))
		}
		return l, nil
	}
	return Language{shelf: s}, nil
}

// match finds the code of a locale's language in its script, and best of its region too.
func match(codes []string, locale string) (best string, found bool) {
	name, _, _ := strings.Cut(strings.ReplaceAll(locale, "@", "."), ".")
	wanted, err := language.Parse(name)
	if err != nil {
		return "", false
	}
	for _, code := range codes {
		tag := language.Make(code)
		if tag == wanted {
			return code, true
		}
		if writingOf(tag) == writingOf(wanted) && (!found || len(code) < len(best)) {
			best, found = code, true
		}
	}
	return best, found
}

func writingOf(tag language.Tag) string {
	base, _ := tag.Base()
	script, _ := tag.Script()
	return base.String() + "-" + script.String()
}

// sources returns the catalogues that may translate a text, in their order. A game's file may hold the
// framework's messages too, but for an id that it uses itself.
func (s *Shelf) sources(t Text) []*Catalogue {
	switch isOwn := t.catalogue == own; {
	case isOwn && s.game.book(english).has(t.id):
		return []*Catalogue{s.home, own}
	case isOwn || t.catalogue == nil && own.book(english).has(t.id):
		return []*Catalogue{s.folder, s.game, s.home, own}
	}
	return []*Catalogue{s.folder, cmp.Or(t.catalogue, s.game)}
}

// Shelf returns the one that the language is from.
func (l Language) Shelf() *Shelf {
	if l.shelf == nil {
		return NewShelf(nil, nil, "", "")
	}
	return l.shelf
}

// As returns another language from this one's shelf.
func (l Language) As(other Language) Language { return Language{code: other.code, shelf: l.Shelf()} }

// Name returns the language's own name for itself, and the English one.
func (l Language) Name() (own, inEnglish string) {
	own, inEnglish = l.Word("language.name"), l.Word("language.in-english")
	if l.code != "" && own == (Language{}).Word("language.name") {
		return l.code, l.code
	}
	return own, inEnglish
}

// Drawable returns the language if there is a font for it, and else English and why.
func (l Language) Drawable(draws func(string) bool) (Language, error) {
	if name, inEnglish := l.Name(); !draws(name) {
		return l.As(Language{}), New("language.no-font").With("Language", inEnglish)
	}
	return l, nil
}

// Problems returns what is wrong with the language's files in the folders.
func (l Language) Problems() []error {
	if l.code == "" {
		return nil
	}
	s := l.shelf
	problems := append(s.folder.problems(l.code, s.game, own), s.home.problems(l.code, own)...)
	if s.game.shownAs != "" && s.game.shownAs != s.folder.shownAs { // The game is played by its path.
		problems = append(problems, s.game.problems(l.code, s.game, own)...)
	}
	return problems
}
