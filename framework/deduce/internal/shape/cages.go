package shape

import "slices"

// Cages parts some squares into cages, each of which hangs together and is listed in rising
// order. A cage grows towards a size that is drawn from the list. A cage of one square gives
// its value away, so unless that size is in the list, Cages tries a few times to avoid one.
func Cages(random Random, g Grid, squares, sizes []int) [][]int {
	const tries = 8
	isSingle := func(cage []int) bool { return len(cage) == 1 }
	for try := 1; ; try++ {
		cages := growCages(random, g, squares, sizes)
		if try == tries || slices.Contains(sizes, 1) || !slices.ContainsFunc(cages, isSingle) {
			return cages
		}
	}
}

// growCages is one try. A square that is left alone by chance joins a neighbouring cage, if
// one has room.
func growCages(random Random, g Grid, squares, sizes []int) [][]int {
	// cageOf counts cages from one, and is zero for a square that is not to be caged.
	const free = -1
	cageOf := make([]int, g.squares())
	for _, square := range squares {
		cageOf[square] = free
	}
	largest := slices.Max(sizes)
	var cages [][]int
	var options []int
	for _, first := range Shuffled(random, squares) {
		if cageOf[first] != free {
			continue
		}
		size := Pick(random, sizes)
		cage := append(make([]int, 0, largest), first)
		cageOf[first] = len(cages) + 1
		for len(cage) < size {
			options = g.around(options[:0], cage, func(square int) bool { return cageOf[square] == free })
			if len(options) == 0 {
				break
			}
			next := Pick(random, options)
			cageOf[next] = cageOf[first]
			cage = append(cage, next)
		}
		if len(cage) == 1 && size > 1 {
			hasRoom := func(square int) bool { return cageOf[square] > 0 && len(cages[cageOf[square]-1]) < largest }
			options = g.around(options[:0], cage, hasRoom)
			if len(options) > 0 {
				cageOf[first] = cageOf[Pick(random, options)]
				cages[cageOf[first]-1] = append(cages[cageOf[first]-1], first)
				continue
			}
		}
		cages = append(cages, cage)
	}
	for _, cage := range cages {
		slices.Sort(cage)
	}
	return cages
}

// around adds to a list those neighbours of some squares that pass a test.
func (g Grid) around(list, squares []int, test func(square int) bool) []int {
	for _, square := range squares {
		for neighbour := range g.neighbours(square) {
			if test(neighbour) {
				list = append(list, neighbour)
			}
		}
	}
	return list
}
