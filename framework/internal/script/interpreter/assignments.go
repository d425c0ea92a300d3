package interpreter

import (
	"fmt"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A target assigns a value to what stands left of "=", or after "for".
type target func(*Thread, starlark.Value)

func (c *compiler) target(e syntax.Expr, line int32) target {
	defer c.nest(1)()
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return c.target(e.X, line)
	case *syntax.Ident:
		return c.variableTarget(e, line)
	case *syntax.TupleExpr:
		return c.unpacking(e.List, line)
	case *syntax.ListExpr:
		return c.unpacking(e.List, line)
	case *syntax.IndexExpr:
		container, key := c.expression(e.X), c.expression(e.Y)
		return func(t *Thread, v starlark.Value) {
			bottom := t.push(v)
			x := t.hold(container)
			y := t.hold(key)
			t.step(e.Lbrack.Line, operatorCost+statementCost)
			t.setIndex(x, y, v)
			t.cut(bottom)
		}
	case *syntax.DotExpr:
		owner := c.expression(e.X)
		return func(t *Thread, v starlark.Value) {
			bottom := t.push(v)
			x := t.hold(owner)
			t.step(e.Dot.Line, operatorCost+statementCost)
			t.setField(x, e.Name.Name, v)
			t.cut(bottom)
		}
	}
	panic(fmt.Sprintf("unknown target %T", e))
}

func (c *compiler) variableTarget(name *syntax.Ident, line int32) target {
	binding := name.Binding.(*resolve.Binding)
	index, globals := binding.Index, c.module.globals
	switch binding.Scope {
	case resolve.Local:
		return func(t *Thread, v starlark.Value) {
			t.stack[t.base+index] = v
			t.step(line, statementCost)
		}
	case resolve.Cell:
		return func(t *Thread, v starlark.Value) {
			t.stack[t.base+index].(*cell).value[0] = v
			t.step(line, statementCost)
		}
	}
	return func(t *Thread, v starlark.Value) {
		globals[index] = v
		t.step(line, statementCost)
	}
}

func (c *compiler) unpacking(all []syntax.Expr, line int32) target {
	var targets []target
	for _, e := range all {
		targets = append(targets, c.target(e, line))
	}
	return func(t *Thread, v starlark.Value) {
		t.step(line, 2*operatorCost)
		bottom := len(t.stack)
		t.pushExactly(len(targets), v)
		for i, assign := range targets {
			assign(t, t.stack[bottom+i])
		}
		t.cut(bottom)
	}
}

// pushExactly pushes the elements of a value, and fails unless there are so many.
func (t *Thread) pushExactly(want int, v starlark.Value) {
	if tuple, ok := v.(starlark.Tuple); ok && len(tuple) == want {
		t.stack = append(t.stack, tuple...)
		return
	}
	iterator := starlark.Iterate(v)
	if iterator == nil {
		t.failf("got %s in sequence assignment", v.Type())
	}
	defer iterator.Done()
	for got := range want {
		if place := t.push(nil); !iterator.Next(&t.stack[place]) {
			t.failf("too few values to unpack (got %d, want %d)", got, want)
		}
	}
	if spare := t.push(nil); iterator.Next(&t.stack[spare]) {
		t.failf("too many values to unpack (got %d, want %d)", starlark.Len(v), want)
	}
}

// update compiles a statement such as x[i] += y, which works out x and i once.
func (c *compiler) update(s *syntax.AssignStmt) statement {
	op, operand := s.Op-syntax.PLUS_EQ+syntax.PLUS, c.expression(s.RHS)
	updated := func(t *Thread, old starlark.Value) starlark.Value {
		bottom := t.push(old)
		y := t.hold(operand)
		t.step(s.OpPos.Line, operatorCost)
		result := t.inPlace(op, old, y)
		t.cut(bottom)
		return result
	}
	switch e := withoutParentheses(s.LHS).(type) {
	case *syntax.IndexExpr:
		container, key := c.expression(e.X), c.expression(e.Y)
		return func(t *Thread) flow {
			bottom := len(t.stack)
			x := t.hold(container)
			y := t.hold(key)
			t.step(e.Lbrack.Line, 2*operatorCost)
			t.setIndex(x, y, updated(t, t.index(x, y)))
			t.cut(bottom)
			return goesOn
		}
	case *syntax.DotExpr:
		owner := c.expression(e.X)
		return func(t *Thread) flow {
			bottom := len(t.stack)
			x := t.hold(owner)
			t.step(e.Dot.Line, 2*operatorCost)
			t.setField(x, e.Name.Name, updated(t, t.field(x, e.Name.Name)))
			t.cut(bottom)
			return goesOn
		}
	}
	old, assign := c.expression(s.LHS), c.target(s.LHS, s.OpPos.Line)
	return func(t *Thread) flow {
		assign(t, updated(t, old(t)))
		return goesOn
	}
}

func withoutParentheses(e syntax.Expr) syntax.Expr {
	if outer, ok := e.(*syntax.ParenExpr); ok {
		return withoutParentheses(outer.X)
	}
	return e
}
