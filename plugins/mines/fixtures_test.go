package mines

import (
	"strings"
	"testing"

	"example.com/gridgame/framework"
)

// dealt deals a numbered game. The options are names and values in turn.
func dealt(t testing.TB, number int, options ...string) *game {
	t.Helper()
	return dealtFrom(t, framework.Setup{Number: number, Options: optionsOf(options...)})
}

func optionsOf(pairs ...string) framework.Options {
	o := framework.Options{}
	for i := 0; i < len(pairs); i += 2 {
		o[pairs[i]] = pairs[i+1]
	}
	return o
}

func dealtFrom(t testing.TB, setup framework.Setup) *game {
	t.Helper()
	played, err := deal(t.Context(), setup)
	if err != nil {
		t.Fatal(err)
	}
	return played.(*game)
}

// inProgress returns a drawn game. A closed square is * with a mine and . without,
// a flag is F with a mine and ! without, and a digit is open.
func inProgress(t testing.TB, rows ...string) *game {
	t.Helper()
	g := dealtFrom(t, framework.Setup{Board: strings.Map(func(char rune) rune {
		switch char {
		case '*', 'F':
			return '*'
		case '\n':
			return char
		}
		return '.'
	}, strings.Join(rows, "\n"))})
	squares := strings.Join(rows, "")
	for square, char := range squares {
		if char == 'F' || char == '!' {
			g.field.Mark(square, false)
		}
	}
	for square, char := range squares {
		if char >= '0' && char <= '8' {
			g.field.Open(square)
		}
	}
	for square, char := range squares {
		want := strings.NewReplacer("*", ".", "!", "F").Replace(string(char))
		if got := string(g.Cell(g.point(square)).Char); got != want {
			t.Fatalf("the drawing has %s at %s, but the board has %s", want, g.place(square), got)
		}
	}
	return g
}

// moveAt counts rows and columns from 1, as messages do.
func moveAt(verb string, row, col int) framework.Move {
	return framework.Move{Verb: verb, At: framework.Point{Row: row - 1, Col: col - 1}}
}

// marksOf draws marks by their initials, with : for Shaded, A to F for the signs, and a slash
// between rows.
func marksOf(g *game, marked map[framework.Point]framework.Mark) string {
	var marks []byte
	for square := range g.field.Squares() {
		if square > 0 && square%g.field.Cols == 0 {
			marks = append(marks, '/')
		}
		marks = append(marks, "-esdgw:kABCDEF"[marked[g.point(square)]])
	}
	return string(marks)
}

func advised(t testing.TB, adviser framework.Adviser, g *game) framework.Advice {
	t.Helper()
	advice, err := adviser(t.Context(), g.Clone())
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func judged(t testing.TB, g *game, m framework.Move) framework.Verdict {
	t.Helper()
	verdict, err := g.Clone().(framework.Judge).Judge(t.Context(), m, framework.Thorough)
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}
