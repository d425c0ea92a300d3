package interpreter

import (
	"runtime"

	"go.starlark.net/starlark"

	"example.com/gridgame/framework/internal/messages"
)

// account counts a thread's memory. Each step says how much it asks for. When that adds up to
// more than there is room for, a census finds how much of it the script still holds.
type account struct {
	// room is how much may be asked for before the next census.
	room int64
	// pending is what the running built-ins have made, which no census can see yet.
	pending int64
	// frozen is what this thread has frozen. A census passes over frozen data.
	frozen int64
	kept   []starlark.Value
	// tallest is the most that the stack has held.
	tallest int
}

// Holder is a value made in Go that takes more than a few bytes, or holds values of the script's.
type Holder interface {
	// Holds returns its own bytes, and the values that are counted and frozen with it.
	Holds() (bytes int, parts []starlark.Value)
}

// Allocate charges for memory that Go code is about to take. It counts as held until the running
// built-in returns, or else for as long as the thread runs.
func (t *Thread) Allocate(bytes int) (err error) {
	defer t.catch(t.mark(), &err)
	t.allocatePending(int64(bytes))
	return nil
}

// Keep notes that Go code holds on to a value. It counts as held from now on, and [Thread.Freeze]
// freezes it.
func (t *Thread) Keep(v starlark.Value) { t.kept = append(t.kept, v) }

// Freeze makes some values and those that were kept unchangeable, with all that they hold, so that
// any goroutine may use them. It returns their bytes, and fails if those are past the limit.
func (t *Thread) Freeze(values ...starlark.Value) (_ int64, err error) {
	if len(values)+len(t.kept) == 0 {
		return 0, nil
	}
	defer t.catch(t.mark(), &err)
	c := census{freezes: true}
	c.count(values, t.kept)
	t.spend(c.work)
	collectIfLarge(c.bytes)
	t.frozen += c.bytes
	t.kept = nil
	t.checkMemory(c.bytes)
	return c.bytes, nil
}

// allocate charges for memory that the stack does not lead to yet.
func (t *Thread) allocate(bytes int64) {
	t.room -= bytes
	if t.room < 0 {
		t.takeCensus(bytes)
	}
	t.spend(bytes / allocatedPerUnit)
}

func (t *Thread) allocatePending(bytes int64) {
	t.allocate(bytes)
	t.pending += bytes
}

// grew charges for memory that was added to something that the script holds.
func (t *Thread) grew(bytes int64) {
	t.room -= bytes
	if t.room < 0 {
		t.takeCensus(0)
	}
}

// allocateSlots charges for a new list or tuple of values that exist already.
func (t *Thread) allocateSlots(count int64) {
	t.allocate(objectSize + times(count, slotSize))
	t.spend(objectCost*3/4 + count*copyCost/2)
}

// stored charges for putting a value into a slot. Arithmetic does not charge for the numbers that
// it makes, since one lasts only if it is stored.
func (t *Thread) stored() { t.grew(slotSize + numberSize) }

func (t *Thread) takeCensus(coming int64) {
	t.checkMemory(coming)
	var c census
	c.count(t.stack, t.kept)
	collectIfLarge(c.bytes)
	held := c.bytes + t.pending + t.frozen + coming
	t.checkMemory(held)
	t.spend(c.work)
	// A script that stays just under the limit must not be counted at every step.
	t.room = max(t.limits.Memory-held, t.limits.Memory/4)
}

// collectIfLarge frees the garbage of a script that holds so many bytes. Go would let it pile up
// to as much again as the whole program holds, which may be more than a capped address space has.
func collectIfLarge(held int64) {
	if held > 64<<20 {
		runtime.GC()
	}
}

func (t *Thread) checkMemory(bytes int64) {
	if bytes > t.limits.Memory {
		t.check(Overrun{messages.New("script.memory").Int("Most", int(t.limits.Memory>>20))})
	}
}
