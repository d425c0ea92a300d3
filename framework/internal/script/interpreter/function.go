package interpreter

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// code is what all the functions that one def or lambda makes have in common.
type code struct {
	name     string
	position syntax.Position
	body     statement
	// parameters have names, and are the first variables. The first so many are positional: they
	// may be given without their names. After them come *args and **kwargs, if it takes those.
	parameters          []string
	positional          int
	takesRest, takesAny bool
	variables           int
	// cells are the variables that an inner function uses.
	cells []int
}

func compileFunction(m *module, f *resolve.Function) *code {
	c := &compiler{module: m}
	made := &code{name: f.Name, position: f.Pos, body: c.block(f.Body), takesRest: f.HasVarargs, takesAny: f.HasKwargs, variables: len(f.Locals)}
	for _, parameter := range f.Params {
		if _, starred := parameter.(*syntax.UnaryExpr); !starred {
			made.parameters = append(made.parameters, f.Locals[len(made.parameters)].First.Name)
		}
	}
	made.positional = len(made.parameters) - f.NumKwonlyParams
	for i, variable := range f.Locals {
		if variable.Scope == resolve.Cell {
			made.cells = append(made.cells, i)
		}
	}
	return made
}

// function compiles the making of a function.
func (c *compiler) function(f *resolve.Function) expression {
	shared := compileFunction(c.module, f)
	var parts []expression
	for _, parameter := range f.Params {
		switch parameter := parameter.(type) {
		case *syntax.BinaryExpr:
			parts = append(parts, c.expression(parameter.Y))
		case *syntax.Ident:
			parts = append(parts, constant(nil))
		}
	}
	for _, outer := range f.FreeVars {
		parts = append(parts, func(t *Thread) starlark.Value {
			if outer.Scope == resolve.Free {
				return t.function.captured(outer.Index)
			}
			return t.stack[t.base+outer.Index]
		})
	}
	return func(t *Thread) starlark.Value {
		bottom := len(t.stack)
		for _, part := range parts {
			t.hold(part)
		}
		t.line = f.Pos.Line
		t.allocateSlots(int64(len(parts)) + 1)
		made := &Function{code: shared, parts: slices.Clone(t.stack[bottom:len(t.stack):len(t.stack)])}
		t.cut(bottom)
		return made
	}
}

// Function is a function of a script's.
type Function struct {
	*code
	// parts are the default of each parameter or else nil, and then the cells that it captured.
	parts []starlark.Value
}

func (f *Function) captured(index int) *cell { return f.parts[len(f.parameters)+index].(*cell) }

// Position returns where the function begins.
func (f *Function) Position() syntax.Position { return f.position }

// Name returns the name that it was defined with, or "lambda".
func (f *Function) Name() string { return f.name }

// Type returns "function".
func (f *Function) Type() string   { return "function" }
func (f *Function) String() string { return "<function " + f.name + ">" }

// Truth returns true.
func (f *Function) Truth() starlark.Bool { return true }

// Hash lets a function be a key.
func (f *Function) Hash() (uint32, error) { return starlark.String(f.name).Hash() }

// Holds returns its defaults and the variables that it captured.
func (f *Function) Holds() (int, []starlark.Value) { return 0, f.parts }

// Freeze freezes what it holds, which may include itself.
func (f *Function) Freeze() { (&census{freezes: true}).count(f.parts) }

// CallInternal lets a built-in call it.
func (f *Function) CallInternal(host *starlark.Thread, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	return Of(host).Call(f, args, named)
}

// cell is a variable that functions share. No script ever sees one as a value.
type cell struct {
	starlark.NoneType
	value [1]starlark.Value
}

func (c *cell) Holds() (int, []starlark.Value) { return 0, c.value[:] }

// bind turns the arguments, which lie on the stack from base on, into a function's variables.
func (t *Thread) bind(f *Function, base int, named []starlark.Tuple) error {
	given := len(t.stack) - base
	if f.variables > given {
		t.stack = append(t.stack, make([]starlark.Value, f.variables-given)...)
	}
	if given == len(f.parameters) && given == f.positional && len(named) == 0 && !f.takesRest && !f.takesAny {
		return nil
	}
	if given > f.positional && !f.takesRest || len(named) > 0 && len(f.parameters) == 0 && !f.takesRest && !f.takesAny {
		return f.tooManyArguments(given, len(named))
	}
	next := base + len(f.parameters)
	if f.takesRest {
		rest := t.stack[base+min(given, f.positional) : base+given]
		t.allocateSlots(int64(len(rest)))
		tuple := append(starlark.Tuple{}, rest...)
		clear(rest)
		t.cut(base + f.variables)
		t.stack[next] = tuple
		next++
	}
	var others *starlark.Dict
	if f.takesAny {
		others = t.newDict()
		t.stack[next] = others
	}
	variables := t.stack[base:]
	for _, pair := range named {
		if err := t.bindNamed(f, variables, others, pair); err != nil {
			return err
		}
	}
	return f.bindDefaults(variables)
}

func (t *Thread) bindNamed(f *Function, variables []starlark.Value, others *starlark.Dict, pair starlark.Tuple) error {
	name := pair[0].(starlark.String)
	t.spend(objectCost + int64(len(f.parameters)))
	switch at := slices.Index(f.parameters, string(name)); {
	case at >= 0 && variables[at] == nil:
		variables[at] = pair[1]
		return nil
	case at < 0 && others == nil:
		return fmt.Errorf("function %s got an unexpected keyword argument %s", f.name, name)
	case at < 0:
		before := others.Len()
		if err := t.put(others, name, pair[1]); err != nil || others.Len() > before {
			return err
		}
	}
	return fmt.Errorf("function %s got multiple values for parameter %s", f.name, name)
}

func (f *Function) bindDefaults(variables []starlark.Value) error {
	var missing []string
	for i, name := range f.parameters {
		if variables[i] == nil {
			variables[i] = f.parts[i]
		}
		if variables[i] == nil {
			missing = append(missing, name)
		}
	}
	if missing != nil {
		return fmt.Errorf("function %s missing %d argument%s (%s)", f.name, len(missing), plural(len(missing)), strings.Join(missing, ", "))
	}
	return nil
}

func (f *Function) tooManyArguments(positional, named int) error {
	if len(f.parameters) == 0 && !f.takesAny {
		return fmt.Errorf("function %s accepts no arguments (%d given)", f.name, positional+named)
	}
	most := ""
	if f.positional > 0 && f.parts[f.positional-1] != nil {
		most = "at most "
	}
	return fmt.Errorf("function %s accepts %s%d positional argument%s (%d given)", f.name, most, f.positional, plural(f.positional), positional)
}

func plural(count int) string {
	if count == 1 {
		return ""
	}
	return "s"
}

var errTooManyCalls = errors.New("the calls nest too deeply: want a function that calls itself to stop sooner")
