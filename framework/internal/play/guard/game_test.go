package guard

import (
	"context"
	"math"
	"slices"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/framework/internal/testgame"
)

// bare is a game with no optional ability.
type bare struct{ framework.Game }

type sized struct {
	framework.Game
	rows, cols int
}

func (s sized) Size() (rows, cols int) { return s.rows, s.cols }

func dealAs(t *testing.T, wrap func(framework.Game) framework.Game) (Game, error) {
	p := testgame.Plugin(testgame.Config{})
	deal := p.Deal
	p.Deal = func(ctx context.Context, setup framework.Setup) (framework.Game, error) {
		g, err := deal(ctx, setup)
		return wrap(g), err
	}
	return Deal(t.Context(), p, framework.Setup{Number: 1, Options: testgame.Defaults()}, func(err error) { t.Error(err) })
}

func TestDealRefusesWhatIsNoBoard(t *testing.T) {
	for _, bad := range []framework.Game{nil, sized{rows: 0, cols: 3}, sized{rows: 3, cols: -1}, sized{rows: math.MaxInt, cols: 2}} {
		_, err := dealAs(t, func(framework.Game) framework.Game { return bad })
		testgame.WantError(t, err, "the game has a bug")
	}
}

func TestOptionalAbilitiesHaveDefaults(t *testing.T) {
	g, err := dealAs(t, func(g framework.Game) framework.Game { return bare{g} })
	testgame.Must(t, err)
	_, clones := g.Clone()
	_, types := g.Type('1')
	if clones || types || g.Judges() || g.DealsAround(testgame.Dig(2), false) || g.Measure(framework.Effort{}) != nil {
		t.Error("a bare game claims an ability")
	}
	if got := g.Reach(testgame.Dig(2)); !slices.Equal(got, []framework.Point{{Col: 1}}) {
		t.Errorf("a closed square reaches %v", got)
	}
	_, _ = g.Play(testgame.Dig(2))
	if got := g.Reach(testgame.Dig(2)); got != nil {
		t.Errorf("an open square reaches %v", got)
	}
}

func TestReachStaysOnTheBoard(t *testing.T) {
	g, err := dealAs(t, func(g framework.Game) framework.Game { return g })
	testgame.Must(t, err)
	if got := g.Reach(testgame.Dig(4)); !slices.Equal(got, []framework.Point{{Col: 3}}) {
		t.Errorf("got %v", got)
	}
}
