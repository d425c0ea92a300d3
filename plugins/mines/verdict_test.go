package mines

import (
	"testing"

	"example.com/gridgame/framework"
)

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		name           string
		board          []string
		move           framework.Move
		label          string
		mistake        bool
		marks, message string
	}{
		{"a safe square", []string{"1*1.."}, moveAt(verbOpen, 1, 4), labelCertain, false, "-----",
			"Certain: row 1, column 4 could not be a mine."},
		{"a known mine", []string{"1*1.."}, moveAt(verbOpen, 1, 2), labelKnownMine, true, "-d---",
			"A mine that could have been known: the numbers proved it at row 1, column 2."},
		{"a needless guess, though lucky", []string{"1*1...*"}, moveAt(verbOpen, 1, 6), labelNeedless, true, "---s---",
			"A needless guess: row 1, column 4 was certainly safe. On the square that you chose, the chance of a mine was 33%."},
		{"a coin toss", []string{"01*", "01."}, moveAt(verbOpen, 1, 3), labelForced, false, "---/---",
			"A forced guess: no square was certainly safe. The chance of a mine here was 50%. It was the best guess."},
		{"a poor guess", []string{"*1...*."}, moveAt(verbOpen, 1, 1), labelForced, false, "---g---",
			"A forced guess: no square was certainly safe. The chance of a mine here was 50%. The best guess was row 1, column 4, with 25%."},
		{"a safe chord", []string{"1F1.."}, moveAt(verbChord, 1, 3), labelCertain, false, "-----",
			"Certain: no square that this chord opens could be a mine."},
		{"a chord onto a known mine", []string{"1*1!."}, moveAt(verbChord, 1, 3), labelKnownMine, true, "-d---",
			"A mine that could have been known: the numbers proved it at row 1, column 2."},
		{"a chord on a flag that may be right", []string{"1F", ".."}, moveAt(verbChord, 1, 1), labelForced, false, "-g/--",
			"A forced guess: no square was certainly safe. The chance of a mine under this chord was 67%. The best guess was row 1, column 2, with 33%."},
		{"a chord on flags that cannot both be right", []string{"12.*.", "F!*.."}, moveAt(verbChord, 1, 2), labelKnownMine, true, "-e---/-----",
			"A mine that could have been known: the flags around row 1, column 2 could not all be right."},
		{"a chord without its flags", []string{"1*1.."}, moveAt(verbChord, 1, 3), "", false, "-----", ""},
		{"a flag that may be right", []string{"01*", "01."}, moveAt(verbMark, 2, 3), "", false, "---/---", ""},
		{"a wrong flag", []string{"1*1.."}, moveAt(verbMark, 1, 4), labelWrongFlag, true, "---s-",
			"A wrong flag: row 1, column 4 was certainly safe."},
		{"a wrong flag taken off", []string{"1*1!."}, moveAt(verbMark, 1, 4), "", false, "-----", ""},
		{"off the board", []string{"1*1.."}, moveAt(verbOpen, 2, 1), "", false, "-----", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := inProgress(t, c.board...)
			got := judged(t, g, c.move)
			if marks := marksOf(g, got.Advice.Marks); got.Label != c.label || got.Mistake != c.mistake || marks != c.marks || got.Advice.Message != c.message {
				t.Errorf("got  %q %v %s %q\nwant %q %v %s %q",
					got.Label, got.Mistake, marks, got.Advice.Message, c.label, c.mistake, c.marks, c.message)
			}
		})
	}
}

func TestJudgeKnowsTheStart(t *testing.T) {
	marked := dealt(t, 1, optionSize, "9x9/10")
	for move, want := range map[framework.Move]string{
		moveAt(verbOpen, 4, 4): labelCertain,
		moveAt(verbOpen, 5, 3): labelCertain,
		moveAt(verbMark, 4, 4): labelWrongFlag,
		moveAt(verbOpen, 9, 9): labelNeedless,
	} {
		if got := judged(t, marked, move).Label; got != want {
			t.Errorf("%v is %q, want %q", move, got, want)
		}
	}
	anywhere := dealt(t, 1, optionSize, "9x9/10", optionFirstClick, "1")
	if got := judged(t, anywhere, moveAt(verbOpen, 1, 1)).Label; got != labelCertain {
		t.Errorf("a first square of the player's choice is %q, want %q", got, labelCertain)
	}
}
