package gui

import (
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/replay"
	"example.com/gridgame/framework/internal/play/session"
)

// A replay keeps the player's pace, within these bounds.
const (
	shortestStep = 60 * time.Millisecond
	longestStep  = 2 * time.Second
)

// replayBar takes the place of the button bar while a recorded game is in view.
type replayBar struct {
	*replay.Replay
	frame *frame
	title string

	play, mistake *button
	track         *track
	summary       *widget.Label
	// timer plays the next move. It is nil while the replay is paused.
	timer *time.Timer
}

// showReview goes over the game that has just ended, from its first mistake.
func (f *frame) showReview() {
	if err := f.session.CanReview(); err != nil {
		f.Refuse(err)
		return
	}
	game := f.session.Record()
	f.openReplay(func() (record.Record, error) { return game, nil }, false)
}

// showReplay plays a recorded game from its start.
func (f *frame) showReplay(load func() (record.Record, error)) { f.openReplay(load, true) }

// openReplay loads, deals and then judges a game beside the window, since each of
// those may be slow.
func (f *frame) openReplay(load func() (record.Record, error), playing bool) {
	f.dismissDialog()
	f.closeReplay()
	f.pauseIfRunning()
	ctx, cancel := context.WithCancel(context.Background())
	f.stopReplay = cancel
	deliver := func(err error, then func()) {
		f.post(func() {
			if ctx.Err() == nil && err != nil {
				f.Refuse(fmt.Errorf("the game cannot be replayed: %w", err))
			} else if ctx.Err() == nil {
				then()
			}
		})
	}
	go func() {
		game, err := load()
		var r *replay.Replay
		if err == nil {
			r, err = f.session.Replay(ctx, game)
		}
		if err != nil {
			deliver(err, nil)
			return
		}
		reviewer := r.Reviewer()
		deliver(nil, func() { f.beginReplay(r, game.Setup, reviewer != nil, playing) })
		if reviewer != nil {
			review, err := reviewer(ctx)
			deliver(err, func() { f.replay.showReview(review, !playing) })
		}
	}()
}

func (f *frame) beginReplay(r *replay.Replay, setup framework.Setup, judged, playing bool) {
	bar := &replayBar{Replay: r, frame: f, title: "Replay of " + session.Title(f.session.Plugin().Name, setup)}
	bar.play = newButton("", theme.MediaPlayIcon(), func() { bar.setPlaying(bar.timer == nil) })
	bar.mistake = newButton("Next Mistake", nil, bar.nextMistake)
	bar.mistake.Hide()
	bar.track = newTrack(r.Len(), bar.jump)
	bar.summary = &widget.Label{Truncation: fyne.TextTruncateEllipsis}
	if judged {
		bar.summary.Text = "Judging the moves…"
	}
	steps := container.NewHBox(
		newButton("", theme.MediaSkipPreviousIcon(), func() { bar.jump(r.Played() - 1) }), bar.play,
		newButton("", theme.MediaSkipNextIcon(), func() { bar.jump(r.Played() + 1) }))
	f.replay = bar
	f.setTop(container.NewVBox(
		container.NewBorder(nil, nil, steps, newButton("Close", nil, f.doing(func() {})), bar.track),
		container.NewBorder(nil, nil, nil, bar.mistake, bar.summary)))
	bar.seek(0)
	bar.setPlaying(playing)
}

func (f *frame) closeReplay() {
	if f.stopReplay != nil {
		f.stopReplay()
	}
	if f.replay != nil {
		f.replay.setPlaying(false)
		f.replay = nil
		f.board.pointOut(framework.Point{}, false)
		f.setTop(f.bar)
	}
}

func (f *frame) setTop(bar fyne.CanvasObject) {
	f.top.Objects = []fyne.CanvasObject{bar}
	f.window.Canvas().Unfocus()
	f.window.Content().Refresh()
}

func (b *replayBar) showReview(review replay.Review, jump bool) {
	b.Review = review
	b.track.showMistakes(review)
	b.summary.SetText(review.Summary())
	first, found := review.NextMistake(-1)
	setVisible(b.mistake, found)
	b.frame.top.Refresh()
	if found && jump && b.timer == nil && b.Played() == 0 {
		b.seek(first)
	} else {
		b.frame.Changed()
	}
}

func (b *replayBar) nextMistake() {
	if move, found := b.Review.NextMistake(b.Played()); found {
		b.jump(move)
	}
}

// jump pauses, and goes to the position after so many moves.
func (b *replayBar) jump(moves int) {
	b.setPlaying(false)
	b.seek(moves)
}

func (b *replayBar) seek(moves int) {
	if err := b.Seek(moves); err != nil {
		b.frame.Refuse(err)
	}
	b.track.show(b.Played())
	next, _, more := b.Next()
	b.frame.Changed()
	b.frame.board.pointOut(next.At, more)
}

func (b *replayBar) setPlaying(playing bool) {
	if b.timer != nil {
		b.timer.Stop()
		b.timer = nil
	} else if playing && b.Played() == b.Len() {
		b.seek(0)
	}
	_, wait, more := b.Next()
	if !playing || !more {
		b.play.SetIcon(theme.MediaPlayIcon())
		return
	}
	b.play.SetIcon(theme.MediaPauseIcon())
	if b.Played() == 0 {
		wait = longestStep / 3 // The clock starts with the first move.
	}
	var timer *time.Timer
	timer = time.AfterFunc(min(max(wait, shortestStep), longestStep), func() {
		b.frame.post(func() {
			if b.timer == timer {
				b.seek(b.Played() + 1)
				b.setPlaying(true)
			}
		})
	})
	b.timer = timer
}

func (b *replayBar) typedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeySpace:
		b.setPlaying(b.timer == nil)
	case fyne.KeyLeft:
		b.jump(b.Played() - 1)
	case fyne.KeyRight:
		b.jump(b.Played() + 1)
	case fyne.KeyHome:
		b.jump(0)
	case fyne.KeyEnd:
		b.jump(b.Len())
	case fyne.KeyM:
		b.nextMistake()
	case fyne.KeyEscape:
		b.frame.do(func() {})
	}
}
