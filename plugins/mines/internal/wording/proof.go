// Package wording puts what the solver finds into words. It is the one place that does.
package wording

import (
	"context"
	"strings"

	"example.com/gridgame/framework/words"
	"example.com/gridgame/plugins/mines/internal/explain"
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

// Proof returns a proof as whole sentences. Names holds what to call each of its numbers, such
// as "●1", as far as they have a sign.
func Proof(p explain.Proof, names []string) []words.Text {
	sentences := pattern(p)
	// Only these speak of what a number still needs, and the name of a pattern in digits says so.
	overlaps := p.Rule == explain.Contained || p.Rule == explain.Overflowing || p.Rule == explain.ForcedShare
	if overlaps && p.Reduced() && (p.Pattern == "" || p.Pattern == explain.Hole) {
		sentences = append(sentences, say.Text("proof.taken-off"))
	}
	sentences = append(sentences, reason(p, names)...)
	if p.IgnoresFlags {
		sentences = append(sentences, say.Text("proof.unproven-flags"))
	}
	return sentences
}

func pattern(p explain.Proof) []words.Text {
	switch {
	case p.Pattern == "":
		return nil
	case p.Pattern == explain.Counting:
		return []words.Text{say.Text("proof.counting")}
	case p.Pattern == explain.Hole:
		return []words.Text{say.Text("proof.hole")}
	case p.Reduced():
		return []words.Text{say.Text("proof.reduced").With("Pattern", string(p.Pattern))}
	}
	return []words.Text{say.Text("proof.pattern").With("Pattern", string(p.Pattern))}
}

func reason(p explain.Proof, names []string) []words.Text {
	safe, mines, all := len(p.Safe), len(p.Mines), strings.Join(names, ", ")
	if len(names) < len(p.Numbers) {
		all += ", …"
	}
	either := func(ifSafe, ifMines words.Text) words.Text {
		if safe > 0 {
			return ifSafe
		}
		return ifMines
	}
	switch p.Rule {
	case explain.Satisfied, explain.Crowded:
		return []words.Text{alone(p.Rule, p.Numbers[0].Clue, names[0])}
	case explain.Gathered:
		return []words.Text{say.Text("proof.gathered")}
	case explain.Contained, explain.Overflowing, explain.ForcedShare:
		return overlap(p, names[0], names[1])
	case explain.Wall:
		if p.Pattern == explain.OneTwoOne {
			return []words.Text{say.Text("proof.one-two-one").With("A", names[0]).With("B", names[1]).With("C", names[2])}
		}
		return []words.Text{say.Text("proof.one-two-two-one").With("A", names[0]).With("B", names[1]).With("C", names[2]).With("D", names[3])}
	case explain.NoneLeft:
		return []words.Text{say.Text("proof.none-left")}
	case explain.Counted:
		left := say.Text("proof.mines-left").Count(p.MinesLeft)
		if len(p.Numbers) == 0 {
			return []words.Text{left, say.Text("proof.all-mines")}
		}
		return []words.Text{left, either(say.Text("proof.counted-safe").Count(safe).With("Numbers", all), say.Text("proof.counted-mine").Count(mines).With("Numbers", all))}
	case explain.Chained:
		return []words.Text{either(say.Text("proof.chained-safe").Count(safe).With("Numbers", all), say.Text("proof.chained-mine").Count(mines).With("Numbers", all))}
	default:
		return []words.Text{either(say.Text("proof.unshown-safe"), say.Text("proof.unshown-mine"))}
	}
}

func alone(rule explain.Rule, clue int, name string) words.Text {
	switch {
	case clue == 0:
		return say.Text("proof.empty").With("A", name)
	case rule == explain.Satisfied:
		return say.Text("proof.satisfied").Count(clue).With("A", name)
	}
	return say.Text("proof.crowded").Count(clue).With("A", name)
}

func overlap(p explain.Proof, greater, lesser string) []words.Text {
	need, room := p.Numbers[0].Need, p.Numbers[1].Need
	satisfied := say.Text("proof.so-satisfied").Count(len(p.Safe)).With("B", lesser)
	if p.Rule == explain.Contained {
		return []words.Text{say.Text("proof.contained").Count(need).With("A", greater), satisfied}
	}
	sentences := []words.Text{
		say.Text("proof.overflowing").Count(need).With("A", greater).With("B", lesser).Int("Room", room),
		say.Text("proof.so-mines").Count(need-room).With("A", greater),
	}
	if len(p.Safe) > 0 {
		sentences = append(sentences, satisfied)
	}
	return sentences
}
