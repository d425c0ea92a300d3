package aids

import (
	"maps"
	"slices"
	"strings"

	"example.com/gridgame/framework"
)

// stagesOf returns what advice shows at each asking. All at once there is one stage, which holds
// every step.
func stagesOf(advice framework.Advice, atOnce bool) []framework.Advice {
	proof := advice.Proof
	if proof == nil || len(proof.Steps) == 0 || len(proof.Steps) == 1 && proof.Steps[0].Text == advice.Message {
		return []framework.Advice{advice}
	}
	stageOf := func(step framework.Step) framework.Advice {
		return framework.Advice{Message: step.Text, Marks: step.Marks, SideMarks: step.SideMarks, View: step.View, Legend: advice.Legend, Odds: advice.Odds}
	}
	var steps []framework.Advice
	var texts []string
	for _, step := range proof.Steps {
		steps, texts = append(steps, stageOf(step)), append(texts, step.Text)
	}
	whole, nudged := advice, proof.Nudge.Text != ""
	whole.Marks = allMarks(proof.Steps, advice.Marks, func(s framework.Step) map[framework.Point]framework.Mark { return s.Marks })
	whole.SideMarks = allMarks(proof.Steps, advice.SideMarks, func(s framework.Step) map[framework.SquareSide]framework.Mark { return s.SideMarks })
	switch {
	case atOnce && nudged:
		whole.Message = strings.Join(append(texts, advice.Message), " ")
	case atOnce:
		whole.Message = advice.Message + " " + strings.Join(texts, " ")
	case nudged:
		advice.Suggest = answerOf(advice)
		return slices.Concat([]framework.Advice{stageOf(proof.Nudge)}, steps, []framework.Advice{advice})
	default:
		return append([]framework.Advice{whole}, steps...)
	}
	return []framework.Advice{whole}
}

// answerOf returns the suggestion, unless it is only a step on the way to the answer.
func answerOf(advice framework.Advice) *framework.Move {
	if advice.Suggest == nil || advice.Marks[advice.Suggest.At] == 0 && len(advice.SideMarks) == 0 {
		return nil
	}
	return advice.Suggest
}

// allMarks lays the steps over each other, and the answer over them. Only the last step keeps
// its shading.
func allMarks[K comparable](steps []framework.Step, answer map[K]framework.Mark, marksOf func(framework.Step) map[K]framework.Mark) map[K]framework.Mark {
	marks := map[K]framework.Mark{}
	for i, step := range steps {
		for at, mark := range marksOf(step) {
			if faint := mark == framework.Shaded || mark == framework.Known; !faint || marks[at] == 0 && i == len(steps)-1 {
				marks[at] = mark
			}
		}
	}
	maps.Copy(marks, answer)
	return marks
}
