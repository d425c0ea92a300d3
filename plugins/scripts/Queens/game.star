# Queens shows regions, which the dealer grows in place of clues.
# Frozen: game N of a size and level must stay the same puzzle.

rules = """
Place one queen in each row, each column and each coloured region.

No two queens may touch, not even at a corner. Cross out the squares that can hold no queen: a drag with the right button crosses out a whole line of them.
"""

def queens(p):
    for n in range(p.rows):
        p.count(("row", n), p.row(n), 1)
        p.count(("column", n), p.column(n), 1)
    for at in p.block((0, 0), (p.rows - 1, p.cols - 1)):
        p.count(("touch", at), p.block(at, (2, 2)), [0, 1])
    p.regions()

def status(g):
    return {"Remaining": g.rows - g.filled}

LETTERS = "ABCDEFGHIJKLMNOPQRST"

def names_in(line):
    """Returns the names of a row's regions, which are characters, or words with something between."""
    names = line.upper().replace(",", " ").replace(";", " ").replace('"', " ").split()
    return list(names[0].codepoints()) if len(names) == 1 else names

def read_regions(text):
    rows = [(n + 1, names_in(line)) for n, line in enumerate(text.split("\n")) if not line.strip().startswith("#")]
    rows = [(line, names) for line, names in rows if names]
    if len(rows) < 4 or len(rows) > len(LETTERS):
        refuse(words("queens.rows", Most = len(LETTERS)))
    regions = {}
    for row, (line, names) in enumerate(rows):
        if len(names) != len(rows):
            refuse(words("queens.row", Want = len(rows), Found = len(names)), line)
        for col, name in enumerate(names):
            regions.setdefault(name, []).append((row, col))
    if len(regions) != len(rows):
        refuse(words("queens.regions", Want = len(rows), Found = len(regions)))
    return puzzle.board(len(rows), len(rows), regions = regions.values())

def write_regions(board):
    letters = {at: LETTERS[n] for n, region in enumerate(board.regions) for at in region}
    return "\n".join(["".join([letters[row, col] for col in range(board.cols)]) for row in range(board.rows)])

deal = puzzle.game(
    queens,
    moves = puzzle.marks("queen", "place a queen, or take it away", square("Q", symbol = "♛", piece = "queen")),
    sides = (6, 10),
    levels = {"easy": (1, 2), "medium": 3, "hard": 4},
    format = puzzle.format(read_regions, write_regions),
)
