package mines

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"strings"
	"testing"

	"example.com/gridgame/framework"
	"example.com/gridgame/plugins/mines/internal/boardfile"
)

func digestOf(g *game) string {
	digest := sha256.Sum256([]byte(boardfile.Text(g.field.Layout())))
	return fmt.Sprintf("%x", digest[:4])
}

// Saved games and scores hold only a number, so these must never change.
func TestBoardsOfEachLogicAreFrozen(t *testing.T) {
	for _, c := range []struct{ logic, size, want string }{
		{"any", "30x16/99", "2368322c 9004d073 271830fa effa7b6c"},
		{"basic", "4x4/5", "e9bd2fb6 e9bd2fb6 77002961 ca4ef1cb"},
		{"basic", "9x9/10", "c0678224 1969f1da 5c92a2b9 cec50bb0"},
		{"basic", "16x16/40", "8c93ccaf 661d190f 187be7f5 b5983621"},
		{"basic", "30x16/99", "9590d30e f18ab530 7bff33d8 4dbcaa9e"},
		{"basic", "30x16/154", "bac7a60e d840e5e9 f3be9843 d5f47a34"},
		{"basic", "120x100/2500", "6749ef9c e8f73570 de69c98f 9ed95202"},
		{"patterns", "5x5/3", "8c973e5e e8c1bf3a 40619e32 3110deea"},
		{"patterns", "9x9/10", "c8564dd0 6ecc3b63 77606d96 2c57c42d"},
		{"patterns", "16x16/40", "7592344e c5190940 3c3f99e3 e9f5383e"},
		{"patterns", "30x16/99", "23131fa3 0060dc34 9b22dc38 d1067686"},
		{"patterns", "30x16/173", "875680ae a4435dc9 6e21beb2 a9738bb6"},
		{"patterns", "50x50/125", "1d188ca2 d7cc01c5 a5a30005 88ed2dd8"},
		{"patterns", "120x100/2500", "60680d77 1f0992cc 3dd762a1 e78b51c6"},
		{"deep", "6x6/6", "92f31ed4 037fe8f9 8c15b4f7 f593c803"},
		{"deep", "9x9/10", "21b1e548 fe0304c4 049319be 379b1a1d"},
		{"deep", "16x16/40", "5308b9e0 d3906ea2 f7a94eb7 d17fe1f3"},
		{"deep", "30x16/99", "4de0f18b 950c1963 f6232472 6a1234cb"},
		{"deep", "30x16/173", "5dba7372 e5f59ee4 283caa32 02416090"},
		{"deep", "120x100/2500", "ed878b31 3e35e85e 25ee110d 46d238ce"},
	} {
		var digests []string
		for _, setup := range []framework.Setup{
			{Number: 1}, {Number: 42}, {Number: 5000}, {Number: 42, FirstSquare: &framework.Point{Row: 0, Col: 3}},
		} {
			setup.Options = optionsOf(optionSize, c.size, optionGuessing, "0", optionLogic, c.logic)
			if setup.FirstSquare != nil {
				setup.Options[optionFirstClick] = "1"
			}
			digests = append(digests, digestOf(dealtFrom(t, setup)))
		}
		if got := strings.Join(digests, " "); got != c.want {
			t.Errorf("%s with logic %s: got %q, want %q", c.size, c.logic, got, c.want)
		}
	}
}

func TestLogicCountsOnlyWithoutGuessing(t *testing.T) {
	if with, without := dealt(t, 1, optionSize, "4x4/3", optionLogic, "deep"), dealt(t, 1, optionSize, "4x4/3"); digestOf(with) != digestOf(without) {
		t.Error("the logic changed a board with guessing allowed")
	}
	for _, c := range []struct {
		guessing, logic string
		want            []string
	}{
		{"1", "deep", nil},
		{"0", "any", []string{optionGuessing, "0"}},
		{"0", "deep", []string{optionGuessing, "0", optionLogic, "deep"}},
	} {
		got := setting(optionsOf(optionSize, "9x9/10", optionGuessing, c.guessing, optionLogic, c.logic))
		if want := optionsOf(append(c.want, optionSize, "9x9/10")...); !maps.Equal(got, want) {
			t.Errorf("got the score table %v, want %v", got, want)
		}
	}
}

func TestABoardThatCannotHaveItsLogicIsRefused(t *testing.T) {
	for _, c := range []struct{ logic, size, want string }{
		{"basic", "30x16/154", ""},
		{"basic", "30x16/155", "a 30x16 board with 155 mines cannot have the logic basic: want 1 to 154 mines, or the logic any"},
		{"patterns", "30x16/24", ""},
		{"patterns", "30x16/23", "a 30x16 board with 23 mines cannot have the logic patterns: want 24 to 173 mines, or the logic any"},
		{"patterns", "9x4/8", "a 9x4 board is too small for the logic patterns: want sides of at least 5, or the logic any"},
		{"deep", "6x6/6", ""},
		{"deep", "9x9/7", "a 9x9 board with 7 mines cannot have the logic deep: want 8 to 29 mines, or the logic any"},
		{"deep", "5x9/8", "a 5x9 board is too small for the logic deep: want sides of at least 6, or the logic any"},
	} {
		got := ""
		if err := check(optionsOf(optionSize, c.size, optionGuessing, "0", optionLogic, c.logic)); err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s with logic %s: got %q, want %q", c.size, c.logic, got, c.want)
		}
	}
}
