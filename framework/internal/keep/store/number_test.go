package store

import "testing"

func TestParseNumber(t *testing.T) {
	for s, want := range map[string]float64{
		"1.819": 1.819, "1,819": 1.819, "0,5": 0.5, "-2": -2, "1,5E+01": 15,
		"1,234.5": 1234.5, "1.234,5": 1234.5, "1\u202f234,5": 1234.5, "1'234.5": 1234.5, "1.234.567": 1234567,
	} {
		if got, err := ParseNumber(s); got != want || err != nil {
			t.Errorf("%s: got %v, %v, want %v", s, got, err, want)
		}
	}
	for _, bad := range []string{"", ",", "NaN", "-Inf", "1,2,3", "1,23.4", "1.234.5", "1 2", "1:07"} {
		if got, err := ParseNumber(bad); err == nil {
			t.Errorf("%q is read as %v", bad, got)
		}
	}
}

func TestParseWhole(t *testing.T) {
	for s, want := range map[string]int{
		"21": 21, "21.0": 21, "21,00": 21, "-3.0": -3, "0.000": 0, "1234.000": 1234,
		"12,345": 12345, "12.345": 12345, "1 000": 1000, "1,000.00": 1000, "1.000.000": 1000000,
	} {
		if got, err := ParseWhole(s); got != want || err != nil {
			t.Errorf("%s: got %v, %v, want %v", s, got, err, want)
		}
	}
	for _, bad := range []string{"", ".0", "21.5", "0,125", "1,000", "1.000", "1.0.0", "1e3", "99999999999999999999.0"} {
		if got, err := ParseWhole(bad); err == nil {
			t.Errorf("%q is read as %v", bad, got)
		}
	}
}
