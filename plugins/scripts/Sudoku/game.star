# Sudoku shows digits, levels, a dealer of its own for some of them, and a file format with packs.
# Frozen: game N of a level must stay the same puzzle.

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

SQUARES = "0123456789._*xX?"
DRAWING = " \t\u00a0,;|!+-=:'\"[]─│┼━┃╋┌┐└┘├┤┬┴"

def squares_in(line):
    """Returns the squares of a line, or "" for a title, a comment or a line between boxes."""
    if line.strip(' \t"').startswith("#"):
        return ""
    for separator in "\t,;".codepoints():
        fields = [field.strip(' "') or "." for field in line.split(separator)]
        if len(fields) == 9 and all([len(field) == 1 and field in SQUARES for field in fields]):
            return "".join(fields)  # A spreadsheet writes nothing for an empty square.
    for word in "".join([char if char.isalnum() or char in SQUARES + "-" else " " for char in line.codepoints()]).split():
        if len(word) > 40 and not word.strip(SQUARES + "-"):
            return word.replace("-", ".")  # Other words may stand beside a whole puzzle.
    squares = "".join([char for char in line.codepoints() if char not in DRAWING])
    return "" if squares.strip(SQUARES) or "--" in line and not squares.strip(".*") else squares

def split(text):
    """Returns a level for each line with a whole puzzle, and for each nine rows."""
    levels, lines, first, rows = [], text.split("\n"), 0, 0
    for n, line in enumerate(lines):
        # A bank has thousands of lines, and is opened without a look at each character.
        if any([len(word) > 40 and not word.strip(SQUARES) for word in line.replace(",", " ").split()]) and not line.startswith("#"):
            levels.append(level(line, line = n + 1))
            continue
        squares = squares_in(line)
        if len(squares) > 40:
            levels.append(level(line, line = n + 1))
        elif squares:
            first, rows = first if rows else n, rows + 1
        if rows == 9 or rows and n == len(lines) - 1:
            levels.append(level("\n".join(lines[first:n + 1]), line = first + 1))
            rows = 0
    return levels

def read_sudoku(text):
    squares = ""
    for n, line in enumerate(text.split("\n")):
        found = squares_in(line)
        if len(found) not in (0, 9, 81):
            refuse(words("sudoku.line", Found = len(found)), n + 1)
        squares += found
    if len(squares) != 81:
        refuse(words("sudoku.squares", Found = len(squares)))
    return board_of({(i // 9, i % 9): int(squares[i]) for i in range(81) if squares[i] in "123456789"})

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
