# The files in which Sokoban's players share their levels.
#
# A row is made of # wall, @ keeper, + keeper on a goal, $ box, * box on a goal, . goal, and a space,
# - or _ for floor. Any other line is a note: a title, a comment or a solution.

FLOOR = " -_"
SQUARES = "#@+$*." + FLOOR
LONGEST_SIDE = 200

def count(text, chars):
    return sum([text.count(char) for char in chars.elems()])

def is_row(line, above):
    """A line of dashes is a row inside a level. Before one, or under its last wall, it is only a rule."""
    if not line or line.strip(SQUARES):
        return False
    if line.strip(FLOOR):
        return True
    return bool(above) and above[-1].strip(FLOOR + "#") != ""

def is_level(text):
    """Tells a level, even a faulty one, from an ornament such as a line of stars."""
    return count(text, "@+") > 0 or "#" in text and count(text, "$*.") > 0

def pick_title(notes):
    """Returns the title among some notes, of which the nearest to the level comes first."""
    notes = [note.strip("; \t") for note in notes]
    for note in notes:
        if note.lower().startswith("title:"):
            return note[len("title:"):].strip()
    for note in notes:
        key, colon, _ = note.partition(":")
        if note.strip(SQUARES + "=") and not (colon and key.isalpha()):
            return note.strip("'\"")
    return ""

def titles_follow(gaps):
    """Some packs put the title of a level above it, and others below."""
    if any([note.lower().startswith("title:") for note in gaps[-1]]):
        return True
    return pick_title(gaps[0]) == "" and pick_title(gaps[-1]) != ""

def split_pack(text):
    # There is a gap of notes before each level, and one after the last.
    found, gaps, rows = [], [[]], []
    for index, line in enumerate(text.split("\n") + [""]):
        line = line.rstrip()
        if is_row(line, rows):
            rows.append(line)
            continue
        if rows and is_level("".join(rows)):
            found.append(("\n".join(rows), index - len(rows) + 1))
            gaps.append([])
        rows = []
        if line:
            gaps[-1].append(line.strip()[:200])
    if titles_follow(gaps):
        titles = [pick_title(gap) for gap in gaps[1:]]
    else:
        titles = [pick_title(reversed(gap)) for gap in gaps]
    return [level(board, title, line) for (board, line), title in zip(found, titles)]

def read_level(text):
    """Checks a level, and returns it with rows of one length and - for floor."""
    rows = [row.rstrip() for row in text.strip("\n").split("\n")]
    if any([row.strip(SQUARES) for row in rows]) or not is_level(text):
        refuse(words("pack.no-level"))
    width = max([len(row) for row in rows])
    if max(width, len(rows)) > LONGEST_SIDE:
        refuse(words("pack.too-large", Most = LONGEST_SIDE))
    keepers = count(text, "@+")
    if keepers != 1:
        refuse(words("pack.keepers", Keepers = keepers))
    boxes, goals = count(text, "$*"), count(text, ".*+")
    if boxes != goals or boxes == 0:
        refuse(words("pack.boxes", Boxes = boxes, Goals = goals))
    return "\n".join([row.replace(" ", "-").replace("_", "-") + "-" * (width - len(row)) for row in rows])
