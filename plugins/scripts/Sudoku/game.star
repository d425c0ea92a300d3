# Sudoku shows digits, levels, a dealer of its own for some of them, and a file format with packs.
# Frozen: game N of a level must stay the same puzzle.

load("files.star", "read_givens", "split")
load("first_dealer.star", "first_deal")

rules = """
Fill in the digits so that no row, column or box repeats one.

Choose a square and type a digit, or use the pad. N, or a right click, turns to pencil notes. Each puzzle has exactly one solution.
"""

def sudoku(p):
    p.values(9)
    for n in range(9):
        p.all_different(("row", n), p.row(n))
        p.all_different(("column", n), p.column(n))
        p.all_different(("box", n), p.block((n // 3 * 3, n % 3 * 3), (3, 3)))
    for row, col in p.squares:
        p.value_clue(("given", (row, col)), (row, col))
        p.together([("given", (row, col)), ("given", (8 - row, 8 - col))])

# Saved games and scores know today's hard as "hard-2", since "hard" is the old one.
LEVELS = {"hard-2": (2, 3), "expert": 4}
FIRST_LEVELS = {"easy": "easy", "medium": "medium", "old-hard": "hard", "hard": "hard"}

def parse_level(typed):
    name = typed.lower()
    if name not in LEVELS and name not in FIRST_LEVELS:
        refuse("want old-hard")
    return FIRST_LEVELS.get(name, name)

options = [option("level", "Easy and medium need only singles. Hard needs locked candidates, subsets or fish, and expert needs more.", parse = parse_level)]

def board_of(givens):
    return puzzle.board(9, 9, {("given", at): digit for at, digit in givens.items()})

def lay(setup, _fair):
    return None if setup.options["level"] in LEVELS else board_of(first_deal(setup))

def read_sudoku(text):
    return board_of(read_givens(text))

def write_sudoku(board):
    return "".join([str(board.clue(("given", at)) or ".") for at in board.squares])

deal = puzzle.game(
    sudoku,
    # A saved game has a revision only if it is from a release in which every digit wiped notes.
    moves = puzzle.digits(always_wipes = lambda setup: setup.revision != ""),
    sides = 9,
    levels = LEVELS,
    lay = lay,
    thick = 3,
    format = puzzle.format(read_sudoku, write_sudoku, split, extensions = [".txt", ".sdk", ".ss"]),
)
