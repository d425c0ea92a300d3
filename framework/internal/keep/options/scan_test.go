package options

import (
	"maps"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestPreferencesAsPeopleSaveThem(t *testing.T) {
	ways := testgame.Resaved("[Length]\npetité = 5\nbig = 9\n")
	maps.Copy(ways, map[string]string{
		"other case":      "[ LENGTH ]\npetité=5\nbig\t=\t9\n",
		"colons":          "[Length]\npetité: 5\nbig : 9\n",
		"quotes":          "[\"Length\"]\n\"petité\" = \"5\"\nbig = “9”\n",
		"inline comments": "[Length] ; see [Start]\npetité = '5' # small\nbig = 9;big\n",
		"said twice":      "[Length]\npetité = 5\n[Length]\npetité = 05\nbig = 9\n",
	})
	for way, file := range ways {
		c, _, problems := load(t, file)
		if got := listing(c); got != "length[{petité 5} {big 9}]"+builtinRest || problems != nil {
			t.Errorf("%s: got %s, %v", way, got, problems)
		}
	}
}
