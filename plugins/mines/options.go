package mines

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/noguess"
	"example.com/gridgame/plugins/mines/internal/say"
)

// The options. Saved games and scores hold these names.
const (
	optionSize       = "board-size"
	optionDifficulty = "difficulty"
	optionGrid       = "grid"
	optionGuessing   = "guessing"
	optionLogic      = "logic"
	optionFirstClick = "first-click"
	optionQuestions  = "question-marks"
	optionFlagAround = "flag-around"
	// optionRecorded is in no preferences.ini: only the setup of a recording has it.
	optionRecorded = "recorded"
)

// The values of optionFirstClick beside 0, which is the marked start square.
const (
	firstAnywhere = "1"
	firstSafe     = "2"
)

const (
	minSide = 4
	// startArea is the most squares that the start and its neighbours take up. They hold no mine.
	startArea = 9
)

func options() []framework.Option {
	flag := framework.IntBetween(0, 1)
	return []framework.Option{
		{Name: optionSize, Parse: canonicalSize, Custom: true, InMenu: true, Help: say.Text("option.board-size").Error()},
		{Name: optionDifficulty, Parse: framework.IntBetween(1, 10), InMenu: true, Applies: countsByDifficulty, Help: say.Text("option.difficulty").Error()},
		// This, the logic and the last have no parser, so that a section of their name which a player had before still loads.
		{Name: optionGrid, InMenu: true, Help: say.Text("option.grid").Error()},
		{Name: optionGuessing, Parse: flag, InMenu: true, Help: say.Text("option.guessing").Error()},
		{Name: optionLogic, InMenu: true, Applies: func(o framework.Options) bool { return o[optionGuessing] == "0" }, Help: say.Text("option.logic").Error()},
		{Name: optionFirstClick, Parse: framework.IntBetween(0, 2), OnScreen: firstSafe, Help: say.Text("option.first-click").Error()},
		{Name: optionQuestions, Parse: flag, Help: say.Text("option.question-marks").Error()},
		{Name: optionFlagAround, Help: say.Text("option.flag-around").Error()},
	}
}

func countsByDifficulty(o framework.Options) bool {
	s, err := parseSize(o[optionSize])
	return err == nil && s.mines == 0
}

// gridOf returns the kind of grid that some options ask for.
func gridOf(o framework.Options) grid.Kind {
	kind, _ := grid.KindNamed(o[optionGrid])
	return kind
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
		return size{}, say.Text("size.malformed")
	}
	if min(rows, cols) < minSide || max(rows, cols) > grid.MaxSide {
		return size{}, say.Text("size.sides").Int("Least", minSide).Int("Most", grid.MaxSide)
	}
	s := size{Grid: grid.Grid{Rows: rows, Cols: cols}}
	if counted {
		var err error
		s.mines, err = strconv.Atoi(strings.TrimSpace(count))
		if most := s.Squares() - startArea; err != nil || s.mines < 1 || s.mines > most {
			return size{}, say.Text("size.mines").Int("Most", most).Int("Cols", cols).Int("Rows", rows)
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
	logic    noguess.Logic
	anywhere bool
}

func newRecipe(o framework.Options) (recipe, error) {
	s, err := parseSize(o[optionSize])
	if err != nil {
		return recipe{}, say.Text("size.fault").With("Option", optionSize).With("Found", strconv.Quote(o[optionSize])).Because(err)
	}
	s.Kind = gridOf(o)
	if s.mines == 0 {
		// Frozen: game N must stay the same board in every release.
		percent := 8 + 4*o.Int(optionDifficulty)
		s.mines = min((s.Squares()*percent+50)/100, s.Squares()-startArea)
	}
	r := recipe{size: s, noGuess: o[optionGuessing] == "0", anywhere: o[optionFirstClick] == firstAnywhere}
	if r.noGuess {
		r.logic = logics[o[optionLogic]]
	}
	if most := noguess.MostMines(r.Grid); r.noGuess && r.logic == noguess.Any && r.mines > most {
		return recipe{}, say.Text("size.too-dense").Int("Mines", r.mines).Int("Cols", r.Cols).Int("Rows", r.Rows).Int("Most", most).Int("Short", noguess.ShortPercent).Int("Side", noguess.ShortSide).Int("Long", noguess.LongPercent)
	}
	err = r.checkLogic(o[optionLogic])
	if err != nil && r.Kind != grid.Squares {
		err = say.Text("size.on-grid").With("Grid", r.Kind.String()).Because(err)
	}
	return r, err
}

var logics = map[string]noguess.Logic{"basic": noguess.Basic, "patterns": noguess.Patterns, "deep": noguess.Deep}

func (r recipe) checkLogic(name string) error {
	switch side, least, most := r.logic.Serves(r.Grid); {
	case r.logic == noguess.Any:
	case min(r.Rows, r.Cols) < side:
		return say.Text("size.logic-sides").With("Logic", name).Int("Cols", r.Cols).Int("Rows", r.Rows).Int("Least", side)
	case r.mines < least || r.mines > most:
		return say.Text("size.logic-mines").With("Logic", name).Int("Cols", r.Cols).Int("Rows", r.Rows).Int("Mines", r.mines).Int("Least", least).Int("Most", most)
	}
	return nil
}

func check(o framework.Options) error {
	_, err := newRecipe(o)
	return err
}

// setting keeps the options that change how hard a board is. It leaves out the grid of plain
// squares, as the scores of earlier releases do.
func setting(o framework.Options) framework.Options {
	kept := framework.Options{optionSize: o[optionSize]}
	if countsByDifficulty(o) {
		kept[optionDifficulty] = o[optionDifficulty]
	}
	if kind := gridOf(o); kind != grid.Squares {
		kept[optionGrid] = kind.String()
	}
	if o[optionGuessing] == "0" {
		kept[optionGuessing] = "0"
		if logics[o[optionLogic]] != noguess.Any {
			kept[optionLogic] = o[optionLogic]
		}
	}
	return kept
}
