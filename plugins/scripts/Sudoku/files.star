# This reads Sudokus as people write them: 81 characters in a line, or nine rows of nine.

SQUARES = "0123456789._*xX?"
DRAWING = " \t\u00a0,;|!+-=:'\"[]─│┼━┃╋┌┐└┘├┤┬┴"
SEPARATORS = ["\t", ",", ";"]

def whole_puzzle(line):
    """Returns the word of a line that is long enough to be a whole puzzle, or None."""
    if line.strip(' \t"').startswith("#"):
        return None
    for separator in SEPARATORS + ['"', "=", ":", "&"]:
        line = line.replace(separator, " ")
    for word in line.split():
        is_rule = not word.strip("-+*")
        if len(word) > 40 and not word.strip(SQUARES + "-") and not is_rule:
            return word.replace("-", ".")
    return None

def squares_in(line):
    """Returns the squares of a line. That is "" for a comment or a line between boxes, and None for words."""
    if line.strip(' \t"').startswith("#"):
        return ""
    for separator in SEPARATORS:
        fields = [field.strip(' "') or "." for field in line.split(separator)]
        if len(fields) == 9 and all([len(field) == 1 and field in SQUARES for field in fields]):
            return "".join(fields)  # A spreadsheet may write nothing for an empty square.
    squares = "".join([char for char in line.codepoints() if char not in DRAWING])
    if "--" in line and not squares.strip(".*"):
        return ""
    return None if squares.strip(SQUARES) else squares

def lines_of(text):
    """Returns the lines of a text. One of bare separators is left blank, unless that is how the text writes an empty row."""
    lines = text.split("\n")
    bare = set([n for n, line in enumerate(lines) if line and not line.strip(' \t,;"')])
    if bare and any([("0" in line or "." in line) and len(squares_in(line) or "") == 9 for line in lines]):
        return ["" if n in bare else line for n, line in enumerate(lines)]
    return lines

def split(text):
    """Returns a level for each line with a whole puzzle, and for each nine rows. Anything between them is a title."""
    levels, lines, first, rows = [], lines_of(text), 0, 0
    for n, line in enumerate(lines):
        squares = whole_puzzle(line) or squares_in(line)
        if rows == 0 and len(squares or "") > 40:
            levels.append(level(line, line = n + 1))
        elif rows == 0 and len(squares or "") == 9:
            first, rows = n, 1
        elif rows > 0 and squares != "":
            rows += 1
        if rows == 9 or rows > 0 and n == len(lines) - 1:
            levels.append(level("\n".join(lines[first:n + 1]), line = first + 1))
            rows = 0
    return levels

def read_givens(text):
    """Returns the given digits, by square."""
    squares = ""
    for n, line in enumerate(text.split("\n")):
        found = whole_puzzle(line) or squares_in(line)
        if found == None:
            refuse(words("sudoku.words"), n + 1)
        if len(found) not in (0, 9, 81):
            refuse(words("sudoku.line", Found = len(found)), n + 1)
        squares += found
    if len(squares) != 81:
        refuse(words("sudoku.squares", Found = len(squares)))
    return {(i // 9, i % 9): int(squares[i]) for i in range(81) if squares[i] in "123456789"}
