# NAME, a game for GridGame. The manual is docs/scripts.md.
#
#   gridgame NAME --watch   plays it, and reloads this file when it is saved
#   gridgame check NAME     plays it at random, and reports what is wrong
#   gridgame test NAME      runs the tests in test.star

rules = """
Put out all the lights.

A click flips a square, and the four beside it.
"""

verbs = [verb("flip", "flip a square and its neighbours", clicks = "left")]

ranking = "moves"
by_board = True

SIDE = 5

def flip(g, row, col):
    for r, c in [(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if 0 <= r and r < SIDE and 0 <= c and c < SIDE:
            g.lit[r][c] = not g.lit[r][c]

def deal(setup):
    """Returns the state of a new game. Flipping from the dark keeps it solvable."""
    g = record(lit = [[False] * SIDE for _ in range(SIDE)])
    for square in setup.rand().shuffled(range(SIDE * SIDE))[:7]:
        flip(g, square // SIDE, square % SIDE)
    return g

def size(g):
    return SIDE, SIDE

def cell(g, row, col):
    if g.lit[row][col]:
        return square("*", text = "★", fill = "yellow", solid = True)
    return square(".", face = "closed")

def play(g, move):
    flip(g, move.row, move.col)

def lights(g):
    return len([lit for row in g.lit for lit in row if lit])

def state(g):
    return "PLAYING" if lights(g) else "SOLVED"

def status(g):
    return {"Lights": lights(g)}
