package loader

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/gridgame/framework"
)

func TestProgressStepsAsideForResultsAndLeavesNoTrace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal strings.Builder
		ctx, results, stop := showProgress(t.Context(), &terminal, &terminal)
		framework.Progress(ctx, 0.25)
		time.Sleep(300 * time.Millisecond)
		_, _ = fmt.Fprintln(results, "a result")
		framework.Progress(ctx, 0.5)
		time.Sleep(300 * time.Millisecond)
		stop()
		if got, want := terminal.String(), "25.0% done\r\x1b[Ka result\n50.0% done\r\x1b[K"; got != want {
			t.Errorf("the terminal got %q, want %q", got, want)
		}
	})
}
