package puzzle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/deduce"
	"example.com/gridgame/framework/internal/messages"
	"example.com/gridgame/framework/internal/play/move"
)

// A kind is a definition, with what is kept from one deal to the next.
type kind struct {
	Definition
	// catalogue holds the game's own texts, which may reword the coach's.
	catalogue *messages.Catalogue
	grammar   move.Grammar
	// checkTexts says what is wrong with the sentences that the catalogue rewords.
	checkTexts func() error

	mutex  sync.Mutex
	stated map[statement]*deduce.Rules
}

// A statement is all that the rules of a board without walls depend on.
type statement struct {
	rows, cols int
	level      string
}

// The names of a puzzle's options.
const (
	sizeOption  = "board-size"
	levelOption = "level"
)

func (k *kind) options() (options []framework.Option) {
	if k.Sizes.Least < k.Sizes.Most {
		help := "How many squares the board has along a side."
		if k.Sizes.Oblong {
			help = "Columns x rows, or one number for both."
		}
		options = append(options, framework.Option{Name: sizeOption, Help: help, Parse: k.Sizes.parse, Custom: true})
	}
	if len(k.Levels) > 1 {
		options = append(options, framework.Option{Name: levelOption, Help: "How hard the reasoning gets. No level needs a guess."})
	}
	return options
}

func (s Sizes) parse(typed string) (string, error) {
	rows, cols, _ := framework.ParseSize(typed)
	return fmt.Sprintf("%dx%d", cols, rows), s.check(rows, cols)
}

func (s Sizes) check(rows, cols int) error {
	switch inRange := min(rows, cols) >= s.Least && max(rows, cols) <= s.Most; {
	case inRange && (s.Oblong || rows == cols):
		return nil
	case s.Oblong:
		return messages.New("puzzle.want-sides").Int("Least", s.Least).Int("Most", s.Most)
	}
	return messages.New("puzzle.want-side").Int("Least", s.Least).Int("Most", s.Most)
}

func (k *kind) deal(ctx context.Context, setup framework.Setup) (framework.Game, error) {
	board, err := k.boardOf(ctx, setup)
	if err != nil {
		return nil, err
	}
	rules, err := k.rulesOf(ctx, board, "")
	if err != nil {
		return nil, err
	}
	logic, err := rules.Puzzle(ctx, board.Clues)
	if err != nil && ctx.Err() == nil && setup.Board != "" {
		return nil, messages.Refuse(0, whyNoPuzzle(err))
	}
	if err != nil {
		return nil, err
	}
	start, err := newPosition(k, setup, board, rules.Places(), logic)
	if err != nil {
		return nil, err
	}
	return &Game{position: start}, nil
}

func whyNoPuzzle(err error) error {
	switch {
	case errors.Is(err, deduce.ErrNoSolution):
		return messages.New("puzzle.no-solution")
	case errors.Is(err, deduce.ErrSeveralSolutions):
		return messages.New("puzzle.several-solutions")
	case errors.Is(err, deduce.ErrTooHard):
		return messages.New("puzzle.too-hard")
	}
	return messages.New("puzzle.misfit").Because(err)
}

func (k *kind) boardOf(ctx context.Context, setup framework.Setup) (Board, error) {
	if setup.Board != "" {
		return k.Format.Read(setup.Board)
	}
	return k.numbered(ctx, setup, func(done float64) { framework.Progress(ctx, done) })
}

// numbered returns the board of a game number.
//
// Frozen: game N must stay the same puzzle.
func (k *kind) numbered(ctx context.Context, setup framework.Setup, progress func(float64)) (Board, error) {
	if k.Lay != nil {
		laid, err := k.Lay(ctx, setup, func(b Board) (bool, error) { return k.isFair(ctx, b, setup.Options[levelOption]) })
		if err != nil {
			return Board{}, err
		}
		if laid != nil {
			return *laid, nil
		}
	}
	level, err := k.levelNamed(setup.Options[levelOption])
	if err != nil {
		return Board{}, err
	}
	board := Board{Rows: k.Sizes.Least, Cols: k.Sizes.Least}
	if rows, cols, ok := framework.ParseSize(setup.Options[sizeOption]); ok {
		board.Rows, board.Cols = rows, cols
	}
	random := setup.Rand(board.Rows, board.Cols, int(level.From), int(level.To))
	wallsOf := map[*deduce.Rules][]deduce.Square{}
	dealt, err := deduce.Dealer{Level: level, Random: random, Progress: progress}.DealAny(ctx, func() (*deduce.Rules, error) {
		if k.Walls > 0 {
			board.Walls = deduce.Walls(random, board.Rows, board.Cols, k.Walls)
		}
		rules, err := k.rulesOf(ctx, board, setup.Options[levelOption])
		wallsOf[rules] = board.Walls
		return rules, err
	})
	board.Walls, board.Clues = wallsOf[dealt.Rules], dealt.Clues
	board.sortRegions()
	return board, err
}

// sortRegions puts the regions in reading order, so that a puzzle has the same colours and the same
// text wherever it came from.
func (b *Board) sortRegions() {
	for _, region := range b.Regions {
		slices.SortFunc(region.Squares, compareSquares)
	}
	slices.SortFunc(b.Regions, func(x, y deduce.Region) int { return slices.CompareFunc(x.Squares, y.Squares, compareSquares) })
}

func (k *kind) levelNamed(name string) (deduce.Level, error) {
	level, known := k.Levels[name]
	switch {
	case known:
		return level, nil
	case len(k.Levels) == 0:
		return deduce.Level{From: deduce.OneRule, To: deduce.OneRule}, nil
	case len(k.Levels) == 1 && name == "":
		for _, only := range k.Levels {
			return only, nil
		}
	}
	return level, messages.New("puzzle.no-level").Quote("Level", name)
}

func (k *kind) isFair(ctx context.Context, b Board, levelName string) (bool, error) {
	level, err := k.levelNamed(levelName)
	if err != nil {
		return false, err
	}
	rules, err := k.rulesOf(ctx, b, "")
	if err != nil {
		return false, err
	}
	if solved, err := rules.Solves(ctx, b.Clues, level.To); !solved || level.From == deduce.OneRule {
		return solved, err
	}
	tooEasy, err := rules.Solves(ctx, b.Clues, level.From-1)
	return !tooEasy, err
}

// rulesOf remembers the rules of boards without walls, since stating them can take as long as a deal.
func (k *kind) rulesOf(ctx context.Context, b Board, level string) (*deduce.Rules, error) {
	empty := Board{Rows: b.Rows, Cols: b.Cols, Walls: b.Walls}
	if len(b.Walls) > 0 {
		return k.Rules(ctx, empty, level)
	}
	key := statement{b.Rows, b.Cols, level}
	k.mutex.Lock()
	rules := k.stated[key]
	k.mutex.Unlock()
	if rules != nil {
		return rules, nil
	}
	rules, err := k.Rules(ctx, empty, level)
	if err != nil {
		return nil, err
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	const mostKept = 8
	if len(k.stated) >= mostKept {
		clear(k.stated)
	}
	k.stated[key] = rules
	return rules, nil
}
