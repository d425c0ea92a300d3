package mines

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
	"example.com/gridgame/plugins/mines/internal/charset"
	"example.com/gridgame/plugins/mines/internal/mouse"
	"example.com/gridgame/plugins/mines/internal/replayfile"
)

// savedGame matches the line that begins the framework's own saved games.
var savedGame = regexp.MustCompile(`(?i)^\W*gridgame saved game`)

// readRecording reads another program's replay.
func readRecording(name string, file []byte) (*framework.Recording, error) {
	replay, err := replayfile.Read(name, file)
	switch {
	case replay != nil:
		return recordingOf(replay), nil
	case err != nil && !isBoardOrSavedGame(name, file):
		return nil, err
	}
	return nil, nil
}

func recordingOf(replay *replayfile.Replay) *framework.Recording {
	r := &framework.Recording{
		Board:   boardfile.Text(replay.Layout),
		Options: framework.Options{optionRecorded: "1", optionQuestions: "0"},
		Player:  replay.Player,
		Moves:   make([]framework.TimedMove, len(replay.Moves)),
		Took:    replay.Took,
		Clicks:  replay.Clicks,
		Path:    replay.Path,
	}
	if replay.Questions {
		r.Options[optionQuestions] = "1"
	}
	verbs := [...]string{mouse.Open: verbOpen, mouse.Mark: verbMark, mouse.Chord: verbChord}
	for i, move := range replay.Moves {
		row, col := replay.Layout.RowCol(move.Square)
		r.Moves[i] = framework.TimedMove{Move: framework.Move{Verb: verbs[move.Action], At: framework.Point{Row: row, Col: col}}, At: move.At}
	}
	return r
}

// isBoardOrSavedGame reports whether a file that is no sound replay belongs to another reader.
// A binary board has no signature, so even a damaged one is left to the reader that its name asks for.
func isBoardOrSavedGame(name string, file []byte) bool {
	named := func(f framework.BoardFormat) bool {
		return f.Binary && strings.EqualFold(f.Extension, filepath.Ext(name))
	}
	if _, err := boardfile.ReadMBF(file); err == nil || slices.ContainsFunc(boardFormats(), named) {
		return true
	}
	text := charset.Text(file)
	if savedGame.Match(text) {
		return true
	}
	_, err := readText(text)
	return err == nil
}
