# 2048 shows moves on the whole board, labels and motion.
# Frozen: game N must keep its tiles, so the draws from g.rand keep their order.

rules = """
Slide the tiles together to make 2048.

An arrow key, or a drag across the board, slides every tile as far as it goes. Two of a kind that meet become one, and score their sum. Then a new tile appears.

You have won as soon as a tile reaches 2048, and may play on for a higher score. The game ends when nothing can move.
"""

SIDE = 4
GOAL = 2048

# The squares of each line, from the side that its tiles slide to.
LINES = {
    "left": [[(r, c) for c in range(SIDE)] for r in range(SIDE)],
    "right": [[(r, c) for c in reversed(range(SIDE))] for r in range(SIDE)],
    "up": [[(r, c) for r in range(SIDE)] for c in range(SIDE)],
    "down": [[(r, c) for r in reversed(range(SIDE))] for c in range(SIDE)],
}

verbs = [verb(way, "slide the tiles " + way, shape = "board", keys = [way]) for way in LINES]

ranking = "score"
saves = ["SOLVED", "NO_POSSIBLE_MOVES"]

def add_tile(g):
    empty = [at for line in LINES["left"] for at in line if at not in g.tiles]
    at = g.rand.choice(empty)
    g.tiles[at] = 4 if g.rand.below(10) == 0 else 2
    appear(at, step = 1)

def deal(setup):
    g = record(tiles = {}, score = 0, rand = setup.rand(), just_won = False)
    add_tile(g)
    add_tile(g)
    return g

def size(g):
    return SIDE, SIDE

def best(g):
    return max(g.tiles.values())

def play(g, move):
    tiles = {}
    for line in LINES[move.verb]:
        filled, may_merge = 0, False
        for at in [at for at in line if at in g.tiles]:
            if may_merge and tiles[line[filled - 1]] == g.tiles[at]:
                to, may_merge = line[filled - 1], False
                tiles[to] *= 2
                g.score += tiles[to]
                appear(to, step = 1)
            else:
                to, may_merge = line[filled], True
                tiles[to] = g.tiles[at]
                filled += 1
            slide(at, to)
    if tiles == g.tiles:
        return False
    g.just_won = best(g) < GOAL and max(tiles.values()) >= GOAL
    g.tiles = tiles
    add_tile(g)

def can_move(g):
    if len(g.tiles) < SIDE * SIDE:
        return True
    return any([g.tiles[line[i]] == g.tiles[line[i + 1]] for line in LINES["left"] + LINES["up"] for i in range(SIDE - 1)])

def state(g):
    won = best(g) >= GOAL
    if can_move(g):
        return "PLAYING (WON)" if won else "PLAYING"
    return "SOLVED" if won else "NO_POSSIBLE_MOVES"

def score(g):
    return g.score

def status(g):
    return {"Score": g.score, "Best Tile": best(g)}

def speak(g):
    return "You have made 2048! Play on for a higher score." if g.just_won else ""

# A tile's one character is its power of two, and its colour goes round as it grows.
POWERS = "123456789ABCDEFGH"
FILLS = ["plain", "blue", "yellow", "orange", "red", "pink", "purple", "blue", "teal", "green"]

def tile(power):
    fill = FILLS[power] if power < len(FILLS) else "plain"
    return square(POWERS[power], label = str(2 << power), fill = fill, solid = power >= 2, face = "closed")

LOOKS = {2 << power: tile(power) for power in range(len(POWERS))}
EMPTY = square(".", symbol = " ")

def cell(g, row, col):
    return LOOKS.get(g.tiles.get((row, col)), EMPTY)
