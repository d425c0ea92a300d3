package record

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	countLine = regexp.MustCompile(`(?m)^moves: (\d+)$`)
	moveLine  = regexp.MustCompile(`(?m)^move: `)
)

// Salvage is Decode for a file of the program's own, which may have lost its end. It returns
// the game as far as its moves are whole, and whether any are lost. A last line with no end is
// not whole, as "open 3 1" may be what is left of "open 3 12".
func Salvage(decoded string) (r Record, cut bool, err error) {
	if err := Format.Check(decoded); err != nil {
		return Record{}, false, err
	}
	whole := decoded[:strings.LastIndexByte(decoded, '\n')+1]
	r, err = Decode(whole)
	if err == nil {
		return r, false, nil
	}
	count, left := countLine.FindStringSubmatch(whole), len(moveLine.FindAllStringIndex(whole, -1))
	if count == nil || left == 0 {
		return Record{}, false, err
	}
	if written, _ := strconv.Atoi(count[1]); written <= left {
		return Record{}, false, err
	}
	r, err = Decode(countLine.ReplaceAllLiteralString(whole, "moves: "+strconv.Itoa(left)))
	return r, err == nil, err
}
