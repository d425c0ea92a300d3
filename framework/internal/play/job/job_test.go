package job

import (
	"context"
	"slices"
	"testing"

	"example.com/gridgame/framework/internal/play/progress"
	"example.com/gridgame/framework/internal/testgame"
)

func TestOnlyTheLatestJobOfASlotDelivers(t *testing.T) {
	testgame.Deadline(t)
	posted, gate := make(chan func()), make(chan struct{})
	r := &Runner{Context: t.Context, Post: func(f func()) { posted <- f }}
	var slot Slot
	var got []string
	for _, name := range []string{"first", "second"} {
		spec := Spec{Cancelled: func() { got = append(got, name+" cancelled") }}
		Run(r, &slot, spec, func(context.Context) (string, error) { <-gate; return name, nil }, func(name string, _ error) { got = append(got, name) })
	}
	close(gate)
	(<-posted)()
	(<-posted)()
	if !slices.Equal(got, []string{"first cancelled", "second"}) || r.Busy() {
		t.Errorf("got %q", got)
	}
}

func TestAJobReportsProgressAndHearsOfItsEnd(t *testing.T) {
	testgame.Deadline(t)
	halfway, ended := make(chan struct{}), make(chan struct{})
	r := &Runner{Context: t.Context, Post: func(func()) {}}
	Run(r, &Slot{}, Spec{}, func(ctx context.Context) (int, error) {
		progress.Report(ctx, 0.5)
		close(halfway)
		<-ctx.Done()
		close(ended)
		return 0, nil
	}, func(int, error) { t.Error("a cancelled job delivered") })
	<-halfway
	if _, done := r.Latest(); done != 0.5 {
		t.Errorf("%v is done", done)
	}
	r.Cancel()
	<-ended
}
