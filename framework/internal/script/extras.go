package script

import (
	"context"
	"errors"
	"fmt"
	"io"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/text"
)

func newOption(c invocation) (starlark.Value, error) {
	var o framework.Option
	var parse starlark.Callable
	var between []int
	s := c.script
	err := c.unpack(into("name", &o.Name, asText), into("help?", &o.Help, asText), into("parse", &parse, asFunction),
		into("between", &between, listOf(asInt)), into("custom", &o.Custom, asBool), into("on_screen", &o.OnScreen, asText))
	switch {
	case parse != nil:
		o.Parse = func(value string) (string, error) {
			return call(context.Background(), s, parse, asText, starlark.String(value))
		}
	case len(between) == 2:
		o.Parse = framework.IntBetween(between[0], between[1])
	case between != nil:
		err = errors.New("option: for between: want two numbers, (low, high)")
	}
	return &boxed[framework.Option]{kind: c.name, value: o}, err
}

func newBoardFormat(c invocation) (starlark.Value, error) {
	var read, write, split starlark.Callable
	s := c.script
	f := framework.BoardFormat{
		Read: func(file []byte) (string, error) {
			return call(context.Background(), s, read, asFile, starlark.String(file))
		},
		Write: func(g framework.Game) ([]byte, error) {
			return call(context.Background(), s, write, func(v starlark.Value) ([]byte, error) {
				if file, ok := v.(starlark.Bytes); ok {
					return []byte(file), nil
				}
				file, err := asFile(v)
				return []byte(file), err
			}, s.own(g).state)
		},
	}
	err := c.unpack(into("extension", &f.Extension, asText), into("read", &read, asFunction), into("write", &write, asFunction),
		into("binary?", &f.Binary, asBool), into("split", &split, asFunction))
	if split != nil {
		f.Split = s.splitter(split)
	}
	return &boxed[framework.BoardFormat]{kind: c.name, value: f}, err
}

func newCommand(c invocation) (starlark.Value, error) {
	var own framework.Command
	var do starlark.Callable
	s := c.script
	own.Run = func(ctx context.Context, in framework.Invocation) error { return s.command(ctx, do, in, own.ReadsFile) }
	return box(c, &own, into("name", &own.Name, asText), into("run", &do, asFunction), into("help?", &own.Help, asText),
		into("count", &own.Count, asInt), into("reads_file", &own.ReadsFile, asBool))
}

// command calls a function once for each game, so that the limits hold for each alone,
// and prints what it returns.
func (s *script) command(ctx context.Context, do starlark.Callable, in framework.Invocation, readsFile bool) error {
	var file []byte
	if readsFile {
		var err error
		file, err = io.ReadAll(io.LimitReader(in.Input, maxLength+1))
		if err != nil {
			return err
		}
		if len(file) > maxLength {
			return messages.Refuse(0, messages.New("file.too-large").Int("Most", maxLength>>20))
		}
	}
	for i, count := 0, max(in.Count, 1); i < count; i, in.Setup.Number = i+1, in.Setup.Number+1 {
		printed, err := call(ctx, s, do, asFile, recordOf(starlark.StringDict{
			"setup": setupOf(in.Setup), "json": starlark.Bool(in.JSON), "input": starlark.String(file),
		}))
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintln(in.Output, text.PrintableLines(printed)); err != nil {
			return err
		}
		framework.Progress(ctx, float64(i+1)/float64(count))
	}
	return nil
}
