package collapse

// surplus measures how many more neighbours match than on a shuffled board,
// where one pair in so many colours does. It is negative if fewer do.
//
// Frozen: it steers the building of boards.
type surplus struct{ across, upward int }

func (b board) surplus(colors int) surplus {
	weigh := func(tile, neighbour color) int {
		switch neighbour {
		case none:
			return 0
		case tile:
			return colors - 1
		}
		return -1
	}
	var s surplus
	for col, column := range b {
		for height, c := range column {
			s.across += weigh(c, b.at(spot{col + 1, height}))
			s.upward += weigh(c, b.at(spot{col, height + 1}))
		}
	}
	return s
}

func (s surplus) plus(o surplus) surplus  { return surplus{s.across + o.across, s.upward + o.upward} }
func (s surplus) minus(o surplus) surplus { return surplus{s.across - o.across, s.upward - o.upward} }

// size grows with the distance from a shuffled board.
func (s surplus) size() int { return s.across*s.across + s.upward*s.upward }
