package shape

import "slices"

// Regions parts a whole grid into regions, each of which hangs together and has one of
// the seeds that they grew from.
type Regions struct {
	grid  Grid
	seeds []int
	// regionOf holds, for each square, the place of its region's seed in seeds.
	regionOf []int
}

const noRegion = -1

// NewRegions grows a region from each seed. Some grow much faster than others, since
// small regions are where a player can start.
func NewRegions(random Random, g Grid, seeds []int) Regions {
	r := Regions{g, seeds, slices.Repeat([]int{noRegion}, g.squares())}
	members := make([][]int, len(seeds))
	// A region's chance to grow is its share of these tickets.
	var tickets []int
	for region, seed := range seeds {
		r.regionOf[seed] = region
		members[region] = []int{seed}
		speed := 1 + random.IntN(3)
		tickets = append(tickets, slices.Repeat([]int{region}, speed*speed)...)
	}
	for turn := 0; len(tickets) > 0; turn++ {
		// Every region has a turn first, so that hardly any stays a single square.
		region := turn
		if turn >= len(seeds) {
			region = Pick(random, tickets)
		}
		options := g.around(nil, members[region], func(square int) bool { return r.regionOf[square] == noRegion })
		if len(options) == 0 {
			tickets = slices.DeleteFunc(tickets, func(ticket int) bool { return ticket == region })
			continue
		}
		square := Pick(random, options)
		r.regionOf[square] = region
		members[region] = append(members[region], square)
	}
	return r
}

// List returns the squares of each region, in the order of their seeds.
func (r Regions) List() [][]int {
	regions := make([][]int, len(r.seeds))
	for square, region := range r.regionOf {
		regions[region] = append(regions[region], square)
	}
	return regions
}

// MovedSince returns the squares that an earlier state of these regions had in another region.
func (r Regions) MovedSince(before Regions) (squares []int) {
	for square, region := range r.regionOf {
		if before.regionOf[square] != region {
			squares = append(squares, square)
		}
	}
	return squares
}

// Changed moves one of some squares to a neighbouring region. It returns false if none of
// them can move.
func (r Regions) Changed(random Random, squares []int) (Regions, bool) {
	for _, square := range Shuffled(random, squares) {
		others := r.grid.around(nil, []int{square}, func(other int) bool { return r.regionOf[other] != r.regionOf[square] })
		if len(others) == 0 {
			continue
		}
		if moved, ok := r.moved(square, r.regionOf[Pick(random, others)]); ok {
			return moved, true
		}
	}
	return r, false
}

// Evened gives one of the smaller regions a square from a neighbour. It returns false if
// the square that it draws cannot move.
func (r Regions) Evened(random Random) (Regions, bool) {
	regions := r.List()
	small := Pick(random, regions)
	if other := Pick(random, regions); len(other) < len(small) {
		small = other
	}
	region := r.regionOf[small[0]]
	others := r.grid.around(nil, small, func(square int) bool { return r.regionOf[square] != region })
	if len(others) == 0 {
		return r, false
	}
	return r.moved(Pick(random, others), region)
}

// moved puts a square into another region, along with any squares that this cuts off from
// their seed. It returns false for a seed, and if a region would be left a single square.
func (r Regions) moved(square, to int) (Regions, bool) {
	from := r.regionOf[square]
	staying := r.joinedToSeed(from, square)
	if square == r.seeds[from] || len(staying) == 1 {
		return r, false
	}
	r.regionOf = slices.Clone(r.regionOf)
	for other, region := range r.regionOf {
		if region == from && !slices.Contains(staying, other) {
			r.regionOf[other] = to
		}
	}
	return r, true
}

// joinedToSeed returns the squares of a region that hang together with its seed when
// one square is left out.
func (r Regions) joinedToSeed(region, without int) []int {
	joined := []int{r.seeds[region]}
	for i := 0; i < len(joined); i++ {
		for square := range r.grid.neighbours(joined[i]) {
			if r.regionOf[square] == region && square != without && !slices.Contains(joined, square) {
				joined = append(joined, square)
			}
		}
	}
	return joined
}
