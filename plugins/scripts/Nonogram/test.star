def test_a_stroke_fills_or_crosses_a_line_of_squares():
    deal(1, options = {"board-size": "small"})
    play("fill 2 1 2 4", "cross 2 5")
    expect("""
        .....
        ####x
        .....
        .....
        .....
    """, state = "PLAYING")

CUP = """
title "Cup &amp; saucer"
width 6
height 5

rows
4
6
4,1

5

columns
3,1
3,1
3,1
3,1
1,1
2
"""

def test_a_picture_is_named_when_it_is_solved():
    load_board(CUP)
    play("fill 1 1 1 4", "fill 2 1 2 6", "fill 3 1 3 4", "fill 3 6", "fill 5 1 5 5")
    expect("""
        ####..
        ######
        ####.#
        ......
        #####.
    """, state = "SOLVED", message = "Cup & saucer")

def test_an_overfull_line_is_a_conflict():
    load_board(CUP)
    play("fill 1 1 1 5")
    expect(status = {"Conflicts": 1}, message = "Row 1 no longer fits its numbers.")

def test_a_hint_says_why_and_settles_a_whole_stroke():
    deal(1, options = {"board-size": "small"})
    play("hint")
    expect(suggest = "fill 2 1 4 1", message = "has room for its run of 4 only within r1c1–r5c1")

def test_it_refuses_colours_and_missing_clues():
    load_board(CUP.replace("4,1", "4a,1b"), refused = "in colour")
    load_board(CUP.replace("1,1\n", "", 1).rstrip(), refused = "5 lines of clues follow: want 6")
    load_board("width 2\nheight 2\nrows\n1\n1\ncolumns\n1\n1", refused = "several solutions")
