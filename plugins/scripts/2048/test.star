# A tile is drawn as its power of two: 1 is a 2, and 2 is a 4. Each move adds a new tile.

def test_tiles_slide_as_far_as_they_go():
    deal(1)
    expect("""
        1...
        .1..
        ....
        ....
    """)
    play("left")
    expect("""
        1...
        11..
        ....
        ....
    """, score = 0)

def test_two_of_a_kind_become_one_and_score_their_sum():
    deal(1)
    play("left", "up")
    expect("""
        21..
        ....
        ..1.
        ....
    """, score = 4, status = {"Best Tile": 4})

def test_of_three_in_a_row_only_the_equal_pair_merges():
    deal(1)
    play("left", "up", "up")
    expect("""
        211.
        .1..
        ....
        ....
    """)
    play("right")
    expect("""
        ..22
        ...1
        ..1.
        ....
    """, score = 8)

def test_the_game_ends_when_nothing_can_move():
    deal(1)
    ways = ["left", "down", "right", "up"]
    turn = 0
    while look()["state"] == "PLAYING":
        play(ways[turn % 4])
        turn += 1
    expect(state = "NO_POSSIBLE_MOVES")
    expect_equal("." in "".join(look()["board"]), False)
