package script

import (
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestExpectEqualSaysBrieflyWhereValuesFirstDiffer(t *testing.T) {
	const long = "N = list(range(10000))\nD = {n: [n] for n in N}\n"
	for arguments, want := range map[string]string{
		"[1, 2], [1, 3]":                             "the value is [1, 2], want [1, 3]",
		"N, N[:7000] + [0] + N[7001:]":               "the value[7000] is 7000, want 0",
		"N, N[:-1]":                                  "the value has 10000 entries, want 9999",
		"[(1, N)], [(1, [5] + N)]":                   "the value[0][1][0] is 0, want 5",
		"D, D | {9000: [1]}":                         "the value[9000] is [9000], want [1]",
		`D, D | {"more": 1}`:                         `the value lacks the key "more"`,
		"N, tuple(N)":                                "want (0, 1, 2, ",
		`"é" * 9000 + "one", "é" * 9000 + "two"`:     `ééone", want …éé`,
		"record(a = N, b = 1), record(a = N, b = 2)": "the value.b is 1, want 2",
	} {
		from := folderOf("", "test.star", long+"def test_it(): expect_equal("+arguments+")")
		tests, err := LoadTests(t.Context(), from, nil, nil)
		testgame.Must(t, err)
		err = tests.Run(t.Context(), "test_it")
		testgame.WantError(t, err, want)
		if length := strings.Count(err.Error(), ""); length > 250 {
			t.Errorf("the failure of %s has %d characters", arguments, length)
		}
	}
}
