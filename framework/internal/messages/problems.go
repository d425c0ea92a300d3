package messages

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var placeholder = regexp.MustCompile(`\{\{\s*\.(\w+)\s*\}\}`)

func placeholdersOf(m *i18n.Message) (names []string) {
	for _, found := range placeholder.FindAllStringSubmatch(m.Zero+m.One+m.Two+m.Few+m.Many+m.Other, -1) {
		names = append(names, found[1])
	}
	return names
}

// problems returns why a language's file cannot be read, or its first few placeholders that the
// English of other catalogues lacks.
func (c *Catalogue) problems(code string, originals ...*Catalogue) (problems []error) {
	const mostReported = 5
	inFile := func(cause error) error {
		return New("file.fault").With("File", filepath.Join(c.shownAs, code+extension)).Because(cause)
	}
	b := c.book(code)
	if b == nil {
		return nil
	}
	if b.fault != nil {
		return []error{inFile(b.fault)}
	}
	for _, id := range slices.Sorted(maps.Keys(b.messages)) {
		at := slices.IndexFunc(originals, func(original *Catalogue) bool { return original.book(english).has(id) })
		if at < 0 {
			continue
		}
		known := append(placeholdersOf(originals[at].book(english).messages[id]), "Count")
		for _, name := range placeholdersOf(b.messages[id]) {
			if !slices.Contains(known, name) && len(problems) < mostReported {
				problems = append(problems, inFile(New("language.placeholder").With("Message", id).With("Name", name)))
			}
		}
	}
	return problems
}
