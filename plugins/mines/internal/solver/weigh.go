package solver

// puzzle is what is undecided on a board.
type puzzle struct {
	parts []*part
	free  int // undecided squares that no rule speaks of
	mines int // in the parts and the free squares
}

// product is the tally of several parts together, as a tree. Halving keeps both
// the tally and each part's weights quadratic in the range of mine counts,
// however many parts there are.
type product struct {
	tally
	part        *part // set in a leaf
	left, right *product
}

// census is the count of a puzzle's layouts.
type census struct {
	puzzle
	total wide
	// varying is the product of the parts that may hold more than one count of
	// mines. The others have no bearing on the rest of the board.
	varying *product
	// spare is the mines in the varying parts and the free squares.
	spare int
	// weights runs beside varying: the ways to lay the other mines in the free
	// squares.
	weights []wide
}

// weigh counts the layouts of a puzzle whose parts have been counted.
func (w *workspace) weigh(z puzzle) (census, error) {
	c := census{puzzle: z, total: whole(1), spare: z.mines}
	leaves := w.products.empty(len(z.parts))
	for _, p := range z.parts {
		if p.isFixed() {
			c.total = c.total.times(p.tally.ways[0])
			c.spare -= p.tally.low
		} else {
			leaves = append(leaves, product{tally: p.tally, part: p})
		}
	}
	var err error
	c.varying, err = w.multiply(leaves)
	if err != nil {
		return census{}, err
	}
	c.weights = w.wides.take(len(c.varying.ways))
	fewest, most := max(c.spare-c.varying.high(), 0), min(c.spare-c.varying.low, z.free)
	if fewest <= most {
		ways := choose(z.free, fewest)
		for mines := fewest; mines <= most; mines++ {
			c.weights[c.spare-mines-c.varying.low] = ways
			ways = ways.scaled(z.free-mines, mines+1)
		}
	}
	c.total = c.total.times(dot(c.weights, c.varying.ways))
	return c, w.spend(len(z.parts) + 4*max(0, min(most, z.free)))
}

// isFixed reports whether all the part's layouts have the same count of mines.
func (p *part) isFixed() bool { return len(p.tally.ways) == 1 }

func (w *workspace) multiply(leaves []product) (*product, error) {
	if len(leaves) == 1 {
		return &leaves[0], nil
	}
	both := w.products.one()
	if len(leaves) == 0 {
		both.ways = append(w.wides.empty(1), whole(1))
		return both, nil
	}
	var err error
	both.left, err = w.multiply(leaves[:len(leaves)/2])
	if err != nil {
		return nil, err
	}
	both.right, err = w.multiply(leaves[len(leaves)/2:])
	if err != nil {
		return nil, err
	}
	both.low = both.left.low + both.right.low
	both.ways = w.wides.take(len(both.left.ways) + len(both.right.ways) - 1)
	for i, ways := range both.left.ways {
		if err := w.spend(len(both.right.ways)); err != nil {
			return nil, err
		}
		addScaled(both.ways[i:], both.right.ways, ways)
	}
	return both, nil
}

// spread hands a product's weights down to its parts, and sets their
// probabilities.
func (w *workspace) spread(p *product, weights []wide) error {
	if p.part != nil {
		return w.setProbabilities(p.part, weights)
	}
	if p.left == nil {
		return nil
	}
	for _, pair := range [2][2]*product{{p.left, p.right}, {p.right, p.left}} {
		half, other := pair[0], pair[1]
		own := w.wides.take(len(half.ways))
		for i := range own {
			if err := w.spend(len(other.ways)); err != nil {
				return err
			}
			own[i] = dot(weights[i:], other.ways)
		}
		if err := w.spread(half, own); err != nil {
			return err
		}
	}
	return nil
}

// freeProbability returns the probability of each free square.
func (c census) freeProbability() float64 {
	var mined, safe wide
	for i, weight := range c.weights {
		if layouts := weight.times(c.varying.ways[i]); !layouts.isZero() {
			mines := c.spare - c.varying.low - i
			mined = mined.plus(layouts.times(whole(mines)))
			safe = safe.plus(layouts.times(whole(c.free - mines)))
		}
	}
	return share(mined, safe)
}

// countParts splits rules into parts, counts them, and adds them to a puzzle in
// which their squares were free. It settles the probabilities of the fixed ones.
func (w *workspace) countParts(z puzzle, rules []*rule) (puzzle, error) {
	if err := w.spend(len(rules) * 8 * storeSteps); err != nil {
		return puzzle{}, err
	}
	old := len(z.parts)
	var squares int
	z.parts, squares = w.split(rules, z.parts)
	z.free -= squares
	for _, p := range z.parts[old:] {
		if err := w.count(p); err != nil {
			return puzzle{}, err
		}
		if p.isFixed() {
			if err := w.setProbabilities(p, p.tally.ways); err != nil {
				return puzzle{}, err
			}
		}
	}
	return z, nil
}
