// Package wording puts what the solver finds into words. It is the one place that does.
package wording

import (
	"context"
	"strconv"
	"strings"

	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/explain"
	"example.com/gridgame/plugins/mines/internal/grid"
	"example.com/gridgame/plugins/mines/internal/say"
)

// Sentences returns texts one after the other, in the player's language.
func Sentences(ctx context.Context, texts ...words.Text) string {
	said := make([]string, len(texts))
	for i, text := range texts {
		said[i] = text.In(ctx)
	}
	return strings.Join(said, " ")
}

// Proof returns a proof as whole sentences.
func Proof(g grid.Grid, p explain.Proof) []words.Text {
	var sentences []words.Text
	if p.WrongFlag {
		sentences = append(sentences, say.Text("proof.wrong-flag").Part("Place", say.Place(g, p.Squares[0])))
	}
	sentences = append(sentences, reason(g, p)...)
	if p.IgnoresFlags {
		sentences = append(sentences, say.Text("proof.unproven-flags"))
	}
	return sentences
}

func reason(g grid.Grid, p explain.Proof) []words.Text {
	squares := len(p.Squares)
	switch p.Rule {
	case explain.Satisfied, explain.Crowded:
		return []words.Text{alone(p.Rule, p.Numbers[0].Clue)}
	case explain.Contained, explain.Overflowing, explain.ForcedShare:
		return overlap(g, p)
	case explain.NoneLeft:
		return []words.Text{say.Text("proof.none-left")}
	case explain.Counted:
		left := say.Text("proof.mines-left").Count(p.MinesLeft).Part("Spelled", spell(p.MinesLeft))
		return []words.Text{left, either(p, say.Text("proof.counted-safe").Count(squares).Part("Numbers", these(p)),
			say.Text("proof.counted-mine").Count(squares).Part("Numbers", these(p)))}
	case explain.Chained:
		return []words.Text{either(p, say.Text("proof.chained-safe").Count(squares).Part("Numbers", these(p)),
			say.Text("proof.chained-mine").Count(squares).Part("Numbers", these(p)))}
	default:
		return []words.Text{either(p, say.Text("proof.unshown-safe").Count(squares), say.Text("proof.unshown-mine").Count(squares))}
	}
}

func either(p explain.Proof, safe, mine words.Text) words.Text {
	if p.Are == explain.Mine {
		return mine
	}
	return safe
}

func alone(rule explain.Rule, clue int) words.Text {
	switch {
	case clue == 0:
		return say.Text("proof.empty")
	case rule == explain.Satisfied:
		return say.Text("proof.satisfied").Count(clue).Part("Spelled", spell(clue))
	case clue == 2:
		return say.Text("proof.crowded-pair")
	}
	return say.Text("proof.crowded").Count(clue).Part("Spelled", spell(clue))
}

func overlap(g grid.Grid, p explain.Proof) []words.Text {
	greater, lesser, squares := p.Numbers[0], p.Numbers[1], len(p.Squares)
	first, second := name(g, greater, lesser), name(g, lesser, greater)
	needs := say.Text("bit.mines").Count(greater.Need).Part("Spelled", spell(greater.Need))
	if greater.Need < greater.Clue {
		needs = say.Text("bit.more-mines").Count(greater.Need).Part("Spelled", spell(greater.Need))
	}
	switch p.Rule {
	case explain.Contained:
		return []words.Text{
			say.Text("proof.contained").Count(greater.Need).Part("First", first).Part("Needs", needs).Part("Second", second),
			say.Text("proof.contained-so").Count(squares).Part("Second", second),
		}
	case explain.Overflowing:
		return []words.Text{
			say.Text("proof.overflowing").Part("First", first).Part("Needs", needs).Part("Second", second).Part("Room", spell(lesser.Need)),
			say.Text("proof.overflowing-so").Count(squares),
		}
	default:
		room := spell(greater.Need - lesser.Need)
		return []words.Text{
			say.Text("proof.forced-share").Part("First", first).Part("Needs", needs).Part("Second", second).Part("Room", room),
			say.Text("proof.forced-share-so").Count(squares).Part("Second", second),
		}
	}
}

// name tells a number apart from another, as in "2" or "upper 1".
func name(g grid.Grid, n, other explain.Number) words.Text {
	row, col := g.RowCol(n.Square)
	otherRow, otherCol := g.RowCol(other.Square)
	switch {
	case n.Clue != other.Clue:
		return say.Text("bit.number").Int("Number", n.Clue)
	case row < otherRow:
		return say.Text("bit.upper").Int("Number", n.Clue)
	case row > otherRow:
		return say.Text("bit.lower").Int("Number", n.Clue)
	case col < otherCol:
		return say.Text("bit.left").Int("Number", n.Clue)
	}
	return say.Text("bit.right").Int("Number", n.Clue)
}

func these(p explain.Proof) words.Text {
	if len(p.Numbers) == 1 {
		return say.Text("bit.this-number").Int("Number", p.Numbers[0].Clue)
	}
	return say.Text("bit.these-numbers").Count(len(p.Numbers)).Part("Spelled", spell(len(p.Numbers)))
}

func spell(count int) words.Text {
	const mostSpelled = 10
	if count <= mostSpelled {
		return say.Text("spelled." + strconv.Itoa(count))
	}
	return say.Text("bit.number").Int("Number", count)
}
