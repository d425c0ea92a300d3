package interpreter

// These are the units of work that the common steps cost. Each is a little under the nanoseconds
// that the library's own interpreter takes for it at best. BenchmarkEndlessLoop compares the two.
const (
	statementCost = 6
	operatorCost  = 14
	// turnCost is for one turn of a loop.
	turnCost = 10
	// objectCost is for making a small object, such as a tuple.
	objectCost = 32
	tableCost  = 40
	// elementCost is for visiting one element inside a built-in, and copyCost for copying one.
	elementCost = 6
	copyCost    = 2
	compareCost = 12
	lookupCost  = 12
	insertCost  = 60
	methodCost  = 30
	callCost    = 60
	builtinCost = 50
)

// These are how many bytes one unit of work pays for.
const (
	allocatedPerUnit = 6
	scannedPerUnit   = 32
)

// These are sizes in bytes.
const (
	// slotSize is what a value takes in a list, a tuple or a variable.
	slotSize = 16
	// objectSize is what a small object takes, beside its elements.
	objectSize = 32
	// numberSize is what a whole number takes when it does not fit its slot.
	numberSize = 40
)
