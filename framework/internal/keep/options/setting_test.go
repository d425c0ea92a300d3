package options

import (
	"maps"
	"slices"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/testgame"
)

func TestSettingHoldsWhatThePluginPicks(t *testing.T) {
	c, _, _ := load(t, "")
	if got := c.Setting(testgame.Defaults()); got != "length=4" {
		t.Errorf("got %s", got)
	}
	if got := (Catalog{}).Setting(nil); got != "standard" {
		t.Errorf("without options, got %s", got)
	}
	odd := framework.Options{"a": "1,b=2", "c": "%2C%25"}
	if got := (Catalog{}).Setting(odd).Options(); !maps.Equal(got, odd) {
		t.Errorf("got %v", got)
	}
}

func TestCanonical(t *testing.T) {
	c, _, _ := load(t, "")
	for stored, want := range map[Setting]Setting{
		"PAINT = B,Length=04": "length=4, paint=b", "LOADED-BOARD=GAB": LoadedSetting("gab"), "gone=X": "gone=X", "STANDARD": "standard",
	} {
		if got := c.Canonical(stored); got != want {
			t.Errorf("%s: got %s", stored, got)
		}
	}
}

func TestSettingsAreOrderedAndNamedAsInTheFile(t *testing.T) {
	c, _, _ := load(t, "")
	settings := []Setting{LoadedSetting("gab"), "length=100", "length=12, paint=b", "length=9", "length=4, gone=1", "standard"}
	slices.SortFunc(settings, c.SettingOrder())
	for i, want := range []string{
		"Dig", "Length: short (4) · gone: 1", "Length: long (12) · Paint: blue", "Length: 9", "Length: 100", "Loaded board gab",
	} {
		if got := c.Title(messages.Language{}, settings[i]); got != want {
			t.Errorf("place %d: got %s, want %s", i+1, got, want)
		}
	}
}
