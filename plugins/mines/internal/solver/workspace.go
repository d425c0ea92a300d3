package solver

// workspace is the budget and the memory for counting.
type workspace struct {
	budget
	// cellAt holds, for each square, its place in cells plus one, or 0. It is all
	// zeros between uses.
	cellAt  []int32
	cells   []cell
	table   stateTable
	open    []*rule
	weights [2][]wide

	ints     slab[int]
	wides    slab[wide]
	rules    slab[rule]
	ruleRefs slab[*rule]
	boxes    slab[box]
	boxRefs  slab[*box]
	nodes    slab[node]
	edges    slab[edge]
	parts    slab[part]
	products slab[product]
}

func newWorkspace(squares int) *workspace {
	return &workspace{cellAt: make([]int32, squares)}
}

// reuse takes back the memory of everything counted so far.
func (w *workspace) reuse() {
	w.ints.reuse()
	w.wides.reuse()
	w.rules.reuse()
	w.ruleRefs.reuse()
	w.boxes.reuse()
	w.boxRefs.reuse()
	w.nodes.reuse()
	w.edges.reuse()
	w.parts.reuse()
	w.products.reuse()
}
