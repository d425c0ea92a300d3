package solver

import (
	"math"
	"math/big"
	"testing"
)

func TestWideCountsKeepTheirPrecisionPastFloat64(t *testing.T) {
	for _, c := range []struct{ n, k int }{{8, 0}, {8, 3}, {480, 99}, {2500, 500}, {20_000, 12_000}} {
		w := choose(c.n, c.k)
		got := new(big.Float).SetMantExp(big.NewFloat(w.frac), radixBits*w.exp)
		want := new(big.Float).SetInt(new(big.Int).Binomial(int64(c.n), int64(c.k)))
		if ratio, _ := got.Quo(got, want).Float64(); math.Abs(ratio-1) > 1e-12 {
			t.Errorf("%d choose %d is %v times what it should be", c.n, c.k, ratio)
		}
	}
}

func TestSumsOfProductsCrossEveryScale(t *testing.T) {
	// Vandermonde's identity, whose terms run from 1 to 1,200 digits.
	const n = 2000
	row := make([]wide, n+1)
	sum := make([]wide, 1)
	for k := range row {
		row[k] = choose(n, k)
		addScaled(sum, row[k:k+1], row[k])
	}
	for _, got := range []wide{dot(row, row), sum[0]} {
		if ratio := got.over(choose(2*n, n)); math.Abs(ratio-1) > 1e-12 {
			t.Errorf("the sum is %v times what it should be", ratio)
		}
	}
}

func TestAShareIsCertainOnlyWithoutAnyLayout(t *testing.T) {
	vast := choose(10_000, 5000)
	if got := share(whole(1), vast); got <= 0 || got > 1e-300 {
		t.Errorf("got %v, want just above 0", got)
	}
	if got := share(vast, whole(1)); got >= 1 || got < 1-1e-15 {
		t.Errorf("got %v, want just below 1", got)
	}
	if safe, mine := share(wide{}, vast), share(vast, wide{}); safe != 0 || mine != 1 {
		t.Errorf("got %v and %v, want 0 and 1", safe, mine)
	}
}
