package pages

import (
	"slices"
	"strconv"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/keep/scores"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
)

// Offer shows how a game ranks, and asks for the player's name.
func Offer(l messages.Language, ranking framework.Ranking, saved scores.List, score scores.Score) view.Sheet {
	place, of := saved.Rank(score)
	rank := scene.Figure{Name: l.Word("offer.rank"), Value: l.Say(messages.New("offer.place").Int("Place", place).Int("Of", of))}
	if place == 1 && of > 1 && score.Standing == record.Clean {
		rank = scene.Figure{Value: l.Word("offer.best-yet")}
	}
	figures := []scene.Figure{{Name: l.Word("stat.time"), Value: l.Tenths(score.Time)}, rank}
	switch ranking {
	case framework.ByScore:
		figures = slices.Insert(figures, 0, scene.Figure{Name: l.Word("stat.score"), Value: strconv.Itoa(score.Score)})
	case framework.ByMoves:
		figures = slices.Insert(figures, 0, scene.Figure{Name: l.Word("stat.moves"), Value: strconv.Itoa(score.Moves)})
	case framework.ByTime:
	}
	offer := view.Sheet{
		Title: l.Say(scene.Outcome(score.State)), Blocks: []view.Block{{Figures: figures}}, Typed: l.Word("offer.typed"),
		Fields:      []view.Field{{Label: l.Word("offer.name"), Value: score.Name, Free: true}},
		Dismissible: true, Docked: true,
	}
	switch score.Standing {
	case record.Aided:
		offer.Blocks = append(offer.Blocks, view.Block{Text: l.Word("offer.aided"), Quiet: true})
	case record.Repeat:
		offer.Blocks = append(offer.Blocks, view.Block{Text: l.Word("offer.repeat"), Quiet: true})
	case record.Clean:
	}
	return offer
}
