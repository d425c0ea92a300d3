package control

import (
	"strings"

	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/control/mode/exercise"
	"example.com/gridgame/framework/internal/control/pages"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
	"example.com/gridgame/framework/internal/play/view"
)

type keys = []input.Key

// ownActions returns the commands that belong to no part, because they work on whatever is in view.
func (c *Controller) ownActions() []*action.Action {
	const commandLine = action.Screen | action.Typing
	studying := func() bool { return !c.stack.AtGame() }
	return []*action.Action{
		{
			ID: action.NextStep, Command: "next step", Keys: keys{"ctrl+n"}, Hidden: len(c.config.Plugin.Course.Lessons) == 0,
			When: c.hasNextStep, Do: action.Just(func() { c.stack.Top().Aids().More() }),
		}, {
			ID: action.Close, Command: "close", Keys: keys{input.Escape}, KeysApply: studying, Study: true, InFooter: studying,
			InBar: func() bool { return mode.OnTop[*exercise.Mode](c.stack) },
			When:  c.canClose, Do: action.Just(c.stack.Back),
		}, {
			ID: action.Cancel, Command: "cancel", Keys: keys{input.Escape}, KeysApply: c.jobs.Busy, Hidden: true,
			When: c.canCancel, Do: action.Just(c.cancel),
		}, {
			ID: "zoom-in", Needs: action.Pixels, Keys: keys{"ctrl+=", "ctrl++", "ctrl+shift+="}, Group: action.Zoom,
			Do: action.Just(func() { c.news.Zoom++ }),
		}, {
			ID: "zoom-out", Needs: action.Pixels, Keys: keys{"ctrl+-"}, Group: action.Zoom,
			Do: action.Just(func() { c.news.Zoom-- }),
		}, {
			ID: "fit", Needs: action.Pixels, Keys: keys{"ctrl+0"}, Group: action.Zoom,
			Do: action.Just(func() { c.news.Fit = true }),
		}, {
			ID: action.Message, Needs: commandLine, Keys: keys{"tab"}, Hidden: true,
			Do: action.Just(c.showWholeMessage),
		}, {
			ID: "help", Command: "help", Keys: keys{"f1", "?"}, OverSheet: true, Group: action.Help, InFooter: action.Always,
			Do: action.Just(c.showHelp),
		}, {
			ID: "command", Needs: commandLine, Keys: keys{":", "f3"}, OverSheet: true, InFooter: action.Always,
			Do: action.Just(func() { c.news.CommandLine = true }),
		},
	}
}

func (c *Controller) hasNextStep() error {
	if !c.stack.Top().Aids().HasMore() {
		return messages.New("learn.no-step")
	}
	return nil
}

func (c *Controller) canClose() error {
	if c.stack.AtGame() {
		return messages.New("replay.none")
	}
	return nil
}

func (c *Controller) canCancel() error {
	if !c.jobs.Busy() {
		return messages.New("work.none")
	}
	return nil
}

func (c *Controller) cancel() {
	c.jobs.Cancel()
	if !c.session.Empty() {
		c.dialog.Tell(messages.New("work.cancelled"))
	}
}

func (c *Controller) showWholeMessage() {
	v := c.View()
	whole := strings.TrimSpace(v.Warning + "\n" + v.Banner.Text)
	c.dialog.Page(view.Sheet{Title: c.dialog.Word("action.message"), Page: true, Blocks: []view.Block{{Text: whole}}})
}

func (c *Controller) showHelp() {
	c.dialog.Page(pages.Help{
		Language: c.Language(), Plugin: c.config.Plugin, Game: c.game.Timeline().Game(), Verbs: c.gestures.Verbs(),
		Actions: c.table.All(), Features: c.front.Features, Conventions: c.front.Conventions,
	}.Page())
}
