package explain

import "slices"

// pruned proves a target with many numbers, then drops each that the proof can
// do without, the farthest first.
func (s *search) pruned(target int) (proof, bool) {
	by, numbers, ok := s.ample(target, func(by Rule, numbers []number) bool { return s.decides(by, numbers, target) })
	if !ok {
		return proof{}, false
	}
	for i := len(numbers) - 1; i >= 0 && !s.spent(); i-- {
		if fewer := slices.Concat(numbers[:i], numbers[i+1:]); s.decides(by, fewer, target) {
			numbers = fewer
		}
	}
	if p, ok := s.conclude(by, numbers); ok {
		return p, true
	}
	// The budget has run out, but the target itself is proved.
	return proof{rule: by, numbers: numbers, squares: []int{target}, are: s.knowledge.Certainty(target)}, true
}

// ample returns enough numbers to prove something of a target, nearest first. It
// uses the count of mines only if the numbers linked to the target are not enough.
func (s *search) ample(target int, proves func(Rule, []number) bool) (Rule, []number, bool) {
	reached := make([]bool, len(s.numbers))
	var numbers []number
	if i := slices.IndexFunc(s.numbers, func(n number) bool { return slices.Contains(n.around, target) }); i >= 0 {
		numbers = s.linkedTo(i, reached)
	}
	for size := 1; size < 2*len(numbers); size *= 2 {
		if near := numbers[:min(size, len(numbers))]; proves(Chained, near) {
			return Chained, near, true
		}
	}
	for i := range s.numbers {
		if !reached[i] {
			numbers = append(numbers, s.linkedTo(i, reached)...)
		}
	}
	return Counted, numbers, proves(Counted, numbers)
}

// linkedTo returns the numbers that overlaps lead to from one, nearest first.
func (s *search) linkedTo(first int, reached []bool) []number {
	var numbers []number
	reached[first] = true
	for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
		numbers = append(numbers, s.numbers[queue[0]])
		for _, link := range s.links[queue[0]] {
			if !reached[link] {
				reached[link] = true
				queue = append(queue, link)
			}
		}
	}
	return numbers
}
