def test_an_id_has_the_top_the_bottom_the_left_and_the_right():
    load_board("5:/3/3/2///2//2//2///1////3//,n2j")
    expect("""
        .....
        .....
        ....2
        .....
        .....
    """, headers = {
        "cols": [[], ["3"], ["3"], ["2"], []],
        "bottom": [[], ["2"], [], ["2"], []],
        "rows": [["2"], [], [], ["1"], []],
        "right": [[], [], ["3"], [], []],
    })

def test_a_full_row_must_show_its_towers():
    load_board("4:3/2/2/1/2/2/1/3/3/2/1/3/1/3/2/2")
    play("put 1 1 1", "put 1 2 2", "put 1 3 3", "put 1 4 4")
    expect(status = {"Conflicts": 1}, message = "A red clue sees more or fewer towers")

def test_it_refuses_a_rim_that_is_too_short():
    load_board("4:3/2/2/1", refused = "want 16 clues")
