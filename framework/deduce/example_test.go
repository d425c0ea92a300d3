package deduce_test

import (
	"context"
	"fmt"
	"log"

	"example.com/gridgame/framework/deduce"
)

// This is the whole of Futoshiki: a Latin square, with signs between neighbours that say which
// is the greater.
func Example() {
	const size = 4
	rules := deduce.NewRules(size, size)
	rules.Values(size, rules.Squares())
	for i := range size {
		rules.AllDifferent(deduce.Name{Kind: "row", Number: i}, rules.Row(i))
		rules.AllDifferent(deduce.Name{Kind: "column", Number: i}, rules.Column(i))
	}
	sign := deduce.NewMeasure(func(values []int) (int, bool) {
		if values[0] < values[1] {
			return '<', true
		}
		return '>', true
	})
	for _, s := range rules.Squares() {
		rules.ValueClue(deduce.Name{Kind: "given", At: s}, s)
		if s.Col+1 < size {
			rules.MeasureClue(deduce.Name{Kind: "sign to the right", At: s}, rules.Block(s.Row, s.Col, 1, 2), sign)
		}
		if s.Row+1 < size {
			rules.MeasureClue(deduce.Name{Kind: "sign below", At: s}, rules.Block(s.Row, s.Col, 2, 1), sign)
		}
	}

	ctx := context.Background()
	easy := deduce.Level{From: deduce.OneRule, To: deduce.OneRule}
	deal, err := deduce.Dealer{Level: easy, Random: random(1)}.Deal(ctx, rules)
	if err != nil {
		log.Fatal(err)
	}
	puzzle, err := rules.Puzzle(ctx, deal.Clues)
	if err != nil {
		log.Fatal(err)
	}
	hint, err := puzzle.Hint(ctx, nil, deduce.OnlyTrue)
	if err != nil {
		log.Fatal(err)
	}

	fmt.Println(len(deal.Clues.Numbers), "clues")
	for _, step := range hint.Steps {
		rule := step.Rules[0].Name
		fmt.Printf("the %s at %v settles %d\n", rule.Kind, rule.At, len(step.Sets))
	}
	fmt.Printf("put %d at %v\n", hint.Move.Value, hint.Move.Square)
	// Output:
	// 6 clues
	// the sign to the right at {0 1} settles 1
	// put 2 at {0 1}
}
