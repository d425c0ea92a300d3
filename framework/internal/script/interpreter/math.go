package interpreter

import (
	"math"

	starlarkmath "go.starlark.net/lib/math"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

// Math returns Starlark's module math, with a meter on each function.
func Math() starlark.Value {
	members := starlark.StringDict{}
	for name, member := range starlarkmath.Module.Members {
		members[name] = member
		if function, ok := member.(*starlark.Builtin); ok {
			members[name] = metered(function, calculates)
		}
	}
	return &starlarkstruct.Module{Name: "math", Members: members}
}

// metered returns a built-in of one of the library's modules behind a meter.
func metered(function starlark.Value, m meter) *starlark.Builtin {
	callee := function.(*starlark.Builtin)
	return starlark.NewBuiltin(callee.Name(), func(host *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (_ starlark.Value, err error) {
		t := Of(host)
		defer t.catch(t.mark(), &err)
		return m(invocation{Thread: t, callee: callee, args: args, named: named})
	})
}

func calculates(c invocation) (starlark.Value, error) {
	c.spend(4 * objectCost)
	for _, arg := range c.args {
		c.chargeNumber(arg)
		// A remainder takes a step for each bit of the exponent.
		if number, ok := starlark.AsFloat(arg); ok {
			_, exponent := math.Frexp(number)
			c.spend(int64(max(exponent, -exponent)) * elementCost)
		}
	}
	result, err := c.run()
	c.chargeNumber(result)
	return result, err
}
