package mines

import (
	"cmp"
	"slices"

	"example.com/gridgame/framework"
)

// withProof returns advice with some steps, and with the lists of squares that JSON mode prints.
// Programs rely on their keys. Safe holds the squares that the steps lead to.
func withProof(advice framework.Advice, safe []framework.Point, steps ...framework.Step) framework.Advice {
	for i, step := range steps {
		numbers := marked(step.Marks, func(m framework.Mark) bool { return m == framework.Evidence || m.Sign() != "" })
		// The numbers come in the order of their signs, as the text names them.
		slices.SortStableFunc(numbers, func(a, b framework.Point) int { return cmp.Compare(step.Marks[a], step.Marks[b]) })
		steps[i].Lists = []framework.List{
			{Key: "numbers", Squares: numbers},
			{Key: "mines", Squares: marked(step.Marks, func(m framework.Mark) bool { return m == framework.Danger })},
			{Key: "safe", Squares: marked(step.Marks, func(m framework.Mark) bool { return m == framework.Safe || m == framework.Wrong })},
		}
	}
	advice.Proof, advice.Lists = &framework.Proof{Steps: steps}, []framework.List{{Key: "safe", Squares: safe}}
	return advice
}

// marked returns the squares that have some marks, row by row.
func marked(marks map[framework.Point]framework.Mark, wanted func(framework.Mark) bool) (squares []framework.Point) {
	for at, mark := range marks {
		if wanted(mark) {
			squares = append(squares, at)
		}
	}
	slices.SortFunc(squares, func(a, b framework.Point) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return squares
}
