def test_a_lamp_lights_as_far_as_the_walls():
    load_board("5x5:aB1Bq2B1a")
    play("lamp 2 3", "cross 3 3")
    expect("""
        .#1#.
        ++*++
        ..x..
        ..+..
        .2#1.
    """, status = {"Dark": 12, "Conflicts": 0})
    play("lamp 4 2", "lamp 5 1", "lamp 5 5", "lamp 3 4")
    expect(state = "SOLVED")

def test_two_lamps_may_not_light_each_other():
    load_board("5x5:aB1Bq2B1a")
    play("lamp 3 1", "lamp 3 5")
    expect(status = {"Conflicts": 1}, message = "Two lamps light each other.")

def test_a_wall_takes_no_lamp():
    load_board("5x5:aB1Bq2B1a")
    play("lamp 1 2")
    expect(status = {"Moves": 0})

def test_it_refuses_a_bad_id():
    load_board("5x5:aB1Bq2B1", refused = "24 squares: want 25")
    load_board("5x5:aB7Bq2B1a", refused = "the digits 0 to 4")
    load_board("3x3:i", refused = "several solutions")
    load_board("7x7#12345", refused = "want a game id")
