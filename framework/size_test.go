package framework

import (
	"fmt"
	"testing"
)

func TestParseSize(t *testing.T) {
	for size, want := range map[string][2]int{"12": {12, 12}, "30x16": {16, 30}, "30 X 16": {16, 30}, "30×16": {16, 30}} {
		if rows, cols, ok := ParseSize(size); !ok || [2]int{rows, cols} != want {
			t.Errorf("%q gives %d, %d, %t, want %v", size, rows, cols, ok, want)
		}
	}
	for _, size := range []string{"", "x", "12x", "x12", "1x2x3", "twelve", "1.5", "99999999999999999999"} {
		if _, _, ok := ParseSize(size); ok {
			t.Errorf("%q is taken for a size", size)
		}
	}
}

func FuzzParseSize(f *testing.F) {
	for _, seed := range []string{"12", "30 X 16", "30×16", "-1x+1", "x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, size string) {
		rows, cols, ok := ParseSize(size)
		if !ok {
			return
		}
		if r, c, ok := ParseSize(fmt.Sprintf("%dx%d", cols, rows)); !ok || r != rows || c != cols {
			t.Errorf("%q gives %d, %d, and then %d, %d, %t", size, rows, cols, r, c, ok)
		}
	})
}
