# Calcudoku shows cages, and how little a puzzle needs.
# Frozen: game N of a size and level must stay the same puzzle.

rules = """
Fill in the digits so that no row or column repeats one, and each cage makes its number.

The digits go from 1 to the side of the board. A cage's label says whether to add, subtract, multiply or divide its digits. Subtracting and dividing take two digits, in either order. A digit may repeat within a cage.

Choose a square and type a digit, or use the pad. N, or a right click, turns to pencil notes.
"""

def calcudoku(p):
    p.values(p.rows)
    for n in range(p.rows):
        p.all_different(("row", n), p.row(n))
        p.all_different(("column", n), p.column(n))
    p.cages(4, {"+": puzzle.SUM, "*": puzzle.PRODUCT, "-": puzzle.DIFFERENCE, "/": puzzle.QUOTIENT})

deal = puzzle.game(calcudoku, moves = puzzle.digits(), sides = (4, 9), levels = {"easy": 1, "medium": 2, "hard": 3})
