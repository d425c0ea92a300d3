# Nonogram shows runs, strokes, boards that a script lays itself, and pictures from a data file.
# Frozen: game N of a size must stay the same picture.

load("non.star", "read_non", "write_non")

rules = """
Fill squares to match the clues, and a picture appears.

Each number is a run of filled squares in its row or column, in order, with gaps between. Cross out the squares that must stay empty. Every picture can be worked out one line at a time.
"""

def nonogram(p):
    for row in range(p.rows):
        p.runs_clue(("left", row), p.row(row))
    for col in range(p.cols):
        p.runs_clue(("top", col), p.column(col))

def board_size(typed):
    if typed.lower() == "pictures":
        return "pictures"
    sides = parse_size(typed)
    if not sides or min(sides) < 5 or max(sides) > 30:
        refuse("want columns x rows, each from 5 to 30")
    return "%dx%d" % (sides[1], sides[0])

options = [
    option("board-size", "Drawn pictures, or random ones of columns x rows, each from 5 to 30.", parse = board_size, custom = True, on_screen = "pictures"),
]

def runs(line):
    return [len(run) for run in "".join(line).split(".") if run]

def board_of(picture, title = ""):
    """Returns the puzzle of a picture, which is a list of rows of "#" and "."."""
    clues = {("left", n): runs(row) for n, row in enumerate(picture)}
    clues.update({("top", n): runs(column) for n, column in enumerate(zip(*picture))})
    return puzzle.board(len(picture), len(picture[0]), clues, title = title)

def paint(rows, cols, rand):
    """Returns a picture of blobs: noise, in which each square leans towards its neighbours."""
    noise = [[rand.below(100) for _ in range(cols + 2)] for _ in range(rows + 2)]
    ink = [
        2 * noise[r][c] + noise[r - 1][c] + noise[r + 1][c] + noise[r][c - 1] + noise[r][c + 1]
        for r in range(1, rows + 1)
        for c in range(1, cols + 1)
    ]
    # A large picture needs more ink, or too few of them could be solved.
    share = 56 if max(rows, cols) <= 15 else 64
    squares = ["."] * (rows * cols)
    for i in sorted(range(rows * cols), key = lambda i: ink[i])[:rows * cols * share // 100]:
        squares[i] = "#"
    return [squares[r * cols:(r + 1) * cols] for r in range(rows)]

def drawing(number):
    drawings = read("pictures.txt").strip().split("\n\n")[1:]
    lines = drawings[(number - 1) % len(drawings)].split("\n")
    return board_of([list(line.codepoints()) for line in lines[1:]], title = lines[0])

def lay(setup, fair):
    if setup.options["board-size"] == "pictures":
        return drawing(setup.number)
    rows, cols = parse_size(setup.options["board-size"])
    rand = setup.rand(rows, cols)
    while True:
        picture = paint(rows, cols, rand)
        board = board_of(picture)
        if all(["#" in line for line in picture + zip(*picture)]) and fair(board):
            return board

def status(g):
    return {"To Fill": sum([sum(g.clue(("left", row))) for row in range(g.rows)]) - g.filled}

deal = puzzle.game(
    nonogram,
    moves = puzzle.marks("fill", "fill squares, or empty them again", square("#", symbol = "■", solid = True), stroke = True),
    sides = (5, 30),
    oblong = True,
    lay = lay,
    thick = 5,
    format = puzzle.format(read_non, write_non, extensions = [".non"]),
)
