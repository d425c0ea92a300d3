def test_each_cage_has_its_label_in_its_first_square():
    deal(1, options = {"board-size": "4"})
    expect_equal(look()["corners"][:2], [["6*", "3/", "", "3-"], ["", "8*", "", ""]])
    expect_equal(look()["regions"][:2], [[0, 1, 1, 2], [0, 3, 3, 2]])

def test_a_full_cage_must_make_its_number():
    deal(1, options = {"board-size": "4"})
    play("put 1 1 4")
    expect(status = {"Conflicts": 0})
    play("put 2 1 3")
    expect(status = {"Conflicts": 2}, message = "do not make the number of their cage")
    play("put 1 1 2")
    expect(status = {"Conflicts": 0})

def test_a_digit_is_no_higher_than_the_side():
    deal(1, options = {"board-size": "4"})
    play("put 1 1 5", refused = "go up to 4")

def test_it_refuses_a_square_without_a_cage():
    load_board("size 4x4\nregion 3+: r1c1 r1c2", refused = "r1c3 is in no region")
    load_board("size 4x4\nregion 3+: r1c1 r1c5", refused = "line 2: r1c5 is not on the board")
