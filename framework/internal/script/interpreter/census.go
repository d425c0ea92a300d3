package interpreter

import "go.starlark.net/starlark"

// census adds up the memory of all that some values lead to. It counts what is shared once, so
// data of any shape takes time in step with its size.
type census struct {
	// freezes is set to freeze what is met. Otherwise frozen lists, tables and records are passed
	// over, as they were there before the call began.
	freezes     bool
	bytes, work int64
	met         addresses
	// waiting holds what lies deeper than mostOpen, until Go's stack has unwound.
	waiting []starlark.Value
	depth   int
}

const mostOpen = 100

func (c *census) count(roots ...[]starlark.Value) {
	for _, values := range roots {
		c.meetAll(values)
	}
	for len(c.waiting) > 0 {
		last := len(c.waiting) - 1
		next := c.waiting[last]
		c.waiting = c.waiting[:last]
		c.open(next)
	}
}

func (c *census) meetAll(values []starlark.Value) {
	c.bytes += int64(len(values)) * slotSize
	for _, v := range values {
		c.meet(v)
	}
}

func (c *census) meet(v starlark.Value) {
	c.work += elementCost / 2
	switch v := v.(type) {
	case nil, starlark.NoneType, starlark.Bool, starlark.Float:
		return
	case starlark.Int:
		if _, small := smallInt(v); small && smallIntSize == 0 {
			return
		}
	case letters:
		c.bytes += objectSize
		c.meet(v.text)
		return
	case indexedLetters:
		c.meet(v.letters)
		return
	}
	address := addressOf(v)
	isNew := address == 0 || c.met.add(address)
	switch {
	case !isNew:
	case c.depth == mostOpen:
		c.waiting = append(c.waiting, v)
	default:
		c.depth++
		c.open(v)
		c.depth--
	}
}

// open counts a value that is met for the first time, and meets its parts.
func (c *census) open(v starlark.Value) {
	switch v := v.(type) {
	case starlark.Int:
		c.bytes += numberSize + (wordsOf(v)-1)*wordSize
		return
	case starlark.String, starlark.Bytes:
		c.bytes += slotSize + int64(lengthOfText(v))
		return
	case starlark.Tuple:
		c.bytes -= wordSize // It is a word smaller than the other objects.
		c.meetAll(v)
	case *starlark.List:
		if list := insideList(v); c.enter(&list.frozen) {
			c.meetAll(list.elems[:cap(list.elems)]) // Elements that were removed may linger there.
		}
	case *starlark.Dict:
		c.openTable(insideDict(v))
	case *starlark.Set:
		c.openTable(insideSet(v))
	case *Record:
		if c.enter(&v.frozen) {
			c.meet(v.names)
			c.meetAll(v.values)
		}
	case *starlark.Builtin:
		c.meet(v.Receiver())
	case Holder:
		bytes, parts := v.Holds()
		c.bytes += int64(bytes)
		c.meetAll(parts)
	default:
		if c.freezes {
			v.Freeze()
		}
	}
	c.work += compareCost
	c.bytes += objectSize
}

// enter reports whether to count the parts of something that can be frozen.
func (c *census) enter(frozen *bool) bool {
	if !c.freezes {
		return !*frozen
	}
	if !*frozen { // Other goroutines may be reading one that is.
		*frozen = true
	}
	return true
}

func (c *census) openTable(table *tableLayout) {
	if !c.enter(&table.frozen) {
		return
	}
	// The buckets that overflow depend on a seed that differs from run to run, so their usual
	// number is assumed unless there are far more.
	var chained int64
	for i := range table.table {
		for bucket := table.table[i].next; bucket != nil; bucket = bucket.next {
			chained++
		}
	}
	buckets := max(int64(len(table.table)), 1) // The first is part of the table.
	c.bytes += tableSize + (buckets-1+max(chained-buckets, 0))*bucketSize
	c.work += buckets * elementCost
	for entry := table.head; entry != nil; entry = entry.next {
		c.meet(entry.key)
		c.meet(entry.value)
		c.work += elementCost
	}
}

// addresses is a set of places in memory, with a bit for each byte. Neighbours are mostly added
// together, which makes it several times quicker and smaller than a map of them.
type addresses struct {
	pages  map[uintptr]*page
	latest *page
}

const pageSize = 2048

type page struct {
	number uintptr
	bits   [pageSize / 64]uint64
}

// add reports whether the address is new.
func (a *addresses) add(address uintptr) bool {
	if number := address / pageSize; a.latest == nil || a.latest.number != number {
		a.turnTo(number)
	}
	word, bit := &a.latest.bits[address%pageSize/64], uint64(1)<<(address%64)
	isNew := *word&bit == 0
	*word |= bit
	return isNew
}

func (a *addresses) turnTo(number uintptr) {
	if a.pages == nil {
		a.pages = map[uintptr]*page{}
	}
	a.latest = a.pages[number]
	if a.latest == nil {
		a.latest = &page{number: number}
		a.pages[number] = a.latest
	}
}
