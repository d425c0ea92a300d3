package deduce

// Clues are what makes one puzzle differ from another with the same rules. The dealer
// returns them, or you fill them in from a file. A place that is left out has no
// clue, and so no rule.
type Clues struct {
	// Numbers holds the number of each value clue, count clue and measure clue.
	Numbers map[Name]int
	// Runs holds the lengths of the runs of each runs clue, in order.
	Runs map[Name][]int
	// Regions holds the regions or the cages.
	Regions []Region
}

// A Region is some squares that belong together. Its rule's name has the region's
// kind, its place in [Clues.Regions] as Number, and its first square as At.
type Region struct {
	Squares []Square
	// Kind is the kind given to [Rules.Regions], or that of a cage's operation.
	Kind string
	// Number is what a cage's operation makes of its values.
	Number int
}

// An Operation is one way to get a cage's number, such as adding its values.
type Operation struct {
	Kind    string
	Measure *Measure
}

// A division tells how the board is parted into regions or cages, if it is.
type division struct {
	regionKind  string
	hasRegions  bool
	largestCage int
	operations  []Operation
}

// ValueClue is a place for a clue that gives a square's value, as in Sudoku. The
// dealer takes these away before any other clue.
func (r *Rules) ValueClue(name Name, square Square) {
	if r.checkChoices(name, Holding(1, square)) {
		r.places = append(r.places, about(name, OneValueRule, []Square{square}))
	}
}

// CountClue is a place for a clue that says how many of the choices are true, like
// the number on a wall in LightUp.
func (r *Rules) CountClue(name Name, choices []Choice) {
	if r.checkChoices(name, choices) {
		r.places = append(r.places, r.aboutChoices(name, CountRule, choices))
	}
}

// MeasureClue is a place for a clue that says what a measure makes of the squares'
// values, like the number of towers that are seen along a row.
func (r *Rules) MeasureClue(name Name, squares []Square, measure *Measure) {
	if r.checkTableSquares(name, squares) && r.checkMeasure(name, measure) {
		s := about(name, TableRule, squares)
		s.measure = measure
		r.places = append(r.places, s)
	}
}

// RunsClue is a place for a clue that gives the lengths of the runs of marked squares
// along a line, as in a nonogram. The dealer never takes it away.
func (r *Rules) RunsClue(name Name, line []Square) {
	if r.checkChoices(name, Marks(line...)) && r.checkLine(name, line) {
		r.places = append(r.places, r.aboutChoices(name, RunsRule, Marks(line...)))
		r.kept[name] = true
	}
}

// Regions says that the whole board is parted into regions, each with exactly one
// marked square, as in Queens. The dealer grows them around the solution's marks.
func (r *Rules) Regions(kind string) {
	if !r.checkUndivided() {
		return
	}
	r.division = division{hasRegions: true, regionKind: kind}
	for _, mark := range Marks(r.Squares()...) {
		r.board.mention(mark)
	}
}

// Cages says that the whole board is parted into cages, each with a number that one
// of the operations makes of its values, as in Calcudoku. The dealer makes no cage of
// more than the largest number of squares. It gives each cage any operation that has
// a number for it, and a cage of one square the first such operation.
func (r *Rules) Cages(largest int, operations ...Operation) {
	if r.checkUndivided() && r.checkCages(largest, operations) {
		r.division = division{largestCage: largest, operations: append([]Operation(nil), operations...)}
	}
}

// Places returns the names of the places for clues, whether or not a puzzle fills them.
func (r *Rules) Places() []Name {
	names := make([]Name, len(r.places))
	for i, place := range r.places {
		names[i] = place.Name
	}
	return names
}

// Keep tells the dealer never to take these clues away.
func (r *Rules) Keep(clues ...Name) {
	for _, name := range clues {
		r.kept[name] = true
	}
}

// Together tells the dealer to take these clues away all together or not at all. Pair
// each clue with the one opposite to get a symmetric puzzle.
func (r *Rules) Together(clues ...Name) {
	r.together = append(r.together, append([]Name(nil), clues...))
}
