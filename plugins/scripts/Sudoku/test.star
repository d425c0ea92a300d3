def test_a_digit_that_repeats_in_its_row_is_a_conflict():
    deal(1)
    play("put 1 1 9")
    expect(status = {"Empty": 40, "Conflicts": 2})
    play("clear 1 1")
    expect(status = {"Empty": 41, "Conflicts": 0})

def notes_of_row(row):
    return look()["notes"][row - 1]

def test_a_digit_that_clashes_wipes_no_notes():
    deal(1)
    play("note 1 1 4", "note 1 3 4", "note 1 4 6", "put 1 4 4", "clear 1 4")
    expect_equal(notes_of_row(1), ["4", "", "4", "6", "", "", "", "", ""])

def test_a_digit_that_fits_wipes_the_notes_that_it_rules_out():
    deal(1)
    play("note 1 1 6", "note 1 1 5", "note 1 4 7", "note 9 9 6", "put 1 4 6", "clear 1 4")
    expect_equal(notes_of_row(1), ["5", "", "", "", "", "", "", "", ""])
    expect_equal(notes_of_row(9)[8], "6")

def test_fill_notes_pencils_in_the_candidates():
    deal(1)
    play("fill notes")
    expect_equal(notes_of_row(1), ["568", "", "68", "6", "67", "", "", "1", "137"])

def test_a_given_digit_stays():
    deal(1)
    play("put 1 2 1", refused = "That digit is given")

def test_a_hint_names_its_pattern_and_trusts_no_note():
    deal(1)
    play("note 9 2 1", "hint")
    expect(suggest = "put 9 2 7", wrong = [], message = "Column 2 has only one place left for its 7.")
    expect_equal([step["pattern"] for step in look()["steps"]], ["hidden single"])

def test_a_hint_first_takes_back_what_is_wrong():
    deal(1)
    play("put 1 1 8", "put 9 2 7", "hint")
    expect(suggest = "clear 1 1", wrong = [[1, 1]], steps = [], message = "This is wrong: r1c1.")

def test_undo_mistakes_goes_back_to_the_last_right_position():
    deal(1)
    play("put 1 1 8", "clear 1 1", "put 9 2 7", "put 1 1 6", "put 6 2 8", "undo mistakes")
    expect(status = {"Moves": 3, "Empty": 40}, message = "Took back 2 moves.")
    play("check")
    expect(wrong = [], message = "Nothing is wrong so far.")

ROWS = [".9...24..", ".41.53.8.", ".378..56.", ".6.7.5..8", ".154.893.", "4..1.6.7.", ".24..739.", ".5.31.82.", "..32...5."]

def test_it_opens_a_puzzle_however_that_is_written():
    boxed = ["|".join([row[:3], row[3:6], row[6:]]) for row in ROWS]
    for text in [
        "".join(ROWS),
        "0a12 " + "".join(ROWS).replace(".", "0") + "  2.3",
        "#A Someone\n" + "\n".join(ROWS),
        "My puzzle\n2024-01-05\n\n" + "\n".join([" ".join(list(row.codepoints())) for row in ROWS]),
        "\n".join([",".join(list(row.codepoints())).replace(".", "") for row in ROWS]),
        "\n,,,,,,,,\n".join([",".join(list(row.codepoints())) for row in ROWS]),
        "\n".join(["*-----------*"] + boxed[:3] + ["---+---+---"] + boxed[3:6] + ["---+---+---"] + boxed[6:] + ["*-----------*"]),
    ]:
        load_board(text)
        expect(ROWS)

def test_it_refuses_what_is_no_puzzle():
    load_board("9" + "".join(ROWS)[1:], refused = "no solution")
    load_board("." * 72 + ROWS[8], refused = "several solutions")
    load_board("\n".join(ROWS[:8]), refused = "72 squares")
    load_board("\n".join(ROWS[:8] + ["..32...5"]), refused = "line 9: the line has 8 squares")
    load_board("\n".join(ROWS[:4] + ["..3a2...5"] + ROWS[5:]), refused = "line 5: want only digits")
