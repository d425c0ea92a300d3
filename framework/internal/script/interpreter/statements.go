package interpreter

import (
	"fmt"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// compiler turns the syntax of one function into Go closures.
type compiler struct {
	module *module
	// nesting is how many closures will be running around the one that is being made.
	nesting int
}

// nest adds to the nesting, and returns the function that takes that back.
func (c *compiler) nest(levels int) func() {
	c.nesting += levels
	return func() { c.nesting -= levels }
}

// A statement says how the script goes on after it.
type statement func(*Thread) flow

type flow uint8

const (
	goesOn flow = iota
	breaks
	continues
	returns
)

func (c *compiler) block(all []syntax.Stmt) statement {
	if len(all) > 1 {
		defer c.nest(1)()
	}
	var statements []statement
	for _, s := range all {
		if compiled := c.statement(s); compiled != nil {
			statements = append(statements, compiled)
		}
	}
	if len(statements) == 1 {
		return statements[0]
	}
	return func(t *Thread) flow {
		for _, run := range statements {
			if next := run(t); next != goesOn {
				return next
			}
		}
		return goesOn
	}
}

// statement returns nil for one that does nothing.
func (c *compiler) statement(s syntax.Stmt) statement {
	defer c.nest(1)()
	switch s := s.(type) {
	case *syntax.ExprStmt:
		if _, isDoc := s.X.(*syntax.Literal); isDoc {
			return nil
		}
		return c.assignment(s.X, func(t *Thread, _ starlark.Value) { t.spend(statementCost) })
	case *syntax.AssignStmt:
		if s.Op != syntax.EQ {
			return c.update(s)
		}
		return c.assignment(s.RHS, c.target(s.LHS, s.OpPos.Line))
	case *syntax.DefStmt:
		define, assign := c.function(s.Function.(*resolve.Function)), c.target(s.Name, s.Def.Line)
		return func(t *Thread) flow {
			assign(t, define(t))
			return goesOn
		}
	case *syntax.BranchStmt:
		if s.Token == syntax.PASS {
			return nil
		}
		next := map[syntax.Token]flow{syntax.BREAK: breaks, syntax.CONTINUE: continues}[s.Token]
		return func(*Thread) flow { return next }
	case *syntax.ReturnStmt:
		return c.returning(s)
	case *syntax.IfStmt:
		return branch(s.If.Line, c.expression(s.Cond), c.block(s.True), c.block(s.False))
	case *syntax.ForStmt:
		return loop(s.For.Line, c.expression(s.X), c.target(s.Vars, s.For.Line), c.block(s.Body))
	case *syntax.WhileStmt:
		return while(s.While.Line, c.expression(s.Cond), c.block(s.Body))
	case *syntax.LoadStmt:
		return c.load(s)
	}
	panic(fmt.Sprintf("unknown statement %T", s))
}

func (c *compiler) assignment(e syntax.Expr, assign target) statement {
	value := c.expression(e)
	return func(t *Thread) flow {
		assign(t, value(t))
		return goesOn
	}
}

func (c *compiler) returning(s *syntax.ReturnStmt) statement {
	result := c.optional(s.Result)
	return func(t *Thread) flow {
		t.result = result(t)
		return returns
	}
}

func branch(line int32, condition expression, yes, no statement) statement {
	return func(t *Thread) flow {
		t.step(line, statementCost)
		if condition(t).Truth() {
			return yes(t)
		}
		return no(t)
	}
}

func while(line int32, condition expression, body statement) statement {
	return func(t *Thread) flow {
		for {
			t.step(line, turnCost)
			if !condition(t).Truth() {
				return goesOn
			}
			switch body(t) {
			case breaks:
				return goesOn
			case returns:
				return returns
			}
		}
	}
}

func loop(line int32, over expression, assign target, body statement) statement {
	return func(t *Thread) flow {
		all := over(t)
		t.step(line, objectCost)
		iterator := starlark.Iterate(all)
		if iterator == nil {
			t.failf("%s value is not iterable", all.Type())
		}
		defer iterator.Done()
		bottom := t.push(all)
		element := t.push(nil)
		next, turn := goesOn, turnCost+madeCost(all)
		for next != breaks && next != returns && iterator.Next(&t.stack[element]) {
			t.step(line, turn)
			assign(t, t.stack[element])
			next = body(t)
		}
		t.cut(bottom)
		if next == returns {
			return returns
		}
		return goesOn
	}
}

func (c *compiler) load(s *syntax.LoadStmt) statement {
	var targets []target
	for _, name := range s.To {
		targets = append(targets, c.target(name, s.Load.Line))
	}
	return func(t *Thread) flow {
		t.step(s.Load.Line, callCost)
		globals, err := t.host.Load(t.host, s.ModuleName())
		t.check(err)
		for i, name := range s.From {
			if !globals.Has(name.Name) {
				t.failf("load: name %s not found in module %s", name.Name, s.ModuleName())
			}
			targets[i](t, globals[name.Name])
		}
		return goesOn
	}
}
