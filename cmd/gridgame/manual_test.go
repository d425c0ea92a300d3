package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// helpTerms returns every game, command and flag on a help page and those under it.
func helpTerms(t *testing.T, dir string, path ...string) (terms []string) {
	page, err := command(t, "gridgame", slices.Concat(path, []string{"--help", "--dir", dir})...).Output()
	if err != nil {
		t.Fatal(path, err)
	}
	sections := regexp.MustCompile(`(?m)^(?:Games|Commands|Flags|Options):\n(?:  .*\n)+`).FindAllString(string(page), -1)
	for _, match := range regexp.MustCompile(`(?m)^  (\S+)`).FindAllStringSubmatch(strings.Join(sections, ""), -1) {
		terms = append(terms, match[1])
		if !strings.HasPrefix(match[1], "-") {
			terms = append(terms, helpTerms(t, dir, append(path, match[1])...)...)
		}
	}
	return terms
}

func TestTheManualsNameEveryFlagAndCommand(t *testing.T) {
	terms := slices.Compact(slices.Sorted(slices.Values(helpTerms(t, t.TempDir()))))
	if !slices.Contains(terms, "--count") {
		t.Fatalf("the help pages of the subcommands were not read: %v", terms)
	}
	for _, name := range []string{"gridgame.6", "../../docs/command-line.md"} {
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		words := regexp.MustCompile(`[\w-]+`).FindAllString(strings.ReplaceAll(string(file), `\-`, "-"), -1)
		for _, term := range terms {
			if !slices.Contains(words, term) {
				t.Errorf("%s does not name %s", name, term)
			}
		}
	}
}
