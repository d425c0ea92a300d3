package jewels

import (
	"context"
	"slices"

	"example.com/gridgame/framework"
)

const (
	swaps = 30
	// goal is reached in about half the games by always taking the hint.
	goal = 2000
	// points is what a jewel scores, times the length of the cascade so far.
	points = 10
)

// cells holds the look of each jewel.
var cells = [kinds + 1]framework.Cell{
	{Char: '.'},
	{Char: 'A', Symbol: '■', Piece: "ruby", Color: framework.Red},
	{Char: 'B', Symbol: '◆', Piece: "sapphire", Color: framework.Blue},
	{Char: 'C', Symbol: '★', Piece: "topaz", Color: framework.Yellow},
	{Char: 'D', Symbol: '▲', Piece: "emerald", Color: framework.Green},
	{Char: 'E', Symbol: '▼', Piece: "amethyst", Color: framework.Purple},
	{Char: 'F', Symbol: '●', Piece: "pearl", Color: framework.Plain},
	{Char: 'G', Symbol: '✚', Piece: "amber", Color: framework.Orange},
}

type game struct {
	board            board
	random           framework.Rand
	swapsLeft, score int
	// stuck is true while no swap makes a line.
	stuck bool
	last  outcome
}

// outcome is what a move did.
type outcome struct {
	motions          []framework.Motion
	cascades, scored int
}

var (
	_ framework.Animator          = (*game)(nil)
	_ framework.Cloner            = (*game)(nil)
	_ framework.ObjectionProvider = (*game)(nil)
	_ framework.Speaker           = (*game)(nil)
)

func (g *game) Size() (rows, cols int)                { return side, side }
func (g *game) Cell(p framework.Point) framework.Cell { return cells[g.board.at(p)] }
func (g *game) Score() int                            { return g.score }
func (g *game) Motions() []framework.Motion           { return g.last.motions }

// Clone shares the motions, which a move replaces and does not change.
func (g *game) Clone() framework.Game { return new(*g) }

func (g *game) State() framework.State {
	switch {
	case g.swapsLeft == 0 && g.score >= goal:
		return framework.Solved
	case g.swapsLeft == 0:
		return outOfMoves
	case g.stuck:
		return noPossibleMoves
	}
	return framework.Playing
}

func (g *game) Status() []framework.Stat {
	return []framework.Stat{{Name: "Swaps Left", Value: g.swapsLeft}, {Name: "Score", Value: g.score}, {Name: "Goal", Value: goal}}
}

func (g *game) Speak(ctx context.Context) string {
	switch {
	case g.State() == noPossibleMoves:
		return catalogue.Text("say.stuck").In(ctx)
	case g.last.cascades > 1:
		return catalogue.Text("say.cascade").Count(g.last.cascades).Int("Points", g.last.scored).In(ctx)
	}
	return ""
}

func (g *game) Objection(ctx context.Context, m framework.Move) string {
	switch {
	case g.State() != framework.Playing:
		return ""
	case m.Verb == verbShuffle:
		return catalogue.Text("say.not-stuck").In(ctx)
	case adjoin(m.At, m.To):
		return catalogue.Text("say.no-line").In(ctx)
	}
	return ""
}

func (g *game) Play(m framework.Move) bool {
	switch state := g.State(); {
	case m.Verb == verbShuffle && state == noPossibleMoves:
		g.shuffle()
	case m.Verb != verbSwap || state != framework.Playing || !g.swap(m.At, m.To):
		return false
	}
	g.stuck = !g.board.playable()
	return true
}

// swap exchanges two neighbours, if that makes a line, and then lets the cascade run.
func (g *game) swap(p, q framework.Point) bool {
	tried := g.board
	if !contains(p) || !contains(q) || !adjoin(p, q) {
		return false
	}
	tried.swap(p, q)
	if len(tried.lined()) == 0 {
		return false
	}
	g.board, g.last = tried, outcome{motions: []framework.Motion{{From: p, To: q}, {From: q, To: p}}}
	for lined := g.board.lined(); len(lined) > 0; lined = g.board.lined() {
		g.last.cascades++
		g.last.scored += points * len(lined) * g.last.cascades
		for _, at := range lined {
			g.board[at.Row][at.Col] = 0
			g.last.motions = append(g.last.motions, framework.Motion{Kind: framework.Vanish, Step: 2*g.last.cascades - 1, From: at})
		}
		for col := range side {
			g.refill(col)
		}
	}
	g.swapsLeft, g.score = g.swapsLeft-1, g.score+g.last.scored
	return true
}

// refill closes the gaps of a column, and lets new jewels fall in from above.
func (g *game) refill(col int) {
	from := side - 1
	for row := side - 1; row >= 0; row, from = row-1, from-1 {
		for from >= 0 && g.board[from][col] == 0 {
			from--
		}
		if from == row {
			continue
		}
		if from >= 0 {
			g.board[row][col] = g.board[from][col]
		} else {
			g.board[row][col] = draw(&g.random)
		}
		g.last.motions = append(g.last.motions, framework.Motion{
			Kind: framework.Fall, Step: 2 * g.last.cascades, Cell: cells[g.board[row][col]],
			From: framework.Point{Row: from, Col: col}, To: framework.Point{Row: row, Col: col},
		})
	}
}

// shuffle rearranges the same jewels until they are playable. Where too many are alike for
// that to come about, it deals new ones.
func (g *game) shuffle() {
	const tries = 2000
	origins := slices.Collect(squares)
	for try := 0; try < tries && !g.board.playable(); try++ {
		for i := len(origins) - 1; i > 0; i-- {
			j := g.random.IntN(i + 1)
			origins[i], origins[j] = origins[j], origins[i]
			g.board.swap(framework.Point{Row: i / side, Col: i % side}, framework.Point{Row: j / side, Col: j % side})
		}
	}
	g.last = outcome{}
	if !g.board.playable() {
		g.board = fresh(&g.random)
		return
	}
	for p := range squares {
		g.last.motions = append(g.last.motions, framework.Motion{From: origins[p.Row*side+p.Col], To: p})
	}
}
