package mines

import (
	"context"
	"errors"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
)

// Saved games and scores hold only a number, so these must never change.
func TestNumberedBoardsAreFrozen(t *testing.T) {
	for _, c := range []struct{ size, guessing, want string }{
		{"4x4", "1", "e769311d 13b6b240 09b6df14 a02ab3f9"},
		{"8x8", "1", "a8e33611 5011439f e315af08 3eb287c1"},
		{"12x12", "1", "bd84fc80 93c866ce 946d9de2 9269268e"},
		{"9x9/10", "1", "03df9df4 24cfbfcd 60aaefd0 e01dcea5"},
		{"30x16/99", "1", "56e26d7f 09699697 0e4f283d 4a9cbe05"},
		{"100x100/2000", "1", "356a879f 784e0a73 dc0d1a6e e4d37d12"},
		{"4x4", "0", "e769311d 6d67f22b 6d67f22b 3f9a4112"},
		{"8x8", "0", "94d2ca46 3990c8b9 632135b3 847c6df4"},
		{"12x12", "0", "89b64c93 f5ed85be 111be206 f8118d53"},
		{"9x9/10", "0", "adb3af8b fce216fb 450ccb3d bb20fa3b"},
		{"16x16/40", "0", "b559e943 4f034711 3473e244 5984935d"},
		{"30x16/99", "0", "2368322c 9004d073 271830fa effa7b6c"},
		{"30x16/170", "0", "b1b5fed1 c375a386 eea2e060 86bfaa88"},
		{"4x100/144", "0", "4ca35151 25b14fa2 dd12f43c 2200e5e3"},
		{"100x100/2000", "0", "c8c21877 bd6aa5e0 74ff2d9b 9234f07f"},
		{"100x100/3600", "0", "df33d252 f1ad0241 44d2edcf aae8555b"},
		{"200x200/11200", "0", "5c9c0ac8 82f2f592 23a251ce d130bced"},
	} {
		var digests []string
		for _, setup := range []framework.Setup{
			{Number: 1}, {Number: 42}, {Number: 5000}, {Number: 42, FirstSquare: &framework.Point{Row: 0, Col: 3}},
		} {
			setup.Options = optionsOf(optionSize, c.size, optionDifficulty, "2", optionGuessing, c.guessing)
			if setup.FirstSquare != nil {
				setup.Options[optionFirstClick] = "1"
			}
			digests = append(digests, digestOf(dealtFrom(t, setup)))
		}
		if got := strings.Join(digests, " "); got != c.want {
			t.Errorf("%s with guessing %s: got %q, want %q", c.size, c.guessing, got, c.want)
		}
	}
}

func TestOrdinaryLayoutsAreUniformAndClearOfTheStart(t *testing.T) {
	// The start area of a 4x4 board leaves 7 squares, so 35 layouts of 3 mines.
	const layouts, each = 35, 400
	counts := map[string]int{}
	for number := range layouts * each {
		counts[boardfile.Text(dealt(t, number+1, optionSize, "4x4/3").field.Layout())]++
	}
	chiSquared := 0.0
	for board, count := range counts {
		if strings.Count(board, "*") != 3 || strings.Contains(board[0:3]+board[5:8]+board[10:13], "*") {
			t.Errorf("want 3 mines, and none in the start area:\n%s", board)
		}
		chiSquared += float64((count-each)*(count-each)) / each
	}
	// With 34 degrees of freedom, a fair source exceeds this once in 1,000.
	if len(counts) != layouts || chiSquared > 65.2 {
		t.Errorf("got %d layouts and chi squared %.1f, want %d about equally often", len(counts), chiSquared, layouts)
	}
}

func TestAChosenStartIsAlwaysEmpty(t *testing.T) {
	for guessing, size := range map[string]string{"1": "6x5/21", "0": "6x5/11"} {
		for square := range 30 {
			start := framework.Point{Row: square / 6, Col: square % 6}
			g := dealtFrom(t, framework.Setup{Number: 7, FirstSquare: &start,
				Options: optionsOf(optionSize, size, optionGuessing, guessing, optionFirstClick, "1")})
			g.Play(framework.Move{Verb: verbOpen, At: start})
			if g.Cell(start).Char != '0' {
				t.Errorf("%s: the start at %v shows %c", size, start, g.Cell(start).Char)
			}
		}
	}
}

func TestADealWithoutGuessingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := deal(ctx, framework.Setup{Number: 1, Options: optionsOf(optionSize, "1000x1000/200000", optionGuessing, "0")})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want %v", err, context.Canceled)
	}
}

func BenchmarkDeal1000x1000(b *testing.B) {
	for name, guessing := range map[string]string{"ordinary": "1", "without guessing": "0"} {
		b.Run(name, func(b *testing.B) {
			for number := 1; b.Loop(); number++ {
				dealt(b, number, optionSize, "1000x1000/200000", optionGuessing, guessing)
			}
		})
	}
}

func BenchmarkFlood1000x1000(b *testing.B) {
	closed := dealt(b, 1, optionSize, "1000x1000/1")
	for b.Loop() {
		g := closed.Clone()
		g.Play(moveAt(verbOpen, 4, 4))
		if g.State() != framework.Solved {
			b.Fatal("one click left squares closed")
		}
	}
}
