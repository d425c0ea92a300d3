package control

import (
	"cmp"
	"regexp"
	"slices"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
)

var frontEnds = map[string]action.FrontEnd{"the window": action.Window, "the full screen": action.Screen, "line mode": action.Lines}

// reaches reports whether a front end has a way to an action. The tests of each front end
// hold that it draws these lists whole.
func reaches(front action.FrontEnd, a *action.Action) bool {
	switch front {
	case action.Window:
		return a.Menu != "" || len(a.Keys) > 0
	case action.Screen:
		return a.Command != "" || len(a.Keys) > 0
	default:
		return a.Command != ""
	}
}

func TestEveryActionIsInEveryFrontEndOrSaysWhyNot(t *testing.T) {
	for _, a := range sit(t, seat{}).ownActions() {
		for name, front := range frontEnds {
			if reason, absent := a.Absent[front]; absent && reason == "" || !absent && !reaches(front, a) {
				t.Errorf("%s is missing from %s, with no reason", a.ID, name)
			}
		}
	}
}

func TestNoTwoActionsShareAKeyACommandOrAnID(t *testing.T) {
	actions := sit(t, seat{}).ownActions()
	for i, a := range actions {
		for _, other := range actions[:i] {
			if a.ID == other.ID || a.Command != "" && a.Command == other.Command {
				t.Errorf("%s and %s share a name", a.ID, other.ID)
			}
			for _, key := range a.Keys {
				if other.Takes(key, cmp.Or(a.In, action.Always)) {
					t.Errorf("%s and %s share %s", a.ID, other.ID, key)
				}
			}
		}
		if a.In != action.Replaying && slices.ContainsFunc(input.CursorKeys(), func(key input.Key) bool { return a.Takes(key, action.Always) }) {
			t.Errorf("%s takes a key of the cursor", a.ID)
		}
	}
}

func TestEveryListedActionHasItsWords(t *testing.T) {
	var l messages.Language
	for _, a := range sit(t, seat{}).ownActions() {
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
	table := action.Table(sit(t, seat{}).ownActions())
	for _, command := range action.Reserved() {
		if a, _, err := table.Parse(command, true); err != nil || a.Command != command {
			t.Errorf("%s: %v", command, err)
		}
	}
}

func TestANewCommandOrKeyYieldsToThePlugin(t *testing.T) {
	var got []string
	p := sit(t, seat{change: withButtons(
		framework.Button{Label: "Replay", Do: func(*framework.Host) { got = append(got, "replay") }},
		framework.Button{Label: "Next", Argument: "WHAT", Do: func(h *framework.Host) {
			h.Ask("What?", func(what string) error { got = append(got, what); return nil })
		}})})
	p.say("replay", "next mistake")
	if !slices.Equal(got, []string{"replay", "mistake"}) {
		t.Errorf("the plugin got %q", got)
	}
}
