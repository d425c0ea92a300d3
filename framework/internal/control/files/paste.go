package files

import (
	"context"
	"maps"
	"strings"

	"example.com/gridgame/framework/internal/control/task"
	"example.com/gridgame/framework/internal/keep/gamefile"
	"example.com/gridgame/framework/internal/messages"
)

func (f *Files) canPaste() error {
	if len(f.config.Plugin.BoardFormats) == 0 {
		return messages.New("paste.no-boards").With("Game", f.config.Plugin.Name)
	}
	return nil
}

// paste opens a text as if it were a file. Without one it takes what is on the clipboard.
func (f *Files) paste(pasted string) error {
	if pasted == "" && f.config.Clipboard == nil {
		return messages.New("paste.in-terminal")
	}
	if pasted == "" {
		pasted = f.config.Clipboard()
	}
	if strings.TrimSpace(pasted) == "" {
		return messages.New("paste.empty")
	}
	values, origin := maps.Clone(f.config.Options()), f.dialog.Word("paste.origin")
	task.Run(f.config.Reading, task.Doing(messages.New("work.opening")), func(context.Context) (gamefile.File, error) {
		return gamefile.Parse(f.config.Plugin, origin, []byte(pasted), values)
	}, func(file gamefile.File) { f.config.Open(file, origin) })
	return nil
}
