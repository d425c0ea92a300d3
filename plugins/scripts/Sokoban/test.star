load("game.star", "boards")
load("packs.star", "split_pack")

# A shortest solution of each level, as players write them: a letter for each move, and a capital for a push.
SOLUTIONS = [
    "rRR",
    "ruRdrUUdlluurR",
    "uUruLddllluurDldR",
    "rDrdLLUllddrUluRRdrU",
    "ldRRRddlUruLLulDDurrrddrruuLLLL",
    "ruRlldddrrUUrruulDrdLLLulDDuruRdrruulDrdLLLulD",
    "dRdrrrUruulDlDLdlUrrurrdLdLruulDllluurDldRRRurD",
    "rruuRurrdLLuLDDDrdrUUdllldRuuururrdLLrddlllluuuRRDDuulldddrRuurruLL",
    "LLDlluRRRDlDRRdrUlddllUUruulldRurDlllddRdrUURuulldRurD",
    "RRRRUrrdLLLLLrrruUdrruLULLLrruurDDDDrdLLLLrruUruLLuulldDD",
    "uuLLLLulDrrrrrdddllUUddrruuLuLLLulldRRRRRlllllddrUluRRRRDrrULdlDldR",
    "lddRRRRurrdLLLLdlUUluurrdLulDrruurrDDDrruuLrddldLLLdlUUUruurrDDDrdLLLrruuuullddlluRddDlUU",
]
WAYS = {"l": "left", "r": "right", "u": "up", "d": "down"}

def test_every_level_can_be_solved():
    expect_equal(len(SOLUTIONS), len(boards))
    for index, solution in enumerate(SOLUTIONS):
        deal(index + 1)
        play(*[WAYS[letter] for letter in solution.lower().elems()])
        pushes = len([letter for letter in solution.elems() if letter.isupper()])
        expect(state = "SOLVED", status = {"Moves": len(solution), "Pushes": pushes})

def test_a_box_is_pushed_over_the_goals():
    load_board("""
        #######
        #@$.. #
        #   $ #
        #######
    """)
    play("right", "right")
    expect("""
        #######
        #  +* #
        #   $ #
        #######
    """, state = "PLAYING", status = {"Boxes": "1/2", "Pushes": 2})

def test_nothing_goes_through_a_wall_and_two_boxes_are_too_heavy():
    board = """
        #######
        #$@$$.#
        #  .. #
        #######
    """
    load_board(board)
    play("up", "left", "right")
    expect(board, status = {"Moves": 0})

def test_the_rim_of_an_open_level_is_a_wall():
    load_board("@$.")
    play("left", "up", "down", "right")
    expect([" @*"], state = "SOLVED", status = {"Moves": 1})

def test_a_box_in_a_corner_is_pointed_out():
    load_board("""
        #####
        # $@#
        #  .#
        #####
    """)
    play("left")
    expect(message = "stuck in a corner")
    play("undo")
    expect(message = "")

def test_a_level_that_begins_solved_takes_a_push():
    load_board("""
        ######
        #    #
        #@*  #
        ######
    """)
    expect(state = "PLAYING")
    play("right", "up", "right", "right", "down", "left")
    expect(state = "SOLVED")

def test_ragged_rows_and_every_kind_of_floor():
    load_board("--####\n###_.#\n#@$  ###\n#####", extension = ".sok")
    expect([
        "  ####  ",
        "### .#  ",
        "#@$  ###",
        "#####   ",
    ])

def test_a_pack_is_played_level_by_level():
    load_board("""
        ##########
        # A pack #
        ##########

        One
        ---
        #####
        #@$.#
        #####
        -----
        #####
        #@$ #
        #####
        Three
        #####
        #.$@#
        #####
    """)
    expect(["#####", "#@$.#", "#####"], game = 1)
    play("new game", refused = "line 11: want as many boxes as goals")
    play("select game 3")
    expect(["#####", "#.$@#", "#####"], game = 3)

def titles(pack):
    return [level.name for level in split_pack(pack.replace("BOARD", "#####\n#@$.#\n#####"))]

def test_a_title_may_stand_above_its_level_or_below():
    expect_equal(titles("My pack\n\n; 1\n\nBOARD\n\n; 2\n'Tiny'\n\nBOARD\n"), ["1", "Tiny"])
    expect_equal(titles("Title: Pack\n\nBOARD\nTitle: A\nAuthor: Me\n\nBOARD\nAuthor: Me\nTitle: B\n"), ["A", "B"])
    expect_equal(titles("A\nBOARD\nAuthor: Me\nSolution\nR\n\nLevel 2: B\nAuthor: Me\nBOARD"), ["A", "Level 2: B"])
    expect_equal(titles("BOARD\n; 1\n\nBOARD\n; 2\n"), ["1", "2"])
    expect_equal(titles("BOARD\n\nBOARD"), ["", ""])

def test_a_faulty_level_is_refused():
    load_board("Only words", refused = "there is no level")
    load_board("#$.#", refused = "and not 0")
    load_board("#@$.+$#", refused = "and not 2")
    load_board("#@$$.#", refused = "they are 2 and 1")
    load_board("#@$." + "#" * 200, refused = "at most 200")
