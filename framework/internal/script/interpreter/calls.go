package interpreter

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// frame says where a thread is.
type frame struct {
	// function is nil outside the script.
	function *Function
	line     int32
	// base is where the function's variables begin on the stack, and collecting is the place of
	// the list or dict that is being filled.
	base, collecting int
	// calls is how many are running. nesting is how many closures are, which bounds Go's stack.
	calls, nesting int
}

const (
	mostCalls = 100_000
	// mostRunning closures take up to about 250 MB of Go's stack.
	mostRunning = 1_550_000
	// A call takes as much of Go's stack as this many closures, and one from a built-in the other.
	callNesting, callbackNesting = 2, 8
)

// arguments are those of a call, compiled.
type arguments struct {
	positional, named []expression
	names             []starlark.Value
	// starred is *args, and doubleStarred is **kwargs. Either may be nil.
	starred, doubleStarred expression
}

func (c *compiler) arguments(all []syntax.Expr) *arguments {
	// Those that are not positional are worked out in a function of their own, with a large frame.
	further := func(e syntax.Expr) expression {
		defer c.nest(3)()
		return c.expression(e)
	}
	var a arguments
	for _, e := range all {
		unary, _ := e.(*syntax.UnaryExpr)
		binary, _ := e.(*syntax.BinaryExpr)
		switch {
		case unary != nil && unary.Op == syntax.STAR:
			a.starred = further(unary.X)
		case unary != nil && unary.Op == syntax.STARSTAR:
			a.doubleStarred = further(unary.X)
		case binary != nil && binary.Op == syntax.EQ:
			a.names = append(a.names, starlark.String(binary.X.(*syntax.Ident).Name))
			a.named = append(a.named, further(binary.Y))
		default:
			a.positional = append(a.positional, c.expression(e))
		}
	}
	return &a
}

func (c *compiler) call(e *syntax.CallExpr) expression {
	callee, args, line, nesting := c.expression(e.Fn), c.arguments(e.Args), e.Lparen.Line, c.nesting
	plain := args.named == nil && args.starred == nil && args.doubleStarred == nil
	return func(t *Thread) starlark.Value {
		bottom := len(t.stack)
		f := t.hold(callee)
		for _, arg := range args.positional {
			t.hold(arg)
		}
		var named []starlark.Tuple
		if !plain {
			named = t.furtherArguments(args, line)
		}
		t.line = line
		result := t.call(f, bottom+1, named, nesting)
		t.cut(bottom)
		return result
	}
}

// furtherArguments pushes the elements of *args, and returns the arguments that have names.
func (t *Thread) furtherArguments(args *arguments, line int32) []starlark.Tuple {
	bottom := len(t.stack)
	for i, arg := range args.named {
		t.push(args.names[i])
		t.hold(arg)
	}
	var starred, doubleStarred starlark.Value
	if args.starred != nil {
		starred = t.hold(args.starred)
	}
	if args.doubleStarred != nil {
		doubleStarred = t.hold(args.doubleStarred)
	}
	t.step(line, objectCost)
	pairs := slices.Clone(t.stack[bottom : bottom+2*len(args.named)])
	named := slices.AppendSeq(make([]starlark.Tuple, 0, len(args.named)), slices.Chunk(starlark.Tuple(pairs), 2))
	if doubleStarred != nil {
		named = append(named, t.namedIn(doubleStarred)...)
	}
	t.cut(bottom)
	if starred != nil {
		all, ok := starred.(starlark.Iterable)
		if !ok {
			t.failf("argument after * must be iterable, not %s", starred.Type())
		}
		t.chargeListing(all)
		t.stack = slices.AppendSeq(t.stack, starlark.Elements(all))
	}
	return named
}

func (t *Thread) namedIn(v starlark.Value) []starlark.Tuple {
	dict, ok := v.(*starlark.Dict)
	if !ok {
		t.failf("argument after ** must be a mapping, not %s", v.Type())
	}
	t.allocateSlots(times(dict.Len(), 4))
	pairs := dict.Items()
	for _, pair := range pairs {
		name, ok := pair[0].(starlark.String)
		if !ok {
			t.failf("keywords must be strings, not %s", pair[0].Type())
		}
		if len(name) > longestName {
			t.check(errLongName)
		}
	}
	return pairs
}

// callWith makes a call that does not stand in the script, such as that of sorted to its key.
func (t *Thread) callWith(f starlark.Value, args starlark.Tuple, named []starlark.Tuple) starlark.Value {
	bottom := t.push(f)
	t.stack = append(t.stack, args...)
	result := t.call(f, bottom+1, named, callbackNesting)
	t.cut(bottom)
	return result
}

// call calls with the arguments that lie on the stack from base on. The caller cuts them off.
func (t *Thread) call(callee starlark.Value, base int, named []starlark.Tuple, nesting int) starlark.Value {
	caller := t.frame
	t.nesting += nesting + callNesting
	var result starlark.Value = starlark.None
	if f, own := callee.(*Function); !own {
		result = t.callBuiltin(callee, base, named)
	} else if t.enter(f, base, named).body(t) == returns {
		result, t.result = t.result, nil
	}
	t.frame = caller
	return result
}

// enter makes a function the running one, and returns its code.
func (t *Thread) enter(f *Function, base int, named []starlark.Tuple) *code {
	t.spend(callCost + int64(f.variables)*copyCost)
	if t.calls == mostCalls || t.nesting > mostRunning {
		t.check(errTooManyCalls)
	}
	t.check(t.bind(f, base, named))
	t.noteCaller()
	t.calls++
	t.function, t.base, t.line = f, base, f.position.Line
	for _, index := range f.cells {
		t.allocateSlots(0)
		t.stack[base+index] = &cell{value: [1]starlark.Value{t.stack[base+index]}}
	}
	if taller := len(t.stack) - t.tallest; taller > 0 {
		t.tallest = len(t.stack)
		t.grew(int64(taller) * (slotSize + numberSize))
	}
	return f.code
}

func (t *Thread) callBuiltin(callee starlark.Value, base int, named []starlark.Tuple) starlark.Value {
	f, ok := callee.(starlark.Callable)
	if !ok {
		t.failf("invalid call of non-function (%s)", callee.Type())
	}
	args := slices.Clone(t.stack[base:len(t.stack):len(t.stack)])
	t.spend(builtinCost + int64(len(args)+4*len(named))*elementCost)
	for _, pair := range named {
		t.push(pair[1])
	}
	pending := t.pending
	result, err := meterOf(f)(invocation{Thread: t, callee: f, args: args, named: named})
	t.check(err)
	t.pending = pending
	return result
}
