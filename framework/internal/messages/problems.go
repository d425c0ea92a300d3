package messages

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var placeholder = regexp.MustCompile(`\{\{\s*\.(\w+)\s*\}\}`)

func placeholdersOf(m *i18n.Message) (names []string) {
	for _, found := range placeholder.FindAllStringSubmatch(m.Zero+m.One+m.Two+m.Few+m.Many+m.Other, -1) {
		names = append(names, found[1])
	}
	return names
}

// CheckRewording returns an error unless each English message in a section rewords one in a section
// of the framework's. It must have that one's name, with or without a hyphen and more after it, and may
// use that one's placeholders and some others.
func (c *Catalogue) CheckRewording(section, original string, others ...string) error {
	b := c.book(english)
	if b == nil {
		return nil
	}
	file := path.Join(Folder, english+extension)
	for _, id := range slices.Sorted(maps.Keys(b.messages)) {
		if strings.HasPrefix(id, original+".") {
			return fmt.Errorf("%s has the section [%s]: want its sentences under [%s]", file, original, section)
		}
		name, isInSection := strings.CutPrefix(id, section+".")
		if !isInSection {
			continue
		}
		known, found := append([]string{"Count"}, others...), false
		for parts := strings.Split(name, "-"); len(parts) > 0; parts = parts[:len(parts)-1] {
			if m := own.book(english).messages[original+"."+strings.Join(parts, "-")]; m != nil {
				known, found = append(known, placeholdersOf(m)...), true
			}
		}
		if !found {
			return fmt.Errorf("%s: %s rewords no sentence: want a name from [%s] in the framework's texts", file, id, original)
		}
		for _, used := range placeholdersOf(b.messages[id]) {
			if !slices.Contains(known, used) {
				slices.Sort(known)
				return fmt.Errorf("%s: %s has the placeholder %s: want one of %s", file, id, used, strings.Join(slices.Compact(known), ", "))
			}
		}
	}
	return nil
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
