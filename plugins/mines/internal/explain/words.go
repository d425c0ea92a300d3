package explain

import (
	"fmt"
	"slices"
	"strconv"
)

// words returns a proof as the player reads it. A clue is a digit and a count
// is a word, so that the two are not confused.
func (l *lesson) words(p proof) string {
	text := l.reason(p)
	if l.correcting {
		row, col := l.RowCol(p.squares[slices.IndexFunc(p.squares, l.wanted)])
		text = fmt.Sprintf("The flag at row %d, column %d is wrong. %s", row+1, col+1, text)
	}
	if l.ignoresFlags(p) {
		text += " Unproven flags do not count."
	}
	return text
}

func (l *lesson) reason(p proof) string {
	switch p.rule {
	case satisfied:
		return satisfiedWords(p.numbers[0])
	case crowded:
		return crowdedWords(p.numbers[0])
	case contained, overflowing, forcedShare:
		return l.overlapWords(p)
	case noneLeft:
		return "Every mine already has its flag, so all the other closed squares are safe."
	case counted:
		mines, _ := l.left()
		return fmt.Sprintf("There %s left. Every way to place %s that satisfies %s %s.",
			pick(mines, "is one mine", "are "+spell(mines)+" mines"), pick(mines, "it", "them"), these(p.numbers), outcome(p))
	case chained:
		return fmt.Sprintf("Every way to satisfy %s %s.", these(p.numbers), outcome(p))
	default:
		return fmt.Sprintf("Every layout that fits the whole board %s. The proof is too long to show.", outcome(p))
	}
}

func satisfiedWords(n number) string {
	if n.clue == 0 {
		return "This empty square touches no mine, so all its neighbours are safe."
	}
	return fmt.Sprintf("This %d already touches %s, so its other neighbours are safe.",
		n.clue, pick(n.clue, "its mine", "its "+spell(n.clue)+" mines"))
}

func crowdedWords(n number) string {
	switch n.clue {
	case 1:
		return "This 1 touches only one closed square, so that is its mine."
	case 2:
		return "This 2 touches only two closed squares, so both are mines."
	}
	return fmt.Sprintf("This %d touches only %s closed squares, so they are all mines.", n.clue, spell(n.clue))
}

func (l *lesson) overlapWords(p proof) string {
	greater, lesser := p.numbers[0], p.numbers[1]
	one, other := l.name(greater, lesser), l.name(lesser, greater)
	needs := fmt.Sprintf("The %s needs %s", one, needed(greater))
	rest := pick(len(p.squares), "other square is", "other squares are")
	switch p.rule {
	case contained:
		return fmt.Sprintf("%s, and wherever %s, %s the %s too. That satisfies the %[4]s, so its %s safe.",
			needs, pick(greater.need, "it lies", "they lie"), pick(greater.need, "it touches", "they touch"), other, rest)
	case overflowing:
		return fmt.Sprintf("%s, but the squares it shares with the %s can hold only %s. So its %s %s.",
			needs, other, spell(lesser.need), rest, pick(len(p.squares), "a mine", "mines"))
	default:
		return fmt.Sprintf("%s, with room for only %s away from the %s. The rest satisfies the %[3]s, so its %s safe.",
			needs, spell(greater.need-lesser.need), other, rest)
	}
}

// name tells a number apart from another, as in "2" or "upper 1".
func (l *lesson) name(n, other number) string {
	row, col := l.RowCol(n.square)
	otherRow, otherCol := l.RowCol(other.square)
	side := "right "
	switch {
	case n.clue != other.clue:
		side = ""
	case row < otherRow:
		side = "upper "
	case row > otherRow:
		side = "lower "
	case col < otherCol:
		side = "left "
	}
	return side + strconv.Itoa(n.clue)
}

func needed(n number) string {
	more := " "
	if n.need < n.clue {
		more = " more "
	}
	return spell(n.need) + more + pick(n.need, "mine", "mines")
}

func these(numbers []number) string {
	if len(numbers) == 1 {
		return "this " + strconv.Itoa(numbers[0].clue)
	}
	return "these " + spell(len(numbers)) + " numbers"
}

func outcome(p proof) string {
	if p.are == Mine {
		return pick(len(p.squares), "puts a mine on the same square", "puts mines on the same squares")
	}
	return pick(len(p.squares), "leaves the same square free, so it is safe", "leaves the same squares free, so they are safe")
}

// ignoresFlags reports whether a player who counted every flag would get other
// figures than a proof does.
func (l *lesson) ignoresFlags(p proof) bool {
	ignored := func(square int) bool {
		return l.flagged[square] && l.given[square] != Mine && !slices.Contains(p.squares, square)
	}
	if p.rule == counted {
		for square := range l.flagged {
			if ignored(square) {
				return true
			}
		}
	}
	return slices.ContainsFunc(p.numbers, func(n number) bool { return slices.ContainsFunc(n.around, ignored) })
}

func pick(count int, one, several string) string {
	if count == 1 {
		return one
	}
	return several
}

func spell(count int) string {
	words := [...]string{"none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	if count < len(words) {
		return words[count]
	}
	return strconv.Itoa(count)
}
