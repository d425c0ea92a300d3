# Sudoku shows values, pencil marks, thick edges and an option.
# Frozen: game N of a level must stay the same puzzle.

rules = """
Fill in the digits so that no row, column or box repeats one.

Choose a square and type a digit, or use the pad. N, or a right click, turns to pencil notes. Each puzzle has exactly one solution.
"""

DIGITS = "123456789"

verbs = [
    verb("put", "write a digit", shape = "value", values = DIGITS, clicks = "left"),
    verb("note", "pencil a digit in, or rub it out", shape = "value", values = DIGITS, clicks = "right", key = "n"),
    verb("clear", "empty a square", keys = ["delete", "0"]),
]
options = [option("level", "Easy and medium always have a digit with only one place, or a square with only one digit. Hard nearly always takes more.")]
free_undo = True

# Squares are numbered from 0 to 80, and a set of digits is a number with a bit for each.
HOUSES_OF = [(i // 9, 9 + i % 9, 18 + i // 27 * 3 + i % 9 // 3) for i in range(81)]
HOUSES = [[i for i in range(81) if house in HOUSES_OF[i]] for house in range(27)]
PEERS = [[j for j in set(HOUSES[a] + HOUSES[b] + HOUSES[c]) if j != i] for i, (a, b, c) in enumerate(HOUSES_OF)]
ALL = 511
DIGIT_OF = {1 << n: DIGITS[n] for n in range(9)}
ALONE = [bits if bits in DIGIT_OF else 0 for bits in range(ALL + 1)]

def place(may, i, bit):
    """Puts a digit in, with all that it forces. Returns False if a square is left with none."""
    may[i], todo = bit, [i]
    while todo:
        i = todo.pop()
        bit = may[i]
        for j in PEERS[i]:
            if may[j] & bit:
                may[j] ^= bit
                if not may[j]:
                    return False
                if ALONE[may[j]]:
                    todo.append(j)
    return True

def singles(may):
    """Puts in each digit that has one place in a house. Returns False if one has none."""
    found = True
    while found:
        found = False
        for house in HOUSES:
            once, twice = 0, 0
            for i in house:
                once, twice = once | may[i], twice | once & may[i] | ALONE[may[i]]
            if once != ALL:
                return False
            for i in (house if twice != ALL else []):
                only = may[i] & ~twice
                if only and not ALONE[may[i]]:
                    found = True
                    if only not in DIGIT_OF or not place(may, i, only):
                        return False
    return True

def unsolved(may):
    return [i for i in range(81) if not ALONE[may[i]]]

def solve(may, rand):
    """Returns any solution, or None."""
    if not singles(may):
        return None
    rest = unsolved(may)
    if not rest:
        return may
    i = min(rest, key = lambda i: len([bit for bit in DIGIT_OF if may[i] & bit]))
    for bit in rand.shuffled([bit for bit in DIGIT_OF if may[i] & bit]):
        guess = list(may)
        solution = place(guess, i, bit) and solve(guess, rand)
        if solution:
            return solution
    return None

def position(solution, givens):
    """Returns the digits that each square may have."""
    used = [0] * 27
    for i in givens:
        for house in HOUSES_OF[i]:
            used[house] |= solution[i]
    may = [solution[i] if i in givens else ALL & ~(used[a] | used[b] | used[c]) for i, (a, b, c) in enumerate(HOUSES_OF)]
    for i in [i for i in range(81) if ALONE[may[i]] and i not in givens]:
        place(may, i, may[i])
    return may

def differs(may, solution, i, rand):
    """Says whether another solution has another digit on a square."""
    other, rest = list(may), may[i] & ~solution[i]
    other[i] = rest
    return rest and (rest not in DIGIT_OF or place(other, i, rest)) and solve(other, rand)

def deal(setup):
    """Takes digits away in opposite pairs while singles find them again. Hard goes on until they do not."""
    level = setup.options["level"]
    rand = setup.rand(hash(level))
    for _ in range(3):  # which bounds the time; the last try stands, with no digit to spare
        solution, givens, hard = solve([ALL] * 81, rand), set(range(81)), False
        pairs = [[i, 80 - i] for i in rand.shuffled(range(41))]
        for taken in pairs + ([[i] for pair in pairs for i in pair] if level == "hard" else []):
            if taken[0] not in givens or level == "easy" and len(givens) <= 40 or hard and len(taken) == 1:
                continue
            may = position(solution, givens - set(taken))
            plain = all([may[i] in DIGIT_OF for i in taken]) or singles(may) and not unsolved(may)
            if plain or level == "hard" and not any([differs(may, solution, i, rand) for i in taken]):
                givens, hard = givens - set(taken), hard or not plain
        if hard or level != "hard":
            break
    return record(givens = givens, digits = [DIGIT_OF[solution[i]] if i in givens else "" for i in range(81)], notes = [""] * 81)

def size(g):
    return 9, 9

def play(g, move):
    i = move.row * 9 + move.col
    if i in g.givens or move.verb == "note" and g.digits[i]:
        refuse("That digit is given." if i in g.givens else "Only an empty square takes notes.")
    if move.verb == "note":
        g.notes[i] = "".join([d for d in DIGITS.codepoints() if (d in g.notes[i]) != (d == move.value)])
        return
    g.digits[i], g.notes[i] = move.value, ""
    for j in PEERS[i]:
        g.notes[j] = g.notes[j].replace(move.value, "")

def clashes(g, i):
    return g.digits[i] and g.digits[i] in [g.digits[j] for j in PEERS[i]]

def conflicts(g):
    return len([i for i in range(81) if clashes(g, i)])

def state(g):
    return "PLAYING" if "" in g.digits or conflicts(g) else "SOLVED"

def score(g):
    return len([d for d in g.digits if d]) - len(g.givens)

def status(g):
    return {"Empty": 81 - len(g.givens) - score(g), "Conflicts": conflicts(g)}

def speak(g):
    return "A digit is repeated in a row, a column or a box." if conflicts(g) else ""

def cell(g, row, col):
    i = row * 9 + col
    given, wrong = i in g.givens, bool(clashes(g, i))
    edges = ["top", "", "bottom"][row % 3] + " " + ["left", "", "right"][col % 3]
    fill = "red" if wrong else "gray" if given else "plain"
    return square(g.digits[i] or ".", text = g.digits[i], color = "plain" if given else "red" if wrong else "blue", fill = fill, solid = wrong and not given, notes = g.notes[i], edges = edges)
