package solver

import "testing"

func TestEverySlotTellsStatesApart(t *testing.T) {
	var table stateTable
	table.nextLayer(slots)
	for range 2 {
		for slot := range slots {
			var one state
			one.raise(slot, 1)
			s := one.plus(one).plus(one).minus(one, 2)
			if got := table.number(s); int(got) != slot || s.need(slot) != 1 {
				t.Fatalf("slot %d: got state %d with a need of %d, want state %[1]d with 1", slot, got, s.need(slot))
			}
		}
	}
}
