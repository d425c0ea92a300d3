package boardfile

import "testing"

func TestRowsTakeTheirAlphabetInEitherCase(t *testing.T) {
	var rows Rows
	for i, line := range []string{"f1.", "; nothing here", ".1F"} {
		if err := rows.Add(i+1, line, ".1F", legend); err != nil {
			t.Fatal(err)
		}
	}
	if string(rows.Chars) != "F1..1F" || rows.Rows != 2 || rows.Cols != 3 {
		t.Errorf("%q in %+v", rows.Chars, rows.Grid)
	}
	wantRefusal(t, rows.Add(9, ".*.", ".1F", legend), "line 9: square 2 is '*': want * for a mine")
}
