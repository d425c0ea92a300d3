package store

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	// grouped is digits in threes, and then perhaps decimals.
	grouped = regexp.MustCompile(`^([-+]?[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+|(?:[\pZ'’]\d{3})+))(?:([.,])(\d+))?$`)
	// thousandOrOne is 1,000 or 1.000, which is a whole number whichever way it is read.
	thousandOrOne = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]000$`)
)

// ParseNumber reads a finite number as a spreadsheet may have saved it. A lone point or comma
// begins the decimals, so 1,819 is 1.819. The caller words the error for the player.
func ParseNumber(s string) (float64, error) {
	n, err := strconv.ParseFloat(strings.Replace(s, ",", ".", 1), 64)
	if err != nil {
		n, err = strconv.ParseFloat(ungrouped(s), 64)
	}
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, strconv.ErrSyntax
	}
	return n, nil
}

// ParseWhole reads a whole number as a spreadsheet may have saved it: 21, 21.0, 21,00 or
// 12,345. It refuses 1,000 and 1.000, which may be one or a thousand. The caller words the
// error for the player.
func ParseWhole(s string) (int, error) {
	if n, err := strconv.Atoi(s); err == nil {
		return n, nil
	}
	whole, decimals, _ := strings.Cut(strings.Replace(ungrouped(s), ",", ".", 1), ".")
	n, err := strconv.Atoi(whole)
	if err != nil || strings.Trim(decimals, "0") != "" || thousandOrOne.MatchString(s) {
		return 0, strconv.ErrSyntax
	}
	return n, nil
}

// ungrouped respells a number whose digits are in threes, and returns any other text as it is.
func ungrouped(s string) string {
	parts := grouped.FindStringSubmatch(s)
	if parts == nil {
		return s
	}
	whole, mark, decimals := parts[1], parts[2], parts[3]
	if mark != "" && strings.Contains(whole, mark) {
		return s
	}
	digits := strings.FieldsFunc(whole, func(r rune) bool { return !strings.ContainsRune("+-0123456789", r) })
	return strings.Join(digits, "") + "." + decimals
}
