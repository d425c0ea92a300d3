package consoleui

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/consoleui/widget"
	"example.com/gridgame/framework/internal/play/progress"
	"example.com/gridgame/framework/internal/text"
)

// page is a report that takes the board's place.
type page struct {
	title string
	*widget.Page
	// meter and cancel are set while the report is being worked out.
	meter  *progress.Meter
	cancel context.CancelFunc
}

func (s *screen) showReport(title string, lines []widget.Line) {
	s.closePage()
	s.page, s.mouse = &page{title: title, Page: widget.NewPage(lines)}, mouse{}
	s.fit()
	s.page.NextPick()
}

func (s *screen) closePage() {
	if s.page != nil && s.page.cancel != nil {
		s.page.cancel()
	}
	s.page = nil
}

func (s *screen) ShowScores()          { showScores(s.session, s, "") }
func (s *screen) scoreSaved(id string) { showScores(s.session, s, id) }

// showReview judges the moves beside the screen, which shows how far that is.
func (s *screen) showReview() {
	s.showReport("Review", nil)
	waiting, meter, game := s.page, &progress.Meter{}, s.session.Record()
	ctx, cancel := context.WithCancel(progress.With(context.Background(), meter))
	waiting.meter, waiting.cancel = meter, cancel
	go func() {
		report, err := reviewReport(ctx, s.session, game)
		s.post(func() {
			switch {
			case s.page != waiting:
			case err != nil:
				s.closePage()
				s.Refuse(err)
			default:
				s.showReport("Review", report)
			}
		})
	}()
}

func (s *screen) showHelp() {
	keys := table("Keys and mouse:", slices.Concat(s.verbKeys(), s.buttonKeys(), [][]string{
		{"", "Arrows", "move the cursor, and with Ctrl ten squares"},
		{"", "Home, End", "go to an end of the row, and with Ctrl of the board"},
		{"", "PageUp, PageDown", "go up or down by a screen"},
		{"", "Wheel", "scroll, and with Shift or Ctrl sideways"},
		{"", "Ctrl-Z, Ctrl-Y", "undo, redo"},
		{"", "Ctrl-P", "pause, or go on"},
		{"", "Ctrl-T", "show the statistics"},
		{"", "Ctrl-E", "review a finished game"},
		{"", ": or F2", "type a command, as where Alt does not work"},
		{"", "Alt-Q, Ctrl-C", "quit"},
	}))
	s.showReport("Help", s.interpreter.help(append(keys, widget.Line{})))
}

// verbKeys returns a row for each input that makes a move.
func (s *screen) verbKeys() (rows [][]string) {
	for _, verb := range s.session.Plugin().Verbs {
		var inputs []string
		if verb.Clicks&framework.LeftClick != 0 {
			inputs = append(inputs, "Click, Space, Enter")
		}
		if verb.Clicks&framework.RightClick != 0 {
			inputs = append(inputs, "Right click")
		}
		if verb.Clicks&framework.MiddleClick != 0 {
			inputs = append(inputs, "Middle or both buttons")
		}
		if verb.Key != 0 {
			inputs = append(inputs, keyName(string(verb.Key)))
		}
		for _, input := range inputs {
			rows = append(rows, []string{"", input, text.Printable(verbHelp(verb))})
		}
	}
	return rows
}

func (s *screen) buttonKeys() (rows [][]string) {
	for _, b := range s.session.Plugin().Buttons {
		if !b.Hidden && b.Key != 0 {
			rows = append(rows, []string{"", keyName("alt+" + string(b.Key)), text.Printable(b.Label)})
		}
	}
	return rows
}
