package script

import (
	"cmp"
	"context"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
)

func usualButtons() []framework.Button {
	return []framework.Button{
		framework.RestartButton(), framework.NewGameButton(), framework.SelectGameButton(), framework.ScoresButton(), framework.AboutButton(),
	}
}

func newButton(c invocation) (starlark.Value, error) {
	var do starlark.Callable
	s := c.script
	b := framework.Button{Do: func(h *framework.Host) { must(0, s.press(h, do)) }}
	return box(c, &b, into("label", &b.Label, asText), into("do", &do, asFunction), into("key?", &b.Key, asChar),
		into("hidden", &b.Hidden, asBool), into("menu_only", &b.MenuOnly, asBool), into("argument", &b.Argument, asText),
		into("studies", &b.Studies, asBool))
}

// press calls a function with a host. That only notes what is asked of it, since the script may
// yet fail.
func (s *script) press(h *framework.Host, do starlark.Callable, more ...starlark.Value) error {
	w := &wishes{script: s, host: h}
	if _, err := call(cmp.Or(h.Context, context.Background()), s, do, asIs, append([]starlark.Value{w.record()}, more...)...); err != nil {
		return err
	}
	for _, grant := range w.noted {
		grant()
	}
	return nil
}

// wishes are what one call asks of the host.
type wishes struct {
	script *script
	host   *framework.Host
	noted  []func()
}

// wish returns a method of the host that takes one argument.
func wish[T any](w *wishes, name string, read reader[T], grant func(T)) starlark.Value {
	return builtin(name, func(c invocation) (starlark.Value, error) {
		var argument T
		w.noted = append(w.noted, func() { grant(argument) })
		c.keepArguments()
		return starlark.None, c.unpack(into("argument", &argument, read))
	})
}

func (w *wishes) plain(name string, grant func()) starlark.Value {
	return builtin(name, func(c invocation) (starlark.Value, error) {
		w.noted = append(w.noted, grant)
		c.keepArguments()
		return starlark.None, c.unpack()
	})
}

func (w *wishes) record() starlark.Value {
	h, s := w.host, w.script
	return recordOf(starlark.StringDict{
		"setup": setupOf(h.Setup), "restart": w.plain("restart", h.Restart), "show_scores": w.plain("show_scores", h.ShowScores),
		"select": wish(w, "select", asInt, h.Select), "vary": wish(w, "vary", asText, h.Vary),
		"tell": wish(w, "tell", asText, func(message string) { h.Tell(sentence(message).In(h.Context)) }),
		"play": wish(w, "play", asMove, func(m *framework.Move) {
			if m != nil {
				h.Play(*m)
			}
		}),
		"peek": wish(w, "peek", asFunction, func(view starlark.Callable) {
			h.Peek(s.peeking(view))
		}),
		"copy": wish(w, "copy", asFunction, func(text starlark.Callable) {
			h.Copy(func(g framework.Game) string { return must(call(h.Context, s, text, asFile, s.own(g).state)) })
		}),
		"advise": wish(w, "advise", asFunction, func(f starlark.Callable) { h.Advise(s.adviser(f)) }),
		"watch":  wish(w, "watch", asFunction, func(f starlark.Callable) { h.Watch(s.adviser(f)) }),
		"ask":    builtin("ask", w.ask),
	})
}

func (w *wishes) ask(c invocation) (starlark.Value, error) {
	var question string
	var answer starlark.Callable
	w.noted = append(w.noted, func() {
		w.host.Ask(sentence(question).In(w.host.Context), func(typed string) error { return w.script.press(w.host, answer, starlark.String(typed)) })
	})
	c.keepArguments()
	return starlark.None, c.unpack(into("question", &question, asText), into("answer", &answer, asFunction))
}

func (s *script) adviser(f starlark.Callable) framework.Adviser {
	return func(ctx context.Context, g framework.Game) (framework.Advice, error) {
		return call(ctx, s, f, asAdvice(ctx), s.own(g).state)
	}
}
