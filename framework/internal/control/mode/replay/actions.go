package replay

import (
	"math"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/control/mode"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/action"
	"example.com/gridgame/framework/internal/play/input"
)

type keys = []input.Key

// Actions returns the commands that open a replay, and those of an open one.
func (o *Opener) Actions() []*action.Action {
	stack := o.config.Stack
	onTop := func() bool { return mode.OnTop[*Mode](stack) }
	return []*action.Action{
		{
			ID: action.Review, Command: "review", Keys: keys{"ctrl+r", "ctrl+e"}, OverSheet: true, Group: action.LookBack,
			InMenu: func() bool { return stack.Subject().Timeline().Game().Judges() },
			When:   o.canOpen, Do: action.Just(func() { o.review(stack.Subject().Record()) }),
		}, {
			ID: action.Replay, Command: "replay", Group: action.LookBack,
			When: o.canOpen, Do: action.Just(func() { o.Watch(stack.Subject().Record()) }),
		},
		o.bind(action.Action{ID: action.PlayOrStop, Needs: action.Screen, Keys: keys{input.Space}, InFooter: onTop}, nil, plain((*Mode).togglePlaying)),
		o.bind(action.Action{ID: action.Previous, Command: "previous", Keys: keys{"left"}, InFooter: onTop}, nil, by((*Mode).step, -1)),
		o.bind(action.Action{ID: action.Next, Command: "next", Keys: keys{"right"}, InFooter: onTop}, nil, by((*Mode).step, 1)),
		o.bind(action.Action{ID: "first", Command: "first move", Keys: keys{"home"}}, nil, by((*Mode).Jump, 0)),
		o.bind(action.Action{ID: "last", Command: "last move", Keys: keys{"end"}}, nil, by((*Mode).Jump, math.MaxInt)),
		o.bind(action.Action{ID: "faster", Needs: action.Screen, Keys: keys{"up", "+"}}, nil, by((*Mode).changeSpeed, 1)),
		o.bind(action.Action{ID: "slower", Needs: action.Screen, Keys: keys{"down", "-"}}, nil, by((*Mode).changeSpeed, -1)),
		o.bind(action.Action{ID: action.ReplaySpeed, Needs: action.Screen, Command: "speed", Argument: "TIMES", Keys: keys{"x"}}, nil, (*Mode).setSpeed),
		o.bind(action.Action{ID: "summary", Command: "summary", Keys: keys{"s"}, InBar: onTop}, (*Mode).isJudged, plain((*Mode).listMistakes)),
		o.bind(action.Action{ID: "next-mistake", Command: "next mistake", Keys: keys{"m"}, InBar: onTop, InFooter: onTop}, (*Mode).hasMistake, plain((*Mode).nextMistake)),
		o.bind(action.Action{ID: action.Retry, Command: "try again", Keys: keys{"t"}}, (*Mode).hasJudge, plain((*Mode).retry)),
		o.bind(action.Action{ID: "play-on", Command: "play from here", Keys: keys{"p"}, InBar: onTop}, nil, plain((*Mode).playFromHere)),
	}
}

// canOpen keeps a replay from showing a game whose clock should run.
func (o *Opener) canOpen() error {
	_, inReplay := mode.Find[*Mode](o.config.Stack)
	if !inReplay && o.config.Stack.Subject().Timeline().Game().State() == framework.Playing {
		return messages.New("replay.not-over")
	}
	return nil
}

// command is what an action does to the open replay, with the rest of a typed line.
type command func(m *Mode, argument string) error

func plain(do func(*Mode) error) command { return func(m *Mode, _ string) error { return do(m) } }

func by(do func(*Mode, int) error, amount int) command {
	return func(m *Mode, _ string) error { return do(m, amount) }
}

// bind makes an action one of the open replay's. Its keys apply while that is in view, and typed
// it closes an exercise that lies over the replay. When may be nil.
func (o *Opener) bind(a action.Action, when func(*Mode) error, do command) *action.Action {
	stack := o.config.Stack
	a.Study, a.KeysApply = true, func() bool { return mode.OnTop[*Mode](stack) }
	a.When = func() error {
		switch m, open := mode.Find[*Mode](stack); {
		case !open:
			return messages.New("replay.none")
		case when != nil:
			return when(m)
		}
		return nil
	}
	a.Do = func(argument string) error {
		m, _ := mode.Find[*Mode](stack)
		stack.BackTo(m)
		return do(m, argument)
	}
	return &a
}
