package interpreter

import (
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
)

func (c invocation) text() string { return string(c.receiver().(starlark.String)) }

// textArg returns no text for an argument that is not a string.
func (c invocation) textArg(i int) string {
	text, _ := starlark.AsString(c.arg(i))
	return text
}

func readsText(c invocation) (starlark.Value, error) {
	c.spend(int64(len(c.text())))
	return c.run()
}

// validLength returns the length of a text once each of its stray bytes is written as U+FFFD.
func (t *Thread) validLength(text string) int64 {
	t.spend(int64(len(text)) / scannedPerUnit)
	if utf8.ValidString(text) {
		return int64(len(text))
	}
	t.spend(times(len(text), elementCost))
	return 3 * int64(len(text))
}

func recases(c invocation) (starlark.Value, error) {
	c.allocateText(c.validLength(c.text()))
	c.spend(int64(len(c.text())) / 2)
	return readsText(c)
}

func listsLetters(c invocation) (starlark.Value, error) {
	c.allocateSlots(2)
	result, err := c.run()
	if err != nil {
		return nil, err
	}
	all := letters{result.(starlark.Iterable), c.receiver()}
	if _, indexed := result.(starlark.Indexable); indexed {
		return indexedLetters{all}, nil
	}
	return all, nil
}

// count returns how often a part is in a text, and charges for finding out.
func (t *Thread) count(text, part string) int64 {
	t.chargeLongPart(text, part)
	t.chargeSearch(text, part)
	found := int64(strings.Count(text, part))
	if len(part) != 1 {
		t.spend(found)
	}
	return found
}

func counts(c invocation) (starlark.Value, error) {
	from, to := c.span(len(c.text()))
	found := c.count(c.text()[from:to], c.textArg(0))
	if _, isText := c.arg(0).(starlark.String); isText && len(c.args) == 1 && len(c.named) == 0 {
		return starlark.MakeInt64(found), nil
	}
	return c.run()
}

// fromRight tells rfind from find, rsplit from split, and so on.
func (c invocation) fromRight() bool { return c.callee.Name()[0] == 'r' }

func finds(c invocation) (starlark.Value, error) {
	text, part := c.text(), c.textArg(0)
	from, to := c.span(len(text))
	c.chargeLongPart(text[from:to], part)
	result, err := c.run()
	at, _ := smallInt(result)
	switch {
	case err != nil:
	case c.fromRight():
		c.spend(int64(to+len(part)) - max(at, int64(from)))
	case at >= 0:
		c.chargeSearch(text[from:at], part)
	default:
		c.chargeSearch(text[from:to], part)
	}
	return result, err
}

func matchesEnd(c invocation) (starlark.Value, error) {
	ends, several := c.arg(0).(starlark.Tuple)
	if !several {
		ends = starlark.Tuple{c.arg(0)}
	}
	for _, end := range ends {
		c.spend(2*copyCost + int64(min(lengthOfText(end), len(c.text())))/scannedPerUnit)
	}
	return c.run()
}

func removesEnd(c invocation) (starlark.Value, error) {
	rest, err := matchesEnd(c)
	return c.part(rest, len(c.text())), err
}

func strips(c invocation) (starlark.Value, error) {
	text, set := c.text(), c.textArg(0)
	// Unless all of the set is ASCII, it is searched for each character that goes.
	if len(set) > 8*scannedPerUnit {
		c.spend(times(len(text), len(set)/scannedPerUnit))
	}
	rest, err := c.run()
	c.spend(int64(len(set) + len(text) - lengthOfText(rest)))
	return c.part(rest, len(text)), err
}

// withParts makes a call that returns parts of the text, and detaches each.
func (c invocation) withParts() (starlark.Value, error) {
	result, err := c.run()
	parts, _ := result.(starlark.Tuple)
	if list, ok := result.(*starlark.List); ok {
		parts = insideList(list).elems
	}
	for i := range parts {
		parts[i] = c.part(parts[i], len(c.text()))
	}
	return result, err
}

func partitions(c invocation) (starlark.Value, error) {
	c.allocateSlots(3)
	c.search(c.text(), c.textArg(0))
	if c.fromRight() {
		c.spend(int64(len(c.text())) / elementCost)
	}
	return c.withParts()
}

func splits(c invocation) (starlark.Value, error) {
	text, separator := c.text(), c.textArg(0)
	most := int64(-1)
	if limit, ok := c.arg(1).(starlark.Int); ok {
		most, _ = limit.Int64()
	}
	var parts int64
	switch {
	case most >= 0 && c.fromRight() && separator == "":
		parts = most // The library makes room for so many, whatever the text.
	case most >= 0 && most < 1024 && !c.fromRight():
		c.chargeLongPart(text, separator)
		parts = most
	case separator != "":
		parts = c.count(text, separator)
	default:
		c.spend(int64(len(text)))
		for range strings.FieldsSeq(text) {
			parts++
		}
	}
	if most >= 0 && !c.fromRight() {
		c.allocate(times(min(most, int64(len(text))), slotSize))
	}
	c.allocate(times(parts, 3*slotSize))
	result, err := c.withParts()
	if most >= 0 {
		c.chargeSplitSearch(result)
	}
	return result, err
}

// chargeSplitSearch charges for as far as a split with a limit has looked.
func (c invocation) chargeSplitSearch(result starlark.Value) {
	parts, ok := result.(*starlark.List)
	if !ok {
		return
	}
	looked := len(c.text())
	if most, _ := smallInt(c.arg(1)); parts.Len() == int(most)+1 && !c.fromRight() {
		looked -= lengthOfText(parts.Index(int(most)))
	}
	if separator := c.textArg(0); separator != "" {
		c.chargeSearch(c.text()[:looked], separator)
	} else {
		c.spend(int64(looked))
	}
}

func splitsLines(c invocation) (starlark.Value, error) {
	c.allocate(times(c.count(c.text(), "\n"), 3*slotSize))
	return c.withParts()
}

func replaces(c invocation) (starlark.Value, error) {
	text, old, replacement := c.text(), c.textArg(0), c.textArg(1)
	found := c.count(text, old)
	if most, ok := smallInt(c.arg(2)); ok && most >= 0 {
		found = min(found, most)
	}
	if found > 0 {
		c.allocateText(int64(len(text)) - found*int64(len(old)) + times(found, len(replacement)))
		c.spend(found * compareCost)
	}
	return c.run()
}

func joins(c invocation) (starlark.Value, error) {
	all, ok := c.arg(0).(starlark.Iterable)
	if !ok {
		return c.run()
	}
	var length int64
	for element := range starlark.Elements(all) {
		text, ok := element.(starlark.String)
		if !ok {
			break
		}
		c.spend(compareCost)
		length += int64(len(text) + len(c.text()))
	}
	c.allocateText(length)
	return c.run()
}

func makesBytes(c invocation) (starlark.Value, error) {
	switch from := c.arg(0).(type) {
	case starlark.String:
		c.allocateText(c.validLength(string(from)))
	case starlark.Iterable:
		length := c.lengthOf(from)
		c.allocateText(length)
		c.spend(length * elementCost)
	}
	return c.run()
}
