# Loop shows lines on the sides of the squares.
# Frozen: game N of a size and level must stay the same puzzle.

rules = """
Draw one closed loop along the sides of the squares.

The loop never touches or crosses itself. A number says how many of its square's sides the loop uses. Click a side or drag from dot to dot to draw, and cross out the sides that stay empty.
"""

def loop(p):
    p.loop()
    for at in p.squares:
        p.count_clue(("clue", at), p.sides(at))

def status(g):
    clues = [("clue", at) for at in g.squares]
    return {"Clues Left": len([name for name in clues if g.count(name) != g.clue(name)])}

def read_id(text):
    id = puzzle.read_id(text, "7x7t0:12c2h31b132c3a212022b2c32a2a3c2a")
    if id.parameters.startswith("t") and not id.parameters.startswith("t0"):
        refuse("this is another grid than squares: want t0 before the colon")
    if id.squares.strip(".01234"):
        refuse("want only the digits 0 to 4 and small letters after the colon")
    clues = {("clue", (i // id.cols, i % id.cols)): int(char) for i, char in enumerate(id.squares.codepoints()) if char != "."}
    return puzzle.board(id.rows, id.cols, clues)

def write_id(board):
    return "%dx%dt0:%s" % (board.cols, board.rows, puzzle.fold([board.clue(("clue", at)) for at in board.squares]))

deal = puzzle.game(
    loop,
    moves = puzzle.lines(),
    sides = (5, 15),
    oblong = True,
    levels = {"easy": 1, "medium": 2, "hard": 4},
    format = puzzle.format(read_id, write_id, puzzle.split_ids),
)
