def test_a_digit_that_repeats_in_its_row_is_a_conflict():
    deal(1)
    play("put 1 1 9")
    expect(status = {"Empty": 40, "Conflicts": 2})
    play("clear 1 1")
    expect(status = {"Empty": 41, "Conflicts": 0})
