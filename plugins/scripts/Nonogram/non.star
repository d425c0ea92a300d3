# This reads and writes .non files, in which nonograms are shared.

LARGEST = 100

def is_number(word):
    return word != "" and len(word) < 9 and not word.strip("0123456789")

def read_side(value, line):
    if not is_number(value) or int(value) < 1 or int(value) > LARGEST:
        refuse(words("non.side", Most = LARGEST), line)
    return int(value)

def read_runs(text, line):
    runs = text.replace(",", " ").replace(";", " ").replace('"', " ").split()
    for run in runs:
        if is_number(run[:-1]) and run[-1:].isalpha():
            refuse(words("non.colour"), line)
        if not is_number(run):
            refuse(words("non.runs"), line)
    return [int(run) for run in runs if int(run) > 0]

def read_clues(lines, first, count):
    """Returns the runs on so many lines. A blank line is an empty row, unless it is one too many."""
    end = first
    while end < len(lines) and not lines[end][:1].isalpha() and not lines[end].startswith("#"):
        end += 1
    found = list(range(first, end))
    written = [n for n in found if lines[n]]
    if len(written) == count:
        found = written
    if len(found) < count or any([lines[n] for n in found[count:]]):
        refuse(words("non.count", Want = count, Found = len(written)), first)
    return [read_runs(lines[n], n + 1) for n in found[:count]]

def read_non(text):
    lines = [line.strip().rstrip(",;") for line in text.splitlines()]
    sides, clues, title = {}, {}, ""
    for n, line in enumerate(lines):
        key, _, value = line.replace("\t", " ").partition(" ")
        key, value = key.lower().rstrip(":"), value.strip()
        if key in ("width", "height"):
            sides[key] = read_side(value, n + 1)
        elif key == "title":
            title = " ".join(puzzle.unescape(value.strip('"“”')).split())
        elif key in ("rows", "columns"):
            if len(sides) < 2:
                refuse(words("non.sides-first"), n + 1)
            rim, count = ("left", sides["height"]) if key == "rows" else ("top", sides["width"])
            clues.update({(rim, i): runs for i, runs in enumerate(read_clues(lines, n + 1, count))})
    if ("left", 0) not in clues or ("top", 0) not in clues:
        refuse(words("non.parts"))
    return puzzle.board(sides["height"], sides["width"], clues, title = "".join(list(title.codepoints())[:60]))

def write_non(board):
    lines = ['title "%s"' % board.title.replace("&", "&amp;").replace('"', "&quot;")] if board.title else []
    lines += ["width %d" % board.cols, "height %d" % board.rows]
    for key, rim, count in [("rows", "left", board.rows), ("columns", "top", board.cols)]:
        lines += ["", key] + [",".join([str(run) for run in board.clue((rim, n))]) or "0" for n in range(count)]
    return "\n".join(lines)
