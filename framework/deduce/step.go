package deduce

// A Shape tells how a step argues, and so which sentence words it.
type Shape uint8

// These are the shapes of a step. Each says what [Step.Rules] and [Step.Within] hold.
const (
	// Full is a count that can take no more, so its other choices are false. "This wall has
	// its two lamps."
	Full Shape = iota + 1
	// Needed is a count that needs all the choices that it has left. "Row 3 has only one
	// place left for its 7."
	Needed
	// Table is a table whose combinations agree. "This cage can only be 1 3 or 3 1." A table
	// never has a combination that breaks an AllDifferent, such as 2 2 in one row.
	Table
	// Line is a line whose runs leave no choice. "Wherever the 7 lies, it covers this square."
	Line
	// EarlyLoop is a side that would close the loop while other lines are left out, or any
	// side once the loop is closed.
	EarlyLoop
	// Overlap is a rule that limits the choices that it shares with the rule in Within, where
	// something follows. "Box 1 has its 7 in row 3, so the rest of row 3 has none."
	Overlap
	// Cover is some rules whose choices all lie in as many rules in Within, and so use them
	// up. "These two squares take the 3 and the 7 of row 5."
	Cover
	// Supposition supposes the opposite of what it sets, and its chain then breaks a rule. It
	// has no rules of its own. "A queen here would leave region 4 no square."
	Supposition
	// Search is the last resort, and has no argument but that every other way fails.
	Search
)

// A Step is one part of a proof, as data to be worded and marked on the board.
type Step struct {
	Shape         Shape
	Rung          Rung
	Rules, Within []Rule
	// Because holds the facts that the step rests on. Each is on the board, or is seen at a
	// glance, or was supposed, or was set by an earlier step.
	Because []Evidence
	// Sets holds what follows, as far as a later step needs it.
	Sets []Fact

	// Chain holds what follows from a Supposition. Its last step sets nothing, because its
	// rule is broken: a Full count has too many, a Needed one has too few, and a Table, a
	// Line or an Overlap has no way left. In a very hard puzzle, a step of a chain may be a
	// Supposition itself.
	Chain []Step
	// Shared holds the choices that the two rules of an Overlap have in common, less those
	// that the evidence rules out. Counts says how many of those the first rule allows to be true.
	Shared []Choice
	Counts []int
	// Combinations holds those of the step's table that fit the board and the earlier steps, with
	// a value for each of the table's squares. There may be hundreds.
	Combinations [][]int
	// Runs tells where each run of a Line can lie.
	Runs []Run
}

// Evidence is a fact that a step rests on.
type Evidence struct {
	Fact
	// From is empty unless the fact is seen at a glance, as a 5 rules out the other 5s of its
	// row. It then holds that 5, and By is the row. At a point of a loop, it holds two lines.
	From []Choice
	By   Rule
}

// A Run is a run of a line, with the first and the last square that it can reach, as places in
// the squares of the line's rule.
type Run struct {
	Length, First, Last int
}

// Covers reports whether the run covers a square of its line wherever it lies.
func (r Run) Covers(square int) bool { return r.Last-r.Length < square && square < r.First+r.Length }

// Reaches reports whether a square of the line is between the run's first and last.
func (r Run) Reaches(square int) bool { return r.First <= square && square <= r.Last }

// Supposed returns the fact that a Supposition supposes.
func (s Step) Supposed() Fact { return Fact{s.Sets[0].Choice, !s.Sets[0].True} }
