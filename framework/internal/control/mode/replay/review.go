package replay

import (
	"cmp"

	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/messages"
)

// turnToSummary stands before the move that decided the game, under the summary of the review.
func (m *Mode) turnToSummary() {
	m.config.Dialog.Refuse(m.seek(m.replay.Turning()))
	m.summing = true
}

// showVerdict puts the verdict on the next move on the board. A quick verdict on a mistake or a
// guess may lack its proof, so that move is judged again.
func (m *Mode) showVerdict() {
	verdict := m.replay.Verdict(m.replay.Played())
	if m.aids.Advising() || verdict.Label == "" {
		return
	}
	m.aids.Show(verdict.Advice)
	if verdict.Theme == "" && (verdict.Mistake || verdict.Risk > 0) && !m.playing.on() {
		m.aids.Judge(m.replay.Played())
	}
}

// isJudged returns nil once there are verdicts, or never will be.
func (m *Mode) isJudged() error {
	if m.judge == nil || m.replay.Judged() {
		return nil
	}
	return messages.New("replay.not-judged")
}

func (m *Mode) hasJudge() error {
	if m.judge == nil {
		return messages.New("learn.no-judge")
	}
	return nil
}

func (m *Mode) hasMistake() error {
	if len(m.replay.Review.Mistakes()) > 0 {
		return nil
	}
	return cmp.Or(m.isJudged(), error(messages.New("replay.no-mistake")))
}

// nextMistake goes to the next, and round to the first. The one under the summary is yet to be seen.
func (m *Mode) nextMistake() error {
	after := m.replay.Played()
	if m.summing {
		after--
	}
	move, _ := m.replay.Review.NextMistake(after)
	return m.Jump(move)
}

// listMistakes lists the mistakes and the longest waits, to be picked.
func (m *Mode) listMistakes() error {
	d := m.config.Dialog
	m.playing.stop()
	page, moves := pages.Summary(d.Language(), m.config.Plugin.Course, m.replay)
	d.Page(page).Picked = func(row int) { d.Refuse(m.Jump(moves[row])) }
	return nil
}

// listMoves lists every move with its verdict.
func (m *Mode) listMoves() {
	d := m.config.Dialog
	d.Page(pages.Review(d.Language(), m.config.Plugin.Course, m.replay))
}

// retry lets the player look for the next move, with the replay open behind.
func (m *Mode) retry() error {
	game, err := m.movesSoFar()
	if err == nil {
		m.config.Retry(game)
	}
	return err
}

// playFromHere makes the position the game in progress, which is aided.
func (m *Mode) playFromHere() error {
	game, err := m.movesSoFar()
	if err == nil {
		m.config.PlayFrom(game)
	}
	return err
}
