package framework

import "testing"

func TestOptionsInt(t *testing.T) {
	o := Options{"colors": "5", "size": "9x9", "huge": "99999999999999999999"}
	for name, want := range map[string]int{"colors": 5, "size": 0, "huge": 0, "absent": 0} {
		if got := o.Int(name); got != want {
			t.Errorf("Int(%q) = %d, want %d", name, got, want)
		}
	}
}

func FuzzIntBetween(f *testing.F) {
	for _, seed := range []string{"2", "3", "7", "8", "+05", "five", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		n := Options{"n": typed}.Int("n")
		value, err := IntBetween(3, 7)(typed)
		if inRange := n >= 3 && n <= 7; inRange != (err == nil) || inRange && value != string(rune('0'+n)) {
			t.Errorf("%q gives %q, %v", typed, value, err)
		}
	})
}
