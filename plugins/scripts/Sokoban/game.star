# Sokoban shows a game of several files: levels in a data file, packs, pictures and tests.
# It is not built in. To play it: gridgame plugins/scripts/Sokoban

load("packs.star", "read_level", "split_pack")

rules = """
Push every box onto a goal.

The arrow keys move the keeper, who can push one box at a time and can never pull. Undo is free, and the fewest moves rank first.

Open plays the packs of levels that players share, in .xsb, .sok and .txt files.
"""

WAYS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}

verbs = [verb(way, "walk or push " + way, shape = "board", keys = [way]) for way in WAYS]

ranking = "moves"
free_undo = True

boards = split_pack(read("levels.txt"))

def write_level(g):
    return g.start + "\n"

board_formats = [board_format(end, read_level, write_level, split = split_pack) for end in [".xsb", ".sok", ".txt"]]

def beside(at, way):
    down, across = WAYS[way]
    return at[0] + down, at[1] + across

def find(rows, chars):
    return [(r, c) for r, row in enumerate(rows) for c, char in enumerate(row.elems()) if char in chars]

def is_wall(rows, at):
    """What lies off the board counts as wall, so a level need not be closed."""
    r, c = at
    return r < 0 or r >= len(rows) or c < 0 or c >= len(rows[r]) or rows[r][c] == "#"

def inside(rows, keeper):
    """Returns the squares that the keeper could walk to if there were no boxes."""
    found = set([keeper])
    waiting = [keeper]
    while waiting:
        at = waiting.pop()
        for way in WAYS:
            to = beside(at, way)
            if to not in found and not is_wall(rows, to):
                found.add(to)
                waiting.append(to)
    return found

def ground_of(rows, keeper):
    """Returns a string for each row, with # for a wall, . for a goal, - for floor and a space outside."""
    floor = inside(rows, keeper)

    def ground(at, char):
        if char == "#":
            return "#"
        if char in ".*+":
            return "."
        return "-" if at in floor else " "

    return tuple(["".join([ground((r, c), char) for c, char in enumerate(row.elems())]) for r, row in enumerate(rows)])

def deal(setup):
    start = read_level(setup.board or boards[setup.number - 1].text)
    rows = start.split("\n")
    keeper = find(rows, "@+")[0]
    return record(start = start, ground = ground_of(rows, keeper), keeper = keeper, boxes = set(find(rows, "$*")), pushes = 0)

def size(g):
    return len(g.ground), len(g.ground[0])

def on_goal(g, at):
    return g.ground[at[0]][at[1]] == "."

def play(g, move):
    to = beside(g.keeper, move.verb)
    if is_wall(g.ground, to):
        return False
    if to in g.boxes:
        beyond = beside(to, move.verb)
        if is_wall(g.ground, beyond) or beyond in g.boxes:
            return False
        g.boxes.remove(to)
        g.boxes.add(beyond)
        g.pushes += 1
        slide(to, beyond)
    slide(g.keeper, to, look = KEEPER)
    g.keeper = to

def astray(g):
    return [box for box in g.boxes if not on_goal(g, box)]

def state(g):
    # A few levels begin with every box on a goal, and ask for a way back to that.
    return "SOLVED" if g.pushes > 0 and not astray(g) else "PLAYING"

def status(g):
    return {"Boxes": "%d/%d" % (len(g.boxes) - len(astray(g)), len(g.boxes)), "Pushes": g.pushes}

def in_corner(g, at):
    walls = [way for way in WAYS if is_wall(g.ground, beside(at, way))]
    return ("left" in walls or "right" in walls) and ("up" in walls or "down" in walls)

def speak(g):
    if any([in_corner(g, box) for box in astray(g)]):
        return "A box is stuck in a corner. Undo, or restart."
    return ""

KEEPER = square("@", piece = "keeper", color = "blue")
KEEPER_ON_GOAL = square("+", piece = "keeper-on-goal", color = "blue")
BOX = square("$", piece = "box", color = "orange", symbol = "■")
BOX_ON_GOAL = square("*", piece = "box-on-goal", color = "green", symbol = "▣")
GROUND = {
    "#": square("#", piece = "wall", fill = "gray", solid = True),
    ".": square(".", piece = "goal", color = "green", symbol = "○"),
    "-": square(" "),
    " ": square(" ", face = "blank"),
}

def cell(g, row, col):
    at = (row, col)
    if at == g.keeper:
        return KEEPER_ON_GOAL if on_goal(g, at) else KEEPER
    if at in g.boxes:
        return BOX_ON_GOAL if on_goal(g, at) else BOX
    return GROUND[g.ground[row][col]]
