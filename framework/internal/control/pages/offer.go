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

// Popup is Offer for a screen, where it should leave the board in view. It has only the time,
// whatever else the game ranks by, and the rank.
func Popup(l messages.Language, ranking framework.Ranking, saved scores.List, score scores.Score) view.Sheet {
	popup := Offer(l, saved, score)
	figures := slices.DeleteFunc(popup.Blocks[0].Figures, func(f scene.Figure) bool {
		return f.Name == l.Word("stat.score") && ranking != framework.ByScore
	})
	if place, of := saved.Rank(score); place == 1 && of > 1 && score.Standing == record.Clean {
		figures[len(figures)-1] = scene.Figure{Value: l.Word("offer.best-yet")}
	}
	popup.Blocks[0].Figures, popup.Docked = figures, true
	return popup
}

// Offer shows how a game ranks, and asks for the player's name.
func Offer(l messages.Language, saved scores.List, score scores.Score) view.Sheet {
	place, of := saved.Rank(score)
	var figures []scene.Figure
	if score.Moves > 0 {
		figures = append(figures, scene.Figure{Name: l.Word("stat.moves"), Value: strconv.Itoa(score.Moves)})
	}
	figures = append(figures, scene.Figure{Name: l.Word("stat.time"), Value: l.Tenths(score.Time)})
	if score.Moves == 0 || score.Score != 0 {
		figures = append(figures, scene.Figure{Name: l.Word("stat.score"), Value: strconv.Itoa(score.Score)})
	}
	figures = append(figures, scene.Figure{Name: l.Word("offer.rank"), Value: l.Say(messages.New("offer.place").Int("Place", place).Int("Of", of))})
	offer := view.Sheet{
		Title: l.Say(scene.Outcome(score.State)), Blocks: []view.Block{{Figures: figures}}, Typed: l.Word("offer.typed"),
		Fields:      []view.Field{{Label: l.Word("offer.name"), Value: score.Name, Free: true}},
		Dismissible: true,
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
