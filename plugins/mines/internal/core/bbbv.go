package core

// BBBV returns the board's 3BV: the fewest left clicks that clear it without a
// chord. That is one for each empty region, and one for each number that
// touches none.
func (f *Field) BBBV() int {
	fresh := Field{Grid: f.Grid, tiles: f.tiles, states: make([]TileState, f.Squares()), mines: f.mines}
	regions := 0
	for square, tile := range f.tiles {
		if tile == 0 && fresh.CanOpen(square) {
			fresh.flood([]int{square})
			regions++
		}
	}
	return regions + fresh.Remaining()
}
