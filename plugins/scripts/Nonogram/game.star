# Nonogram shows strokes, headers, an option with values of the player's own, and a hint.
# Frozen: game N of a size must stay the same picture.

rules = """
Fill squares to match the clues, and a picture appears.

Each number is a run of filled squares in its row or column, in order, with gaps between. Cross out the squares that must stay empty. Every picture can be worked out one line at a time.
"""

verbs = [
    verb("fill", "fill squares, or empty them again", shape = "stroke", clicks = "left", key = "f"),
    verb("cross", "cross squares out, or empty them again", shape = "stroke", clicks = "right", key = "x"),
]
free_undo = True

def board_size(typed):
    sides = parse_size(typed)
    if not sides or min(sides) < 5 or max(sides) > 15:
        refuse("want columns x rows, each from 5 to 15")
    return "%dx%d" % (sides[1], sides[0])

options = [option("board-size", "Columns x rows, each from 5 to 15.", parse = board_size, custom = True)]

def lines_of(rows, cols):
    return [[(r, c) for c in range(cols)] for r in range(rows)] + [[(r, c) for r in range(rows)] for c in range(cols)]

def runs(marks, line):
    return [len(run) for run in "".join(["#" if marks.get(at) == "#" else " " for at in line]).split()]

def layouts(clue, length):
    """Returns every way to lay out a clue, as a number with a bit for each filled square."""
    if not clue:
        return [0]
    run = (1 << clue[0]) - 1
    return [
        (run | rest << (clue[0] + 1)) << start
        for start in range(length - sum(clue) - len(clue) + 2)
        for rest in layouts(clue[1:], length - start - clue[0] - 1)
    ]

def deduce(ways, line, marks):
    """Drops the layouts that a line's marks rule out. Returns the rest, and the marks that all of them add."""
    filled = sum([1 << i for i, at in enumerate(line) if marks.get(at) == "#"])
    known = sum([1 << i for i, at in enumerate(line) if at in marks])
    ways = [way for way in ways if way & known == filled]
    always, ever = -1, 0
    for way in ways:
        always, ever = always & way, ever | way
    return ways, {at: "#" if always >> i & 1 else "x" for i, at in enumerate(line) if at not in marks and (always | ~ever) >> i & 1}

def is_solvable(lines, clues, squares):
    ways, marks, known = [layouts(clue, len(line)) for clue, line in zip(clues, lines)], {}, -1
    while len(marks) > known:
        known = len(marks)
        for i, line in enumerate(lines):
            ways[i], found = deduce(ways[i], line, marks)
            marks.update(found)
    return known == squares

def paint(rows, cols, rand):
    """Returns a picture of blobs: noise, in which each square leans towards its neighbours."""
    noise = {(r, c): rand.below(100) for r in range(-1, rows + 1) for c in range(-1, cols + 1)}
    ink = lambda r, c: 2 * noise[r, c] + noise[r - 1, c] + noise[r + 1, c] + noise[r, c - 1] + noise[r, c + 1]
    darkest = sorted([(r, c) for r in range(rows) for c in range(cols)], key = lambda at: ink(*at))
    return {at: "#" for at in darkest[:rows * cols * 56 // 100]}

def deal(setup):
    rows, cols = parse_size(setup.options["board-size"])
    rand, lines = setup.rand(rows, cols), lines_of(rows, cols)
    while True:
        picture = paint(rows, cols, rand)
        clues = [runs(picture, line) for line in lines]
        if all(clues) and is_solvable(lines, clues, rows * cols):
            return record(rows = rows, cols = cols, picture = picture, clues = clues, marks = {})

def size(g):
    return g.rows, g.cols

def play(g, move):
    """A stroke marks the empty squares on its way. With none it marks them all, or else empties them."""
    mark = "#" if move.verb == "fill" else "x"
    squares = [at for at in move.squares if at not in g.marks] or [at for at in move.squares if g.marks[at] != mark]
    for at in squares:
        g.marks[at] = mark
    if not squares:
        for at in move.squares:
            g.marks.pop(at)

def done(g):
    return [runs(g.marks, line) == clue for line, clue in zip(lines_of(g.rows, g.cols), g.clues)]

def state(g):
    return "SOLVED" if all(done(g)) else "PLAYING"

def score(g):
    return len([mark for mark in g.marks.values() if mark == "#"])

def status(g):
    return {"To Fill": len(g.picture) - score(g)}

def headers(g):
    both = [header(clue, color = "gray" if is_done else "blue") for clue, is_done in zip(g.clues, done(g))]
    return both[:g.rows], both[g.rows:]

def cell(g, row, col):
    mark = g.marks.get((row, col), ".")
    edges = ("top " if row and row % 5 == 0 else "") + ("left" if col and col % 5 == 0 else "")
    if mark == "#":
        return square("#", symbol = "■", solid = True, edges = edges)
    if mark == "x":
        return square("x", text = "×", symbol = "×", color = "gray", edges = edges)
    return square(".", symbol = "·", edges = edges)

def hint(g):
    wrong = {at: "wrong" for at, mark in g.marks.items() if mark != g.picture.get(at, "x")}
    if wrong:
        return advice("These marks are wrong.", wrong)
    for line, clue in zip(lines_of(g.rows, g.cols), g.clues):
        for at, mark in deduce(layouts(clue, len(line)), line, g.marks)[1].items():
            step = move("fill" if mark == "#" else "cross", at)
            return advice("The clue of this line settles more of it.", {at: "evidence" for at in line}, suggest = step)

buttons = USUAL_BUTTONS + [button("Hint", lambda host: host.advise(hint), key = "H")]
