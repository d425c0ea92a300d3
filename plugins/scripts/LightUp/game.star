# LightUp shows marks, walls, a look of its own, and the game ids of Simon Tatham's puzzles.
# Frozen: game N of a size and level must stay the same puzzle.

rules = """
Place lamps so that every white square is lit.

A lamp lights its row and its column as far as the next wall. No lamp may light another, and a wall with a number has that many lamps at its four sides. Cross out the squares that can hold no lamp.
"""

def light_up(p):
    for at in p.squares:
        up, right, down, left = [p.sight(at, side) for side in ("top", "right", "bottom", "left")]
        p.at_least(("light", at), [at] + up + right + down + left, 1)
        if not left:
            p.count(("across", at), [at] + right, [0, 1])
        if not up:
            p.count(("down", at), [at] + down, [0, 1])
    walls = set(p.walls)
    for at in p.walls:
        beside = [near for near in neighbours(at, (p.rows, p.cols), diagonal = False) if near not in walls]
        p.count_clue(("wall", at), beside)

LAMP = square("*", symbol = "☼", piece = "lamp", fill = "yellow", solid = True)
LIT = square("+", symbol = "∘", piece = "light", fill = "yellow")

def cell(g, row, col):
    usual = g.square(row, col)
    if not g.count(("light", (row, col))) or usual.char == "*":
        return usual
    if usual.char == "x":
        return g.square(row, col, piece = "light", fill = "yellow")
    return LIT

def status(g):
    return {"Dark": len([at for at in g.squares if g.count(("light", at)) == 0])}

def read_id(text):
    id = puzzle.read_id(text, "7x7:h0aBaBi0c1i1a4a2h")
    if id.squares.strip(".B01234"):
        refuse("want only B, the digits 0 to 4 and small letters after the colon")
    walls = {(i // id.cols, i % id.cols): char for i, char in enumerate(id.squares.codepoints()) if char != "."}
    clues = {("wall", at): int(char) for at, char in walls.items() if char != "B"}
    return puzzle.board(id.rows, id.cols, clues, walls = walls)

def write_id(board):
    walls = {at: board.clue(("wall", at)) for at in board.walls}
    squares = [None if at not in walls else "B" if walls[at] == None else walls[at] for at in board.squares]
    return "%dx%d:%s" % (board.cols, board.rows, puzzle.fold(squares))

deal = puzzle.game(
    light_up,
    moves = puzzle.marks("lamp", "place a lamp, or take it away", LAMP),
    sides = (5, 20),
    oblong = True,
    levels = {"easy": 1, "medium": (2, 3), "hard": 4},
    walls = 20,
    format = puzzle.format(read_id, write_id, puzzle.split_ids),
)
