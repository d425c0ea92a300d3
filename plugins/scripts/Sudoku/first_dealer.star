# This deals the levels that are older than the deduction engine: easy, medium and the old hard.
# Frozen: game N of each must stay the same puzzle. A new puzzle needs nothing like it.

# Squares are numbered from 0 to 80, and a set of digits is a number with a bit for each.
HOUSES_OF = [(i // 9, 9 + i % 9, 18 + i // 27 * 3 + i % 9 // 3) for i in range(81)]
HOUSES = [[i for i in range(81) if house in HOUSES_OF[i]] for house in range(27)]
PEERS = [[j for j in set(HOUSES[a] + HOUSES[b] + HOUSES[c]) if j != i] for i, (a, b, c) in enumerate(HOUSES_OF)]
ALL = 511
DIGIT_OF = {1 << n: n + 1 for n in range(9)}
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

def first_deal(setup):
    """Returns the given digits, by square. It takes digits away in opposite pairs while singles find them
    again. The old hard goes on until they do not."""
    level = setup.options["level"]
    rand = setup.rand(hash(level))
    for attempt in range(3):  # That bounds the time. The last try stands, with no digit to spare.
        progress(attempt / 3)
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
    return {(i // 9, i % 9): DIGIT_OF[solution[i]] for i in givens}
