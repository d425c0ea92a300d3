package deduce

import "example.com/gridgame/framework/deduce/internal/shape"

// Shuffled returns the same rules as if they had been stated in a random order.
func (r *Rules) Shuffled(random Random) *Rules {
	shuffled := *r
	shuffled.fixed = shape.Shuffled(random, r.fixed)
	shuffled.places = shape.Shuffled(random, r.places)
	shuffled.together = shape.Shuffled(random, r.together)
	return &shuffled
}
