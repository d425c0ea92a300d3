package interpreter

import (
	"fmt"
	"math/big"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// An expression leaves the stack as it found it.
type expression func(*Thread) starlark.Value

// hold works out an expression, and leaves its value on the stack too.
func (t *Thread) hold(e expression) starlark.Value {
	v := e(t)
	t.stack = append(t.stack, v)
	return v
}

func constant(v starlark.Value) expression { return func(*Thread) starlark.Value { return v } }

// optional takes no expression for None.
func (c *compiler) optional(e syntax.Expr) expression {
	if e == nil {
		return constant(starlark.None)
	}
	return c.expression(e)
}

func (c *compiler) expression(e syntax.Expr) expression {
	defer c.nest(1)()
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return c.expression(e.X)
	case *syntax.Literal:
		return constant(valueOf(e))
	case *syntax.Ident:
		return c.variable(e)
	case *syntax.TupleExpr:
		return c.sequence(e.List, func(all []starlark.Value) starlark.Value { return starlark.Tuple(all) })
	case *syntax.ListExpr:
		return c.sequence(e.List, func(all []starlark.Value) starlark.Value { return starlark.NewList(all) })
	case *syntax.DictExpr:
		return c.dict(e)
	case *syntax.Comprehension:
		return c.comprehension(e)
	case *syntax.CondExpr:
		return c.choice(e)
	case *syntax.UnaryExpr:
		return c.unary(e)
	case *syntax.BinaryExpr:
		return c.binary(e)
	case *syntax.IndexExpr:
		return c.index(e)
	case *syntax.SliceExpr:
		return c.slice(e)
	case *syntax.DotExpr:
		return c.field(e)
	case *syntax.CallExpr:
		return c.call(e)
	case *syntax.LambdaExpr:
		return c.function(e.Function.(*resolve.Function))
	}
	panic(fmt.Sprintf("unknown expression %T", e))
}

func valueOf(literal *syntax.Literal) starlark.Value {
	switch v := literal.Value.(type) {
	case int64:
		return starlark.MakeInt64(v)
	case *big.Int:
		return starlark.MakeBigInt(v)
	case float64:
		return starlark.Float(v)
	}
	if literal.Token == syntax.BYTES {
		return starlark.Bytes(literal.Value.(string))
	}
	return starlark.String(literal.Value.(string))
}

func (c *compiler) variable(name *syntax.Ident) expression {
	binding := name.Binding.(*resolve.Binding)
	index, globals := binding.Index, c.module.globals
	switch binding.Scope {
	case resolve.Local:
		return func(t *Thread) starlark.Value { return t.assigned(t.stack[t.base+index], name) }
	case resolve.Cell:
		return func(t *Thread) starlark.Value { return t.assigned(t.stack[t.base+index].(*cell).value[0], name) }
	case resolve.Free:
		return func(t *Thread) starlark.Value { return t.assigned(t.function.captured(index).value[0], name) }
	case resolve.Global:
		return func(t *Thread) starlark.Value { return t.assigned(globals[index], name) }
	case resolve.Predeclared:
		return constant(c.module.predeclared[name.Name])
	}
	return constant(starlark.Universe[name.Name])
}

// assigned returns the value of a variable, and fails if it has none.
func (t *Thread) assigned(v starlark.Value, name *syntax.Ident) starlark.Value {
	if v == nil {
		t.failUnassigned(name)
	}
	return v
}

func (t *Thread) failUnassigned(name *syntax.Ident) {
	t.line = name.NamePos.Line
	if name.Binding.(*resolve.Binding).Scope == resolve.Global {
		t.failf("global variable %s referenced before assignment", name.Name)
	}
	t.failf("local variable %s referenced before assignment", name.Name)
}

func (c *compiler) sequence(all []syntax.Expr, wrap func([]starlark.Value) starlark.Value) expression {
	var elements []expression
	for _, e := range all {
		elements = append(elements, c.expression(e))
	}
	return func(t *Thread) starlark.Value {
		bottom := len(t.stack)
		for _, element := range elements {
			t.hold(element)
		}
		t.allocateSlots(int64(len(elements)))
		t.grew(int64(len(elements)) * numberSize)
		made := slices.Clone(t.stack[bottom:len(t.stack):len(t.stack)])
		t.cut(bottom)
		return wrap(made)
	}
}

func (c *compiler) dict(e *syntax.DictExpr) expression {
	var entries []statement
	for _, entry := range e.List {
		entries = append(entries, c.entry(entry.(*syntax.DictEntry), true))
	}
	return func(t *Thread) starlark.Value {
		t.line = e.Lbrace.Line
		return t.collect(t.newDict(), entries...)
	}
}

// collect runs statements that add to a new list or dict, and returns that.
func (t *Thread) collect(into starlark.Value, adders ...statement) starlark.Value {
	outer := t.collecting
	t.collecting = t.push(into)
	for _, add := range adders {
		add(t)
	}
	t.cut(t.collecting)
	t.collecting = outer
	return into
}

// entry compiles "key: value" as a statement for collect.
func (c *compiler) entry(e *syntax.DictEntry, unique bool) statement {
	defer c.nest(2)()
	key, value := c.expression(e.Key), c.expression(e.Value)
	return func(t *Thread) flow {
		dict, bottom := t.stack[t.collecting].(*starlark.Dict), len(t.stack)
		k := t.hold(key)
		v := t.hold(value)
		t.step(e.Colon.Line, statementCost)
		before := dict.Len()
		t.check(t.put(dict, k, v))
		if unique && dict.Len() == before {
			t.failf("duplicate key: %s", t.show(k))
		}
		t.cut(bottom)
		return goesOn
	}
}

func (c *compiler) comprehension(e *syntax.Comprehension) expression {
	defer c.nest(2 + len(e.Clauses))()
	var body statement
	if e.Curly {
		body = c.entry(e.Body.(*syntax.DictEntry), false)
	} else {
		body = c.assignment(e.Body, func(t *Thread, v starlark.Value) {
			t.check(t.stack[t.collecting].(*starlark.List).Append(v))
			t.spend(2 * turnCost)
			t.stored()
		})
	}
	for _, clause := range slices.Backward(e.Clauses) {
		switch clause := clause.(type) {
		case *syntax.IfClause:
			body = branch(clause.If.Line, c.expression(clause.Cond), body, c.block(nil))
		case *syntax.ForClause:
			body = loop(clause.For.Line, c.expression(clause.X), c.target(clause.Vars, clause.For.Line), body)
		}
	}
	return func(t *Thread) starlark.Value {
		t.line = e.Lbrack.Line
		if e.Curly {
			return t.collect(t.newDict(), body)
		}
		t.allocateSlots(0)
		return t.collect(starlark.NewList(nil), body)
	}
}

func (c *compiler) choice(e *syntax.CondExpr) expression {
	condition, yes, no := c.expression(e.Cond), c.expression(e.True), c.expression(e.False)
	return func(t *Thread) starlark.Value {
		t.step(e.If.Line, statementCost)
		if condition(t).Truth() {
			return yes(t)
		}
		return no(t)
	}
}

func (c *compiler) unary(e *syntax.UnaryExpr) expression {
	operand := c.expression(e.X)
	return func(t *Thread) starlark.Value {
		x := operand(t)
		t.step(e.OpPos.Line, statementCost)
		if e.Op == syntax.NOT {
			return !x.Truth()
		}
		t.chargeNumber(x)
		return t.must(starlark.Unary(e.Op, x))
	}
}

func (c *compiler) binary(e *syntax.BinaryExpr) expression {
	op, line, left, right := e.Op, e.OpPos.Line, c.expression(e.X), c.expression(e.Y)
	if op == syntax.AND || op == syntax.OR {
		settles := starlark.Bool(op == syntax.OR)
		return func(t *Thread) starlark.Value {
			t.step(line, statementCost)
			if x := left(t); x.Truth() == settles {
				return x
			}
			return right(t)
		}
	}
	return func(t *Thread) starlark.Value {
		x := left(t)
		bottom := t.push(x)
		y := right(t)
		t.step(line, operatorCost)
		result := t.smallArithmetic(op, x, y)
		if result == nil {
			t.push(y)
			result = t.binary(op, x, y)
		}
		t.cut(bottom)
		return result
	}
}

func (c *compiler) index(e *syntax.IndexExpr) expression {
	line, container, key := e.Lbrack.Line, c.expression(e.X), c.expression(e.Y)
	return func(t *Thread) starlark.Value {
		x := container(t)
		bottom := t.push(x)
		y := key(t)
		t.cut(bottom)
		t.step(line, operatorCost)
		return t.index(x, y)
	}
}

func (c *compiler) slice(e *syntax.SliceExpr) expression {
	parts := []expression{c.expression(e.X), c.optional(e.Lo), c.optional(e.Hi), c.optional(e.Step)}
	return func(t *Thread) starlark.Value {
		bottom := len(t.stack)
		for _, part := range parts {
			t.hold(part)
		}
		t.step(e.Lbrack.Line, 2*operatorCost)
		result := t.slice(t.stack[bottom], t.stack[bottom+1], t.stack[bottom+2], t.stack[bottom+3])
		t.cut(bottom)
		return result
	}
}

func (c *compiler) field(e *syntax.DotExpr) expression {
	owner := c.expression(e.X)
	return func(t *Thread) starlark.Value {
		x := owner(t)
		t.step(e.Dot.Line, operatorCost)
		return t.field(x, e.Name.Name)
	}
}
