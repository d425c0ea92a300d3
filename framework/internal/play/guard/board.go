package guard

import (
	"errors"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/messages"
)

// SplitLevels returns the levels in a board file. There is always one: if the format finds none,
// the whole file is the level, so that its reader can say what is wrong with it.
func SplitLevels(format framework.BoardFormat, file []byte) (levels []framework.Level, err error) {
	if format.Split != nil {
		levels, err = Get(func() ([]framework.Level, error) { return format.Split(file) })
	}
	if len(levels) == 0 {
		levels = []framework.Level{{Text: string(file)}}
	}
	return levels, err
}

// ReadLevel returns the board of a level, through whichever reader its format has. The line of a
// refusal is that in the whole file.
func ReadLevel(format framework.BoardFormat, level framework.Level, values framework.Options) (string, error) {
	board, err := Get(func() (string, error) {
		if format.ReadWith != nil {
			return format.ReadWith([]byte(level.Text), values)
		}
		return format.Read([]byte(level.Text))
	})
	if refusal, refused := errors.AsType[*framework.InputError](err); refused && level.Line > 0 {
		return "", messages.Refuse(level.Line+max(refusal.Line-1, 0), messages.Reason(err))
	}
	return board, err
}
