package core

// Mines returns how many mines there are.
func (l Layout) Mines() int {
	mines := 0
	for _, mined := range l.Mined {
		if mined {
			mines++
		}
	}
	return mines
}
