package interpreter

import (
	"math/bits"
	"strings"

	"go.starlark.net/starlark"
)

// lengthOfText returns the bytes of a string, of bytes or of their letters, and else 0.
func lengthOfText(v starlark.Value) int {
	switch v := v.(type) {
	case starlark.String:
		return len(v)
	case starlark.Bytes:
		return len(v)
	case letters:
		return lengthOfText(v.text)
	case indexedLetters:
		return lengthOfText(v.text)
	}
	return 0
}

func (t *Thread) allocateText(bytes int64) {
	t.allocate(objectSize + bytes)
	t.spend(objectCost)
}

// oneByte holds the strings of one byte, so that none has to be made.
var oneByte = func() (all [256]starlark.Value) {
	for i := range all {
		all[i] = starlark.String([]byte{byte(i)})
	}
	return all
}()

// detached returns a part of a text of a given length. In Go a part keeps the whole in memory,
// where no census sees it. So the part is copied, unless it is nearly as long as the whole.
func detached(part starlark.Value, whole int) starlark.Value {
	if sharesWhole(lengthOfText(part), whole) {
		return part
	}
	switch part := part.(type) {
	case starlark.String:
		if len(part) == 1 {
			return oneByte[part[0]]
		}
		return starlark.String(strings.Clone(string(part)))
	case starlark.Bytes:
		return starlark.Bytes(strings.Clone(string(part)))
	}
	return part
}

// sharesWhole reports whether two lengths agree in their highest three bits. A text that is cut
// shorter again and again is thus copied now and then, and is never under 4/5 of what it keeps.
func sharesWhole(part, whole int) bool {
	low := max(bits.Len(uint(whole))-3, 0)
	return part>>low == whole>>low
}

// part is detached, and charges for it.
func (t *Thread) part(part starlark.Value, whole int) starlark.Value {
	length := lengthOfText(part)
	if sharesWhole(length, whole) {
		t.allocate(slotSize)
		return part
	}
	t.allocateText(int64(length))
	return detached(part, whole)
}

// letters is what elems, codepoints and their like return. Unlike the library's, it shows the census
// its text, and its elements are detached.
type letters struct {
	starlark.Iterable
	text starlark.Value
}

func (l letters) Iterate() starlark.Iterator {
	return &letterIterator{l.Iterable.Iterate(), lengthOfText(l.text)}
}

// indexedLetters are those that have a length and may be indexed.
type indexedLetters struct{ letters }

func (l indexedLetters) Len() int { return lengthOfText(l.text) }

func (l indexedLetters) Index(i int) starlark.Value {
	return detached(l.Iterable.(starlark.Indexable).Index(i), l.Len())
}

type letterIterator struct {
	starlark.Iterator
	whole int
}

func (it *letterIterator) Next(letter *starlark.Value) bool {
	if !it.Iterator.Next(letter) {
		return false
	}
	*letter = detached(*letter, it.whole)
	return true
}

// search finds a part of a text from its start, and charges for as far as it looked.
func (t *Thread) search(text, part string) int {
	t.chargeLongPart(text, part)
	at := strings.Index(text, part)
	t.chargeSearch(text[:passed(at, len(text))], part)
	return at
}

// chargeSearch charges for looking through a text. That is quick between the places where the
// first byte of the part is found.
func (t *Thread) chargeSearch(text, part string) {
	t.spend(int64(len(text)+len(part)) / (3 * scannedPerUnit))
	if len(part) > 1 {
		t.spend(int64(min(strings.Count(text, part[:1])*elementCost, len(text)/4)))
	}
}

// chargeLongPart charges beforehand for the worst that a search for a long part can come to, which
// is to compare it at every place.
func (t *Thread) chargeLongPart(text, part string) {
	t.spend(times(len(text)-len(part), len(part)/(8*scannedPerUnit)))
}
