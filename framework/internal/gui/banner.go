package gui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/scene"
	"example.com/gridgame/framework/internal/text"
)

// bannerHeight holds three lines. It is fixed, so that a message never moves the
// board under the pointer.
const bannerHeight = 66

// banner is the line under the board, with the buttons that answer it.
type banner struct {
	widget.BaseWidget
	label   *widget.Label
	buttons *fyne.Container
	root    *fyne.Container
	shown   bannerContent
}

type bannerContent struct {
	message string
	trouble bool
	actions []command
}

func newBanner() *banner {
	b := &banner{label: paragraph(""), buttons: container.NewHBox()}
	scroll := container.NewVScroll(container.NewVBox(layout.NewSpacer(), b.label, layout.NewSpacer()))
	scroll.SetMinSize(fyne.NewSize(0, bannerHeight))
	b.root = container.NewBorder(nil, nil, nil, inset(container.NewCenter(b.buttons), margin/2, 0), scroll)
	b.ExtendBaseWidget(b)
	return b
}

func (b *banner) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(b.root) }

func (b *banner) show(content bannerContent) {
	sameActions := slices.EqualFunc(content.actions, b.shown.actions, func(x, y command) bool { return x.label == y.label })
	if sameActions && content.message == b.shown.message && content.trouble == b.shown.trouble {
		return
	}
	b.shown = content
	b.label.Text, b.label.Importance, b.label.Alignment = content.message, widget.MediumImportance, fyne.TextAlignCenter
	if content.trouble {
		b.label.Importance = widget.DangerImportance
	}
	if len(content.actions) > 0 {
		b.label.Alignment = fyne.TextAlignLeading
	}
	if !sameActions {
		b.buttons.Objects = nil
		for _, action := range content.actions {
			b.buttons.Add(newButton(action.label, nil, action.run))
		}
	}
	// The label's height follows from its width, which follows from the buttons.
	b.root.Refresh()
	b.root.Refresh()
}

// bannerContent says what the banner should show.
func (f *frame) bannerContent(shown scene.Scene) bannerContent {
	content := f.gameBanner(shown)
	if f.trouble != "" {
		content.message, content.trouble = f.trouble, true
	} else if f.remark != "" {
		content.message = f.remark
	}
	return content
}

func (f *frame) gameBanner(shown scene.Scene) bannerContent {
	s := f.session
	action := func(label string, run func()) command { return command{label: label, run: f.doing(run)} }
	content := bannerContent{message: shown.Message()}
	done, dealing := s.Dealing()
	left, offered := s.Left()
	switch {
	case f.replay != nil:
	case dealing:
		content = bannerContent{message: fmt.Sprintf("Dealing… %.0f%%", 100*done), actions: []command{action("Cancel", s.CancelDeal)}}
	case s.Paused():
		content.actions = []command{action("Go On", s.Pause)}
	case s.CanSaveScore() == nil:
		content.actions = []command{action("Save Score", f.OfferScore), action("Review", f.showReview)}
	case s.State() == framework.Solved:
		content.actions = []command{action("Review", f.showReview)}
	case s.State() != framework.Playing:
		content.actions = []command{action("Undo", s.Undo), action("Review", f.showReview)}
	case content.message != "":
	case offered:
		content = bannerContent{message: left + " Enter resumes it.", actions: []command{action("Resume", s.Resume), action("Discard", s.Discard)}}
	case s.Empty():
		content.message = "There is no game yet. Start a new one."
	case s.Standing() == record.Repeat && shown.Moves == 0:
		content.message = "You have seen this board before, so it ranks with the aided games."
	case shown.Moves == 0:
		content.message = text.FirstSentence(s.Plugin().Rules) + " F1 shows the rules and keys."
	}
	return content
}
