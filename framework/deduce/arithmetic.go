package deduce

import "slices"

// Sum adds values. It suits [NewMeasure], as do [Product], [Difference] and [Quotient].
func Sum(values []int) (int, bool) {
	total := 0
	for _, value := range values {
		total += value
	}
	return total, true
}

// Product multiplies values.
func Product(values []int) (int, bool) {
	total := 1
	for _, value := range values {
		total *= value
	}
	return total, true
}

// Difference takes the lower of two values from the higher. It has no number for more or fewer.
func Difference(values []int) (int, bool) {
	return slices.Max(values) - slices.Min(values), len(values) == 2
}

// Quotient divides the higher of two values by the lower. It has no number unless that is whole.
func Quotient(values []int) (int, bool) {
	high, low := slices.Max(values), slices.Min(values)
	return high / low, len(values) == 2 && high%low == 0
}
