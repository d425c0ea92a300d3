package consoleui

import (
	"cmp"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
)

// proofObject is the reasoning of a hint in JSON. Programs rely on its keys.
type proofObject struct {
	Safe  [][2]int     `json:"safe"`
	Steps []stepObject `json:"steps"`
}

type stepObject struct {
	Numbers [][2]int `json:"numbers"`
	Mines   [][2]int `json:"mines"`
	Safe    [][2]int `json:"safe"`
	Pattern string   `json:"pattern"`
	Text    string   `json:"text"`
}

func pairsOf(points []framework.Point) [][2]int {
	pairs := make([][2]int, len(points))
	for i, at := range points {
		pairs[i] = [2]int{at.Row + 1, at.Col + 1}
	}
	return pairs
}

// proofOf returns nil for none.
func proofOf(proof *framework.Proof) *proofObject {
	if proof == nil {
		return nil
	}
	object := &proofObject{Safe: pairsOf(proof.Safe), Steps: []stepObject{}}
	for _, step := range proof.Steps {
		numbers := marked(step.Marks, isEvidence)
		slices.SortStableFunc(numbers, func(a, b framework.Point) int { return cmp.Compare(step.Marks[a], step.Marks[b]) })
		object.Steps = append(object.Steps, stepObject{
			Numbers: pairsOf(numbers), Pattern: step.Pattern, Text: step.Text,
			Mines: pairsOf(marked(step.Marks, func(m framework.Mark) bool { return m == framework.Danger })),
			Safe:  pairsOf(marked(step.Marks, func(m framework.Mark) bool { return m == framework.Safe || m == framework.Wrong })),
		})
	}
	return object
}

func isEvidence(m framework.Mark) bool { return m == framework.Evidence || m.Sign() != "" }

// marked returns the squares with some marks, in reading order.
func marked(marks map[framework.Point]framework.Mark, wanted func(framework.Mark) bool) (points []framework.Point) {
	for at, mark := range marks {
		if wanted(mark) {
			points = append(points, at)
		}
	}
	slices.SortFunc(points, scene.ReadingOrder)
	return points
}
