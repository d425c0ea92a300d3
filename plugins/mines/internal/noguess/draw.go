package noguess

import "example.com/gridgame/plugins/mines/internal/core"

// partnerDraws is how many places are drawn in search of an unknown one to trade with.
const partnerDraws = 64

// draw picks one of the wanted places among so many. Each must be equally likely: to favour the
// first would always breach a wall from the same side, which may never help.
func draw(random core.Rand, places int, wanted func(at int) bool) (at int, found bool) {
	var candidates []int
	for at := range places {
		if wanted(at) {
			candidates = append(candidates, at)
		}
	}
	if len(candidates) == 0 {
		return 0, false
	}
	return candidates[random.IntN(len(candidates))], true
}

// drawPartner picks a place that suits as the other end of a mine's move. It takes an unknown one
// if that turns up soon, since few steps so far can have rested on it.
func drawPartner(random core.Rand, places int, suits, isUnknown func(at int) bool) (partner int, found bool) {
	for range partnerDraws {
		if at := random.IntN(places); suits(at) {
			partner, found = at, true
			if isUnknown(at) {
				break
			}
		}
	}
	if found {
		return partner, true
	}
	return draw(random, places, suits)
}

func pop(stack *[]int) int {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}

// popAny takes a random entry off a stack.
func popAny(random core.Rand, stack *[]int) int {
	entries := *stack
	pick, last := random.IntN(len(entries)), len(entries)-1
	entries[pick], entries[last] = entries[last], entries[pick]
	return pop(stack)
}
