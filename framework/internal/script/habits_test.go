package script

import (
	"strings"
	"testing"

	"example.com/gridgame/framework/internal/testgame"
)

func TestAHabitFromPythonGetsAdvice(t *testing.T) {
	for more, want := range map[string]string{
		"assert verbs == 1":              "There is no assert",
		"assert(verbs)":                  "There is no assert",
		"if verbs: assert not verbs":     "There is no assert",
		`x = f"{verbs}"`:                 "There are no f-strings",
		"x = [1,\r\n  f'a']":             "There are no f-strings",
		"from lines import runs":         `load("lines.star", "runs")`,
		"import math":                    "There is no import",
		"class Lamp:\n    pass":          "There are no classes",
		"try:\n    pass":                 "There are no exceptions",
		"def f():\n    raise ValueError": "There are no exceptions",
		`for ch in "word": pass`:         ".codepoints()",
		`x = enumerate("word")`:          ".codepoints()",
		`x = zip("ab", "cd")`:            ".codepoints()",
	} {
		_, err := load(more)
		testgame.WantError(t, err, want, "game.star:1")
	}
}

func TestAnotherFaultGetsNoAdvice(t *testing.T) {
	for _, more := range []string{"for n in 3: pass", `x = "a" "b"`, "asserted = 1 1", "x = assertion"} {
		if _, err := load(more); err == nil || !strings.HasSuffix(err.Error(), "game.star:13)") {
			t.Errorf("%s gives %v", more, err)
		}
	}
}

func TestAHabitInALoadedFileNamesBothFiles(t *testing.T) {
	_, err := Load(folderOf(`load("marks.star", "marks")`, "marks.star", "\nassert True"))
	testgame.WantError(t, err, "marks.star:2), called from game.star:13. There is no assert")
}
