package interpreter

import (
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/gridgame/framework/internal/messages"
)

// mostBits bounds a whole number. One step on such a number, which cannot be interrupted, then
// takes no more than about a second.
const mostBits = 1 << 22

const wordSize = 8

// smallInt returns a whole number that fits 32 bits.
func smallInt(v starlark.Value) (int64, bool) {
	whole, ok := v.(starlark.Int)
	if !ok {
		return 0, false
	}
	n, ok := whole.Int64()
	return n, ok && n == int64(int32(n))
}

// makeInt charges for the number only where even a small one takes memory, and so time.
func (t *Thread) makeInt(n int64) starlark.Value {
	t.fuel -= smallIntSize
	return starlark.MakeInt64(n)
}

// smallArithmetic works out an operator on two small numbers, which is most of what scripts do.
// It returns nil for anything else.
func (t *Thread) smallArithmetic(op syntax.Token, x, y starlark.Value) starlark.Value {
	a, ok := smallInt(x)
	if !ok {
		return nil
	}
	b, ok := smallInt(y)
	if !ok {
		return nil
	}
	switch op {
	case syntax.PLUS:
		return t.makeInt(a + b)
	case syntax.MINUS:
		return t.makeInt(a - b)
	case syntax.STAR:
		return t.makeInt(a * b)
	case syntax.AMP:
		return t.makeInt(a & b)
	case syntax.PIPE:
		return t.makeInt(a | b)
	case syntax.CIRCUMFLEX:
		return t.makeInt(a ^ b)
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		return starlark.Bool(holds(op, a-b))
	}
	switch {
	case op == syntax.SLASHSLASH && a >= 0 && b > 0:
		return t.makeInt(a / b)
	case op == syntax.PERCENT && a >= 0 && b > 0:
		return t.makeInt(a % b)
	case op == syntax.LTLT && b >= 0 && b < 32:
		return t.makeInt(a << b)
	case op == syntax.GTGT && b >= 0:
		return t.makeInt(a >> b)
	}
	return nil
}

// wordsOf returns how many words of 64 bits a whole number takes, and 0 for anything else.
func wordsOf(v starlark.Value) int64 {
	n, ok := v.(starlark.Int)
	if !ok {
		return 0
	}
	if _, fits := n.Int64(); fits {
		return 1
	}
	return int64(insideLarge(n).BitLen()+63) / 64
}

// chargeNumber charges for going once through a whole number that is not small.
func (t *Thread) chargeNumber(v starlark.Value) {
	if _, small := smallInt(v); small {
		return
	}
	if words := wordsOf(v); words > 0 {
		t.chargeWords(words)
	}
}

func (t *Thread) chargeWords(words int64) {
	t.checkBits(words * 64)
	t.allocate(numberSize + words*wordSize)
	t.spend(2*objectCost + 2*words)
}

func (t *Thread) checkBits(bits int64) {
	if bits > mostBits {
		t.check(messages.New("script.number").Int("Most", mostBits))
	}
}

// chargeArithmetic charges for an operator on two numbers.
func (t *Thread) chargeArithmetic(op syntax.Token, x, y starlark.Value) {
	a, b := wordsOf(x), wordsOf(y)
	if a == 0 || b == 0 {
		t.spend(statementCost)
		return
	}
	t.chargeWords(max(a, b))
	switch op {
	case syntax.STAR:
		t.checkBits((a + b) * 64)
		t.spend(productCost(a, b))
	case syntax.SLASHSLASH, syntax.PERCENT:
		t.spend(2*productCost(max(a-b, 0)+1, b) + (a-1)*operatorCost)
	}
}

// productCost is the work of multiplying numbers of so many words. From about 40 words on, the
// library uses Karatsuba's method.
func productCost(a, b int64) int64 {
	long, short := max(a, b), min(a, b)
	if short < 40 {
		return long * short / 2
	}
	return int64(float64(long) * 2.3 * math.Pow(float64(short), 0.585))
}

// digitsCost is the work of writing a number of so many words in decimal.
func digitsCost(words int64) int64 { return words*objectCost + 2*productCost(words, words) }
