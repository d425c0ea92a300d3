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
		return framework.Advice{Message: step.Text, Marks: step.Marks, Odds: advice.Odds}
	}
	var steps []framework.Advice
	var texts []string
	for _, step := range proof.Steps {
		steps, texts = append(steps, stageOf(step)), append(texts, step.Text)
	}
	whole, nudged := advice, proof.Nudge.Text != ""
	whole.Marks = allMarks(advice)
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
	if advice.Suggest == nil || advice.Marks[advice.Suggest.At] == 0 {
		return nil
	}
	return advice.Suggest
}

// allMarks lays the steps over each other. Only the last keeps its shading.
func allMarks(advice framework.Advice) map[framework.Point]framework.Mark {
	marks, steps := map[framework.Point]framework.Mark{}, advice.Proof.Steps
	for i, step := range steps {
		for at, mark := range step.Marks {
			if faint := mark == framework.Shaded || mark == framework.Known; !faint || marks[at] == 0 && i == len(steps)-1 {
				marks[at] = mark
			}
		}
	}
	maps.Copy(marks, advice.Marks)
	return marks
}
