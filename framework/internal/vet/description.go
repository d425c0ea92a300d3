package vet

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/move"
	"example.com/gridgame/framework/internal/text"
)

var lowerWord = regexp.MustCompile(`^\p{Ll}[\p{Ll}\d]*$`)

// claims records who has taken each of a kind of name.
type claims map[string]string

// review gathers the faults of a plugin's description.
type review struct{ faults []error }

func (r *review) require(ok bool, format string, args ...any) {
	if !ok {
		r.faults = append(r.faults, fmt.Errorf(format, args...))
	}
}

func (r *review) claim(taken claims, name, claimant string) {
	owner, clash := taken[name]
	r.require(!clash, "%s: %s is taken by %s", claimant, name, owner)
	if !clash {
		taken[name] = claimant
	}
}

// IsName reports whether a plugin may have a name.
func IsName(name string) bool {
	deal := func(context.Context, framework.Setup) (framework.Game, error) { return nil, nil }
	return framework.Plugin{Name: name, Verbs: []framework.Verb{{}}, Deal: deal}.Validate() == nil
}

// Description finds the faults that show without running the plugin.
func Description(p framework.Plugin) []error {
	typed := claims{}
	for _, builtin := range action.Reserved() {
		typed[command(builtin)] = "the framework"
	}
	var r review
	r.verbs(p.Verbs, typed)
	r.values(move.GrammarOf(p))
	for _, verb := range move.GrammarOf(p).Shaped(framework.WholeBoard) {
		delete(typed, command(verb.Name)) // A button that plays it may have its name.
	}
	r.buttons(p.Buttons, typed)
	r.commands(p.Commands)
	r.formats(p.BoardFormats)
	return r.faults
}

// command names what a player types for a label in line mode.
func command(label string) string {
	return fmt.Sprintf("the command %q", strings.ReplaceAll(text.Slug(label), "-", " "))
}

func (r *review) verbs(verbs []framework.Verb, typed claims) {
	for _, v := range verbs {
		who := fmt.Sprintf("verb %q", v.Name)
		r.require(lowerWord.MatchString(v.Name), "%s: want one word in lower case", who)
		r.claim(typed, command(v.Name), who)
		for _, key := range v.Keys {
			r.require(text.Printable(key) == key && key != " ", "%s: its key is %q: want a character that can be typed, or a name such as space", who, key)
		}
	}
}

// values checks that the player can turn typing to each verb that takes a value.
func (r *review) values(verbs move.Grammar) {
	takers := verbs.Shaped(framework.Value)
	for i, v := range takers {
		r.require(i == 0 || len(v.Keys) > 0, "verb %q: want a key that turns to it, as typing goes to another", v.Name)
		for _, key := range v.Keys {
			char, _ := input.Key(key).Char()
			_, clash := takers[0].ValueFor(char)
			r.require(!clash || len(key) > utf8.RuneLen(char), "verb %q: its key is a value of %q", v.Name, takers[0].Name)
		}
	}
}

func (r *review) buttons(buttons []framework.Button, typed claims) {
	keys := claims{"Alt-Q": "the framework"}
	for _, b := range buttons {
		who := fmt.Sprintf("button %q", b.Label)
		r.require(text.Slug(b.Label) != "", "%s: want a label with a letter or digit", who)
		r.require(b.Do != nil, "%s: want a Do function", who)
		r.claim(typed, command(b.Label), who)
		if b.Key == 0 {
			r.require(!b.Hidden, "%s: want a key, as it is hidden", who)
			continue
		}
		r.require(unicode.IsLetter(b.Key) || unicode.IsDigit(b.Key), "%s: its key is %q: want a letter or digit", who, string(b.Key))
		r.claim(keys, "Alt-"+string(unicode.ToUpper(b.Key)), who)
	}
}

func (r *review) commands(commands []framework.Command) {
	names := claims{"scores": "the framework", "help": "the framework"}
	for _, c := range commands {
		who := fmt.Sprintf("subcommand %q", c.Name)
		r.require(lowerWord.MatchString(c.Name), "%s: want one word in lower case", who)
		r.require(c.Run != nil, "%s: want a Run function", who)
		r.claim(names, c.Name, who)
	}
}

func (r *review) formats(formats []framework.BoardFormat) {
	extensions := claims{}
	for i, f := range formats {
		who := fmt.Sprintf("board format %q", f.Extension)
		r.require(len(f.Extension) > 1 && f.Extension[0] == '.', "%s: want an extension such as \".txt\"", who)
		r.require((f.Read != nil || f.ReadWith != nil) && f.Write != nil, "%s: want both Read and Write", who)
		r.require(i > 0 || !f.Binary, "%s: want text, as it is the first", who)
		r.claim(extensions, strings.ToLower(f.Extension), who)
	}
}
