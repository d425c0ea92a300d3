package interpreter

import (
	"fmt"

	"go.starlark.net/starlark"
)

// A meter stands between a script and one of the library's built-ins. It charges for the call and
// then makes it. Where the cost shows only on the way, it does the built-in's work itself.
type meter func(invocation) (starlark.Value, error)

// invocation is one call of a built-in. What a meter pushes is cut off after it.
type invocation struct {
	*Thread
	callee starlark.Callable
	args   starlark.Tuple
	named  []starlark.Tuple
}

// run makes the call. As a meter it is for a built-in that is always quick, and makes nothing large.
func (c invocation) run() (starlark.Value, error) {
	return c.callee.CallInternal(c.host, c.args, c.named)
}

func (c invocation) receiver() starlark.Value { return c.callee.(*starlark.Builtin).Receiver() }

// arg returns None for an argument that is not there. The built-in will complain if it must be.
func (c invocation) arg(i int) starlark.Value {
	if i < len(c.args) {
		return c.args[i]
	}
	return starlark.None
}

func (c invocation) unpack(least int, places ...any) error {
	return starlark.UnpackPositionalArgs(c.callee.Name(), c.args, c.named, least, places...)
}

// own begins an error with the built-in's name, as the library does.
func (c invocation) own(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", c.callee.Name(), err)
}

// The meters of all the library's functions and methods, by name. Those of the functions are set
// by init, as they lead back to this table.
var (
	functionMeters map[string]meter

	listMeters = map[string]meter{
		"append": appends, "clear": clearsList, "extend": extends, "index": findsElement,
		"insert": inserts, "pop": pops, "remove": removes,
	}
	dictMeters = map[string]meter{
		"clear": clearsTable, "get": looksUp, "items": listsItems, "keys": listsTable(1), "pop": looksUp,
		"popitem": popsFirst, "setdefault": looksUp, "update": updatesDict, "values": listsTable(4),
	}
	setMeters = map[string]meter{
		"add": looksUp, "clear": clearsTable, "discard": looksUp, "pop": popsFirst, "remove": looksUp,
		"union": unitesSets, "update": updatesSet,
		"difference": withOneSet((*Thread).difference), "symmetric_difference": withOneSet((*Thread).symmetricDifference),
		"intersection": withOneSet((*Thread).intersection),
		"issubset":     withOneSet((*Thread).isSubset), "issuperset": withOneSet((*Thread).isSuperset),
	}
	stringMeters = map[string]meter{
		"capitalize": recases, "lower": recases, "title": recases, "upper": recases,
		"codepoint_ords": listsLetters, "codepoints": listsLetters, "elem_ords": listsLetters, "elems": listsLetters,
		"count": counts, "find": finds, "index": finds, "rfind": finds, "rindex": finds,
		"endswith": matchesEnd, "startswith": matchesEnd, "removeprefix": removesEnd, "removesuffix": removesEnd,
		"isalnum": readsText, "isalpha": readsText, "isdigit": readsText, "islower": readsText,
		"isspace": readsText, "istitle": readsText, "isupper": readsText,
		"format": formats, "join": joins, "replace": replaces,
		"lstrip": strips, "rstrip": strips, "strip": strips,
		"partition": partitions, "rpartition": partitions, "rsplit": splits, "split": splits, "splitlines": splitsLines,
	}
	bytesMeters = map[string]meter{"elems": listsLetters}
)

func init() {
	quick := invocation.run
	functionMeters = map[string]meter{
		"bool": quick, "chr": quick, "len": quick, "ord": quick, "type": quick,
		"range": makesRange,
		"abs":   convertsNumber, "float": convertsNumber, "int": makesInt, "hash": hashes,
		"dir": listsFields, "getattr": getsField, "hasattr": getsField,
		"fail": prints, "print": prints, "repr": writes, "str": makesString, "bytes": makesBytes,
		"list": lists, "reversed": lists, "tuple": lists, "enumerate": enumerates, "zip": zips,
		"all": tests(false), "any": tests(true), "max": findsExtreme, "min": findsExtreme, "sorted": sorts,
		"dict": makesDict, "set": makesSet,
	}
}

// meterOf returns the meter of a built-in. One that is not the library's charges for itself.
func meterOf(f starlark.Callable) meter {
	builtin, ok := f.(*starlark.Builtin)
	if !ok {
		return invocation.run
	}
	var meters map[string]meter
	switch builtin.Receiver().(type) {
	case *starlark.List:
		meters = listMeters
	case *starlark.Dict:
		meters = dictMeters
	case *starlark.Set:
		meters = setMeters
	case starlark.String:
		meters = stringMeters
	case starlark.Bytes:
		meters = bytesMeters
	default:
		if own, _ := starlark.Universe[builtin.Name()].(*starlark.Builtin); own != builtin {
			return invocation.run
		}
		meters = functionMeters
	}
	if found := meters[builtin.Name()]; found != nil {
		return found
	}
	return unmetered
}

// unmetered is for a built-in that a later version of the library has added.
func unmetered(c invocation) (starlark.Value, error) {
	return nil, fmt.Errorf("%s is not available to a game", c.callee.Name())
}

func makesRange(c invocation) (starlark.Value, error) {
	c.allocateSlots(2)
	return c.run()
}

func convertsNumber(c invocation) (starlark.Value, error) {
	c.chargeNumber(c.arg(0))
	c.spend(times(lengthOfText(c.arg(0)), copyCost))
	return c.run()
}

func makesInt(c invocation) (starlark.Value, error) {
	from := c.arg(0)
	for _, pair := range c.named {
		if pair[0] == starlark.String("x") {
			from = pair[1]
		}
	}
	digits := int64(lengthOfText(from))
	c.checkBits(digits * 10 / 3)
	words := digits / 19
	c.allocate(numberSize + digits)
	c.spend(4*objectCost + digits*elementCost + words*words*2/3)
	result, err := c.run()
	c.checkBits(wordsOf(result) * 64)
	return result, err
}

func hashes(c invocation) (starlark.Value, error) {
	c.spend(int64(lengthOfText(c.arg(0))))
	return c.run()
}

func listsFields(c invocation) (starlark.Value, error) {
	result, err := c.run()
	if names, ok := result.(*starlark.List); ok {
		c.allocateSlots(times(names.Len(), 3))
		c.spend(times(names.Len(), objectCost))
	}
	return result, err
}

func getsField(c invocation) (starlark.Value, error) {
	c.allocateText(int64(lengthOfText(c.arg(1)))) // It may be written into an error that is dropped.
	if record, ok := c.arg(0).(*Record); ok {
		c.spend(times(len(record.names), elementCost))
		return c.run()
	}
	if owner, ok := c.arg(0).(starlark.HasAttrs); ok {
		name, _ := starlark.AsString(c.arg(1))
		v, _ := owner.Attr(name)
		c.chargeAttribute(v)
	}
	return c.run()
}
