package framework_test

import (
	"context"
	"fmt"

	"example.com/gridgame/framework"
)

// shells is a whole game: find the pea under one of three shells.
type shells struct {
	pea    int
	lifted [3]bool
}

func (s *shells) Size() (rows, cols int)   { return 1, len(s.lifted) }
func (s *shells) Status() []framework.Stat { return nil }
func (s *shells) Score() int               { return 0 }

func (s *shells) Cell(p framework.Point) framework.Cell {
	switch {
	case !s.lifted[p.Col]:
		return framework.Cell{Char: '#', Face: framework.Closed}
	case p.Col == s.pea:
		return framework.Cell{Char: 'o', Text: "o", Color: framework.Green}
	}
	return framework.Cell{Char: '.'}
}

func (s *shells) Play(m framework.Move) bool {
	onBoard := m.At.Row == 0 && m.At.Col >= 0 && m.At.Col < len(s.lifted)
	if !onBoard || s.lifted[m.At.Col] || s.State() != framework.Playing {
		return false
	}
	s.lifted[m.At.Col] = true
	return true
}

func (s *shells) State() framework.State {
	if s.lifted[s.pea] {
		return framework.Solved
	}
	return framework.Playing
}

// A plugin is a name, a verb and a way to deal. Pass it to [framework.Register]
// in an init function, and the framework plays it much as this loop does.
func Example() {
	plugin := framework.Plugin{
		Name:  "Shells",
		Verbs: []framework.Verb{{Name: "lift", Clicks: framework.LeftClick}},
		Deal: func(_ context.Context, setup framework.Setup) (framework.Game, error) {
			return &shells{pea: setup.Rand().IntN(3)}, nil
		},
	}

	game, err := plugin.Deal(context.Background(), framework.Setup{Number: 1})
	if err != nil {
		fmt.Println(err)
		return
	}
	for col := 0; game.State() == framework.Playing; col++ {
		at := framework.Point{Col: col}
		game.Play(framework.Move{Verb: "lift", At: at})
		fmt.Printf("%c %s\n", game.Cell(at).Char, game.State())
	}
	// Output:
	// . PLAYING
	// o SOLVED
}

func ExampleSetup_Rand() {
	for range 2 {
		random := framework.Setup{Number: 1}.Rand()
		fmt.Println(random.IntN(100), random.IntN(100), random.IntN(100))
	}
	// Output:
	// 36 94 4
	// 36 94 4
}

func ExampleParseSize() {
	rows, cols, ok := framework.ParseSize("30x16")
	fmt.Println(rows, "rows,", cols, "columns,", ok)
	// Output: 16 rows, 30 columns, true
}

func ExampleIntBetween() {
	colors := framework.Option{Name: "colors", Parse: framework.IntBetween(3, 7)}
	fmt.Println(colors.Parse("05"))
	_, err := colors.Parse("8")
	fmt.Println(err)
	// Output:
	// 5 <nil>
	// want a number from 3 to 7
}

func ExampleInputError() {
	fmt.Println(&framework.InputError{Line: 3, Reason: "want 9 squares"})
	fmt.Println(&framework.InputError{Reason: "there is no board"})
	// Output:
	// line 3: want 9 squares
	// there is no board
}
