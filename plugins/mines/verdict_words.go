package mines

import (
	"context"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/say"
)

func mistake(label string, risk float64, advice framework.Advice) framework.Verdict {
	return framework.Verdict{Label: label, Mistake: true, Risk: risk, Advice: advice}
}

func (t trial) certain(ctx context.Context) framework.Verdict {
	sentence := say.Text("judged.certain").Part("Place", t.place(t.at))
	if t.squares[0] != t.at {
		sentence = say.Text("judged.certain-chord")
	}
	return framework.Verdict{Label: labelCertain, Advice: told(ctx, sentence)}
}

func (t trial) knownMine(ctx context.Context, mine int) framework.Verdict {
	return mistake(labelKnownMine, 1, t.pointOut(ctx, mine, framework.Danger, say.Text("judged.known-mine").Part("Place", t.place(mine))))
}

func (t trial) wrongFlag(ctx context.Context) framework.Verdict {
	return mistake(labelWrongFlag, 0, t.pointOut(ctx, t.at, framework.Safe, say.Text("judged.wrong-flag").Part("Place", t.place(t.at))))
}

func (t trial) needless(ctx context.Context, safe int, risk float64) framework.Verdict {
	return mistake(labelNeedless, risk, t.pointOut(ctx, safe, framework.Safe, say.Text("judged.needless").Part("Place", t.place(safe)), t.ownRiskWords(risk)))
}

// ownRiskWords is riskWords after a sentence on another square, where "here" would mislead.
func (t trial) ownRiskWords(risk float64) words.Text {
	if len(t.squares) > 1 {
		return t.riskWords(risk)
	}
	return say.Text("judged.own-risk").Part("Chance", say.Percent(risk))
}

func (t trial) riskWords(risk float64) words.Text {
	if len(t.squares) > 1 {
		return say.Text("judged.chord-risk").Part("Chance", say.Percent(risk))
	}
	return say.Text("judged.risk").Part("Chance", say.Percent(risk))
}
