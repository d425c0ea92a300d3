package gui

import (
	"fyne.io/fyne/v2/container"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/play/scene"
)

// OfferScore shows how the game went, and asks for a name to save it under.
func (f *frame) OfferScore() {
	offer := f.session.Offer()
	f.emoji.readyFor(offer.LastName)
	name := newEntry(offer.LastName)
	name.OnChanged = f.emoji.readyFor
	name.SetPlaceHolder("Your name")
	body := container.NewVBox(inset(f.newFigureGrid(offer.Figures), 0, 4))
	if offer.Remark != "" {
		body.Add(paragraph(offer.Remark))
	}
	body.Add(inset(name, 6, 6))
	title := scene.Outcome(f.session.State())
	if f.session.State() == framework.Solved {
		title += "!"
	}
	f.showSheet(sheet{
		title: title, body: body, width: 360, focus: name,
		acceptLabel: "Save", accept: func() error {
			id, err := f.session.SaveScore(name.Text)
			if err == nil {
				f.showScores(id)
			}
			return err
		},
		declineLabel: "Skip", declined: f.session.SkipScore,
	})
	f.takeNotices()
}
