REGIONS = """
    ABBBBB
    ACBBDB
    ACCBDE
    CCCEEE
    CCCEEE
    FFCEEE
"""

def test_one_queen_in_each_row_column_and_region_wins():
    load_board(REGIONS)
    expect_equal(look()["regions"][2], [0, 2, 2, 1, 3, 4])
    play("cross 4 1 6 1", "queen 6 2", "queen 4 3", "queen 5 6", "queen 1 4", "queen 3 5", "queen 2 1")
    expect("""
        ...Q..
        Q.....
        ....Q.
        x.Q...
        x....Q
        xQ....
    """, state = "SOLVED")

def test_queens_may_not_touch_at_a_corner():
    load_board(REGIONS)
    play("queen 1 1", "queen 2 2")
    expect(message = "Two queens touch.")

def test_a_hint_crosses_out_all_that_its_reason_rules_out():
    load_board(REGIONS)
    play("hint")
    expect(suggest = "cross 4 1 6 1")
    expect_equal(look()["steps"][0]["ruled_out"], [[4, 1, "Q"], [5, 1, "Q"], [6, 1, "Q"]])

def test_it_refuses_too_few_regions():
    load_board(REGIONS.replace("F", "C"), refused = "5 regions: want 6")
