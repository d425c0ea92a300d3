ID = "5x5t0:a012b3a211d11a2a2d"

def test_a_side_has_two_names():
    load_board(ID)
    play("line 2 2 bottom", "cross 2 2 top")
    expect_equal([row[1] for row in look()["sides"][:3]], ["..x.", "x.-.", "-..."])
    play("line 3 2 top")
    expect_equal(look()["sides"][1][1], "x...")

def test_a_line_may_not_branch():
    load_board(ID)
    play("line 4 3 top 4 3 right 3 3 right")
    expect(message = "branches")

def test_a_small_loop_leaves_the_numbers_unmet():
    load_board(ID)
    play("line 5 5 top 5 5 right 5 5 bottom 5 5 left")
    expect(state = "PLAYING", message = "A red number")

def test_hints_draw_the_whole_loop():
    load_board(ID)
    while look()["state"] == "PLAYING":
        play("hint")
        play(look()["suggest"])
    expect(state = "SOLVED", status = {"Clues Left": 0})

def test_it_refuses_another_grid():
    load_board("5x5t1:a2b1c", refused = "another grid")
