package control

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/testgame"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
)

// everything is a front end that has every action.
const everything = action.Screen | action.Pixels | action.Menus | action.Typing

// allActions returns the program's own, for a game with a course and two clicks.
func allActions(t *testing.T) []*action.Action {
	p := launch(t, with{features: everything, change: func(p *framework.Plugin) {
		withCourse(p)
		withThreeClicks(p)
		p.Buttons = nil
	}})
	return p.table.All()[len(p.config.Plugin.Verbs):]
}

// The tests of each front end hold that it draws the lists of actions whole.
func TestEveryFrontEndHasAWayToEachOfItsActions(t *testing.T) {
	for _, a := range allActions(t) {
		for name, features := range map[string]action.Features{
			"the window": action.Screen | action.Pixels | action.Menus, "the full screen": action.Screen | action.Typing, "line mode": action.Typing,
		} {
			reached := features.Has(action.Menus) && a.Group != 0 || features.Has(action.Screen) && len(a.Keys) > 0 ||
				features.Has(action.Typing) && a.Command != ""
			if features.Has(a.Needs) && !reached {
				t.Errorf("%s has no way to %s", name, a.ID)
			}
		}
	}
}

func TestTheManualNamesEveryTypedCommand(t *testing.T) {
	var manual string
	for _, page := range []string{"command-line", "hints", "terminal"} {
		manual += testgame.ReadFile(t, "../../../docs/"+page+".md")
	}
	for _, a := range allActions(t) {
		if a.Command != "" && !a.Hidden && !strings.Contains(manual, "`"+a.Command) {
			t.Errorf("the manual does not name %q", a.Command)
		}
	}
}

func TestNoTwoActionsShareAKeyACommandOrAnID(t *testing.T) {
	actions := allActions(t)
	for i, a := range actions {
		always := func(key input.Key) bool { return a.KeysApply == nil && slices.Contains(a.Keys, key) }
		for _, other := range actions[:i] {
			if a.ID == other.ID || a.Command != "" && a.Command == other.Command {
				t.Errorf("%s and %s share a name", a.ID, other.ID)
			}
			if other.KeysApply == nil && slices.ContainsFunc(other.Keys, always) {
				t.Errorf("%s and %s share a key", a.ID, other.ID)
			}
		}
		if slices.ContainsFunc(input.CursorKeys(), always) {
			t.Errorf("%s takes a key of the cursor", a.ID)
		}
	}
}

func TestEveryListedActionHasItsWords(t *testing.T) {
	var l messages.Language
	for _, a := range allActions(t) {
		said := ""
		if !a.Hidden {
			said = l.Say(a.Label)
		}
		if !a.Hidden && a.Command != "" {
			said += l.Say(a.Help)
		}
		for _, key := range a.Keys {
			said += key.Name(l)
		}
		if regexp.MustCompile(`(action|help|key)\.`).MatchString(said) {
			t.Errorf("%s lacks a message: %s", a.ID, said)
		}
	}
}

func TestTheReservedCommandsAreThePrograms(t *testing.T) {
	table := launch(t, with{screen: true}).table
	for _, command := range action.Reserved() {
		if a, _, err := table.Parse(command); err != nil || a.Command != command {
			t.Errorf("%s: %v", command, err)
		}
	}
}

func TestANewCommandOrKeyYieldsToThePlugin(t *testing.T) {
	var got []string
	p := launch(t, with{change: withButtons(
		framework.Button{Label: "Replay", Do: func(*framework.Host) { got = append(got, "replay") }},
		framework.Button{Label: "Next", Argument: "WHAT", Do: func(h *framework.Host) {
			h.Ask("What?", func(what string) error { got = append(got, what); return nil })
		}})})
	p.say("replay", "next mistake")
	if !slices.Equal(got, []string{"replay", "mistake"}) {
		t.Errorf("the plugin got %q", got)
	}
}
