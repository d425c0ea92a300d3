# Towers shows a measure of its own, and clues on all four rims.
# Frozen: game N of a size and level must stay the same puzzle.

rules = """
Build a tower on each square so that no row or column repeats a height, and each clue sees as many towers as it says.

The heights go from 1 to the side of the board. A clue looks along its row or column, where a higher tower hides the lower ones behind it.

Choose a square and type a digit, or use the pad. N, or a right click, turns to pencil notes.
"""

def towers_seen(heights):
    return len([i for i, height in enumerate(heights) if height == max(heights[:i + 1])])

SEEN = puzzle.measure(towers_seen)
RIMS = ["top", "bottom", "left", "right"]

def towers(p):
    p.values(p.rows)
    for n in range(p.rows):
        row, column = p.row(n), p.column(n)
        p.all_different(("row", n), row)
        p.all_different(("column", n), column)
        for rim, line in zip(RIMS, [column, reversed(column), row, reversed(row)]):
            p.measure_clue((rim, n), line, SEEN)
            if p.level == "easy":
                p.keep((rim, n))
    for at in p.squares:
        p.value_clue(("given", at), at)

def read_id(text):
    id = puzzle.read_id(text, "5:/3/3/2///2//2//2///1////3//,n2j")
    side, rim = id.rows, id.clues.split("/")
    if side != id.cols or side > 9:
        refuse("want a side from 2 to 9")
    heights = [str(height) for height in range(1, side + 1)]
    if len(rim) != 4 * side or any([clue not in heights for clue in rim if clue]):
        refuse(words("towers.rim", Want = 4 * side, Most = side))
    if id.squares.strip("." + "".join(heights)):
        refuse(words("towers.heights", Most = side))
    clues = {(RIMS[i // side], i % side): int(clue) for i, clue in enumerate(rim) if clue}
    for i, char in enumerate(id.squares.codepoints()):
        if char != ".":
            clues["given", (i // side, i % side)] = int(char)
    return puzzle.board(side, side, clues)

def write_id(board):
    rim = [str(board.clue((rim, n)) or "") for rim in RIMS for n in range(board.rows)]
    given = [board.clue(("given", at)) for at in board.squares]
    return "%d:%s%s" % (board.rows, "/".join(rim), "," + puzzle.fold(given, "_") if any(given) else "")

deal = puzzle.game(
    towers,
    moves = puzzle.digits(),
    sides = (4, 7),
    levels = {"easy": 1, "medium": 2, "hard": 3},
    format = puzzle.format(read_id, write_id, puzzle.split_ids),
)
