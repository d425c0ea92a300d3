package mines

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/noguess"
)

// The options. Saved games and scores hold these names.
const (
	optionSize       = "board-size"
	optionDifficulty = "difficulty"
	optionGuessing   = "guessing"
	optionFirstClick = "first-click"
	optionQuestions  = "question-marks"
)

const (
	minSide = 4
	// startArea is the start square and its neighbours, which hold no mine.
	startArea = 9
)

func options() []framework.Option {
	flag := framework.IntBetween(0, 1)
	return []framework.Option{
		{Name: optionSize, Parse: canonicalSize, Custom: true,
			Help: "one side (12), columns by rows (30x16), or those and the mines (30x16/99); sides from 4 to 1000"},
		{Name: optionDifficulty, Parse: framework.IntBetween(1, 10),
			Help: "the share of mines, from 1 to 10: easy is 12%, moderate 16% and hard 20%; a size with its own count ignores it"},
		{Name: optionGuessing, Parse: flag, Help: "whether a board may need a guess"},
		{Name: optionFirstClick, Parse: flag, Help: "whether you start on the marked square or where you like"},
		{Name: optionQuestions, Parse: flag, Help: "whether a flag turns into a question mark"},
	}
}

// size is a value of the board-size option.
type size struct {
	grid.Grid
	mines int // 0 where the difficulty decides
}

func parseSize(value string) (size, error) {
	sides, count, counted := strings.Cut(value, "/")
	rows, cols, ok := framework.ParseSize(sides)
	if !ok {
		return size{}, errors.New("want a side such as 12, or a size such as 30x16/99")
	}
	if min(rows, cols) < minSide || max(rows, cols) > grid.MaxSide {
		return size{}, fmt.Errorf("want sides from %d to %d", minSide, grid.MaxSide)
	}
	s := size{Grid: grid.Grid{Rows: rows, Cols: cols}}
	if counted {
		var err error
		s.mines, err = strconv.Atoi(strings.TrimSpace(count))
		if most := s.Squares() - startArea; err != nil || s.mines < 1 || s.mines > most {
			return size{}, fmt.Errorf("want 1 to %d mines on a %dx%d board", most, cols, rows)
		}
	}
	return s, nil
}

func canonicalSize(value string) (string, error) {
	s, err := parseSize(value)
	switch {
	case err != nil:
		return "", err
	case s.mines == 0:
		return fmt.Sprintf("%dx%d", s.Cols, s.Rows), nil
	}
	return fmt.Sprintf("%dx%d/%d", s.Cols, s.Rows, s.mines), nil
}

// recipe is what the options ask of a numbered board.
type recipe struct {
	size
	noGuess  bool
	anywhere bool
}

func newRecipe(o framework.Options) (recipe, error) {
	s, err := parseSize(o[optionSize])
	if err != nil {
		return recipe{}, fmt.Errorf("%s %q: %w", optionSize, o[optionSize], err)
	}
	if s.mines == 0 {
		// Frozen: game N must stay the same board in every release.
		percent := 8 + 4*o.Int(optionDifficulty)
		s.mines = min((s.Squares()*percent+50)/100, s.Squares()-startArea)
	}
	r := recipe{size: s, noGuess: o[optionGuessing] == "0", anywhere: o[optionFirstClick] == "1"}
	if most := noguess.MostMines(r.Grid); r.noGuess && r.mines > most {
		return recipe{}, fmt.Errorf("%d mines are too many for a %dx%d board without guessing: "+
			"want at most %d, or guessing allowed (the limit is %d%% mines with sides up to %d, and %d%% beyond)",
			r.mines, r.Cols, r.Rows, most, noguess.ShortPercent, noguess.ShortSide, noguess.LongPercent)
	}
	return r, nil
}

func check(o framework.Options) error {
	_, err := newRecipe(o)
	return err
}

// setting keeps the options that change how hard a board is.
func setting(o framework.Options) framework.Options {
	kept := framework.Options{optionSize: o[optionSize]}
	if s, err := parseSize(o[optionSize]); err == nil && s.mines == 0 {
		kept[optionDifficulty] = o[optionDifficulty]
	}
	if o[optionGuessing] == "0" {
		kept[optionGuessing] = "0"
	}
	return kept
}
