package pages

import (
	"slices"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/replay"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/play/view"
	"example.com/gridgame/framework/internal/text"
)

// Story says what decided a judged game, what the mistakes were, and how much was luck.
func Story(l messages.Language, r *replay.Replay) string {
	sentences := []messages.Text{ending(l, r), messages.New("story.no-mistake")}
	if mistakes := r.Review.Mistakes(); r.Ending == framework.Failed && slices.Equal(mistakes, []int{r.Len() - 1}) {
		sentences = sentences[:1] // The ending has said it.
	} else if len(mistakes) > 0 {
		sentences[1] = messages.New("story.mistakes").Count(len(mistakes)).Int("First", mistakes[0]+1)
	}
	switch guesses, survival := r.Review.Luck(); {
	case guesses == 0:
		sentences = append(sentences, messages.New("story.no-guess"))
	case survival > 0:
		sentences = append(sentences, messages.New("story.luck").Count(guesses).With("Chance", l.Percent(survival)))
	}
	var said []string
	for _, sentence := range sentences {
		said = append(said, l.Say(sentence))
	}
	return strings.Join(said, " ")
}

func ending(l messages.Language, r *replay.Replay) messages.Text {
	if r.Len() == 0 || r.Ending == framework.Playing {
		return messages.New("story.unfinished")
	}
	switch last := r.Verdict(r.Len() - 1); {
	case r.Ending == framework.Solved:
		return messages.New("game.solved-in").With("Time", l.Tenths(r.Moves[r.Len()-1].At))
	case r.Ending == framework.Failed && last.Mistake:
		return messages.New("story.mistake-lost").Int("Move", r.Len()).Part("Label", replay.Verdict(last.Label))
	case r.Ending == framework.Failed && last.Risk > 0:
		return messages.New("story.luck-lost").Int("Move", r.Len()).With("Chance", l.Percent(last.Risk))
	}
	return messages.New("game.ended").Part("Outcome", scene.Outcome(r.Ending))
}

// Review lists the moves of a game, each with its verdict where the game can give one.
func Review(l messages.Language, course framework.Course, r *replay.Replay) view.Sheet {
	page := view.Sheet{Title: l.Word("action.review"), Page: true}
	add := func(line string) { page.Blocks = append(page.Blocks, view.Block{Text: line}) }
	if r.Judged() {
		add(Story(l, r))
	}
	for _, i := range r.Slowest() {
		add(strings.TrimSpace(l.Say(messages.New("story.wait").Int("Move", i+1).With("Time", l.Tenths(replay.WaitBefore(r.Moves, i)))) + " " + themeAt(l, course, r, i)))
	}
	for i := range r.Len() {
		add(r.Describe(l, i, r.Verdict(i).Advice.Message))
	}
	if counts := r.Review.Counts(l); counts != "" {
		add(counts)
	}
	return page
}

// themeAt names the reasoning that a move called for, or is empty.
func themeAt(l messages.Language, course framework.Course, r *replay.Replay, i int) string {
	if i >= len(r.Review) || r.Review[i].Theme == "" {
		return ""
	}
	at := slices.IndexFunc(course.Drills, func(d framework.Drill) bool { return d.Theme == r.Review[i].Theme })
	if at < 0 {
		return text.Printable(r.Review[i].Theme)
	}
	return l.Say(DrillTitle(course.Drills[at]))
}

// Summary lists the mistakes and the longest waits of a game, and returns the move of each row.
func Summary(l messages.Language, course framework.Course, r *replay.Replay) (page view.Sheet, moves []int) {
	var rows []view.Row
	for _, group := range []struct {
		title string
		moves []int
	}{{l.Word("story.mistakes-title"), r.Review.Mistakes()}, {l.Word("story.waits-title"), r.Slowest()}} {
		if len(group.moves) > 0 {
			rows, moves = append(rows, view.Row{Title: group.title}), append(moves, group.moves[0])
		}
		for _, i := range group.moves {
			cells := []string{strconv.Itoa(i + 1), l.Tenths(replay.WaitBefore(r.Moves, i)), l.Say(replay.Verdict(r.Verdict(i).Label)), themeAt(l, course, r, i)}
			rows, moves = append(rows, view.Row{Cells: cells}), append(moves, i)
		}
	}
	page = view.Sheet{Title: l.Word("action.summary"), Page: true}
	if r.Judged() {
		page.Blocks = []view.Block{{Text: Story(l, r)}, {Text: r.Review.Counts(l), Quiet: true}}
	}
	if len(rows) > 0 {
		page.Blocks = append(page.Blocks, view.Block{Table: tableOf(rows, l.Word("story.go"),
			view.Column{Title: l.Word("story.move"), Width: 6, Right: true}, view.Column{Title: l.Word("stat.time"), Width: 8, Right: true},
			view.Column{Title: l.Word("story.verdict"), Width: 20}, view.Column{Title: l.Word("learn.theme")})})
	}
	return page, moves
}

func tableOf(rows []view.Row, opens string, columns ...view.Column) *view.Table {
	return &view.Table{Columns: columns, Len: len(rows), Row: func(i int) view.Row { return rows[i] }, Picked: -1, Opens: opens}
}
