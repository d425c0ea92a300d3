package gamefile

import (
	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/keep/options"
	"example.com/gridgame/framework/internal/keep/record"
	"example.com/gridgame/framework/internal/play/timeline"
)

// Setting returns the conditions under which a game ranks.
func Setting(catalog options.Catalog, setup framework.Setup) options.Setting {
	if setup.Board != "" {
		return loadedSetting(setup.Board)
	}
	return catalog.Setting(setup.Options)
}

func loadedSetting(board string) options.Setting {
	return options.LoadedSetting(record.Digest([]byte(board)))
}

// Fingerprint names a board: by its content where the game can write that down, as two
// setups may give one board, and else by its setup. It is empty while there is no board.
//
// Frozen: the history holds fingerprints.
func Fingerprint(p framework.Plugin, catalog options.Catalog, t *timeline.Timeline) string {
	if len(p.BoardFormats) > 0 {
		file, err := writeBoard(p.BoardFormats[0], t.Game())
		if err != nil {
			return ""
		}
		return record.Digest(file)
	}
	return SetupFingerprint(catalog, t.Setup())
}

// SetupFingerprint is the fingerprint of a board in a game without board files. A game that has gained
// such files since still has those in its history.
func SetupFingerprint(catalog options.Catalog, setup framework.Setup) string {
	setup.Options = catalog.Setting(setup.Options).Options()
	return record.Digest(record.Record{Setup: setup}.Content())
}
