package framework

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func wantPanic(t *testing.T, want string, code func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
			t.Errorf("the panic is %s, want %q", got, want)
		}
	}()
	code()
}

// emptyRegistry gives a test a registry of its own.
func emptyRegistry(t *testing.T) {
	kept := registry.plugins
	registry.plugins = nil
	t.Cleanup(func() { registry.plugins = kept })
}

func named(name string) Plugin {
	return Plugin{Name: name, Verbs: []Verb{{Name: "go"}}, Deal: func(context.Context, Setup) (Game, error) { return nil, nil }}
}

func wantRegistered(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, p := range Plugins() {
		got = append(got, p.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("registered %q, want %q", got, want)
	}
}

func TestPluginsComeInOrderOfName(t *testing.T) {
	emptyRegistry(t)
	for _, name := range []string{"Nim", "Échecs", "go", "Connect-4", "2048"} {
		Register(named(name))
	}
	Plugins()[0].Name = "changed in a copy"
	wantRegistered(t, "2048", "Connect-4", "go", "Nim", "Échecs")
}

func TestRegisterRefusesATakenName(t *testing.T) {
	emptyRegistry(t)
	Register(named("Nim"))
	wantPanic(t, "plugin NIM is registered twice", func() { Register(named("NIM")) })
	wantRegistered(t, "Nim")
}

func TestRegisterRefusesANameThatIsNoFolderOrArgument(t *testing.T) {
	emptyRegistry(t)
	for _, name := range []string{"", "-x", "Two Words", "../up", "Nim\n"} {
		wantPanic(t, fmt.Sprintf("plugin name %q: want a letter", name), func() { Register(named(name)) })
	}
	wantRegistered(t)
}

func TestRegisterNeedsDealAndAVerb(t *testing.T) {
	emptyRegistry(t)
	noDeal, noVerb := named("Nim"), named("Nim")
	noDeal.Deal, noVerb.Verbs = nil, nil
	for _, p := range []Plugin{noDeal, noVerb} {
		wantPanic(t, "plugin Nim needs Deal and at least one verb", func() { Register(p) })
	}
	wantRegistered(t)
}
