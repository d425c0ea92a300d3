package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/gridgame/framework/internal/messages"
)

// maxLength is the most elements that one step may make. Without it "[0] * n" or "list(range(n))"
// could ask for more memory than there is before the watch on it has had a look.
const maxLength = 1 << 22

// factorName is no identifier, so that no script can reach it.
const factorName = "*"

// boundProducts turns each "x * y" into "x * (factor * y)", and "x *= y" likewise.
func boundProducts(file *syntax.File) {
	bounded := func(y syntax.Expr, at syntax.Position) syntax.Expr {
		return &syntax.BinaryExpr{X: &syntax.Ident{Name: factorName, NamePos: at}, OpPos: at, Op: syntax.STAR, Y: y}
	}
	var operands []func()
	syntax.Walk(file, func(node syntax.Node) bool {
		if product, ok := node.(*syntax.BinaryExpr); ok && product.Op == syntax.STAR {
			operands = append(operands, func() { product.Y = bounded(product.Y, product.OpPos) })
		} else if product, ok := node.(*syntax.AssignStmt); ok && product.Op == syntax.STAR_EQ {
			operands = append(operands, func() { product.RHS = bounded(product.RHS, product.OpPos) })
		}
		return true
	})
	for _, bound := range operands {
		bound()
	}
}

// factor holds the right side of a product, until it meets the left.
type factor struct{ starlark.Value }

func (f factor) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	if side == starlark.Left {
		return factor{other}, nil
	}
	if productSize(other, f.Value) > maxLength || productSize(f.Value, other) > maxLength {
		return nil, tooLong()
	}
	return starlark.Binary(op, other, f.Value)
}

// productSize returns the length of a sequence that is repeated, or the bits of a large number.
func productSize(x, times starlark.Value) float64 {
	n, isInt := times.(starlark.Int)
	if !isInt {
		return 0
	}
	if _, small := n.Int64(); !small {
		return float64(n.BigInt().BitLen()) * 8 // Multiplying is slower than copying.
	}
	return float64(starlark.Len(x)) * max(float64(n.Float()), 0)
}

func boundedRange(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	made, err := starlark.Universe["range"].(*starlark.Builtin).CallInternal(thread, args, named)
	if err == nil && starlark.Len(made) > maxLength {
		return nil, tooLong()
	}
	return made, err
}

func tooLong() error { return messages.New("script.length").Int("Most", maxLength) }

// placeLoops turns each "while x" into "while factor or x". That means the same, and gives even
// an empty loop a step with a line, for the message that stops it.
func placeLoops(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		if loop, ok := node.(*syntax.WhileStmt); ok {
			loop.Cond = &syntax.BinaryExpr{X: &syntax.Ident{Name: factorName, NamePos: loop.While}, OpPos: loop.While, Op: syntax.OR, Y: loop.Cond}
		}
		return true
	})
}
