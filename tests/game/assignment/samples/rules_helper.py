LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def evaluate(rows):
    cells = "".join(rows)
    total = 0
    for mark, sign in (("O", 1), ("X", -1)):
        threats = 0
        for line in LINES:
            marks = [cells[i] for i in line]
            if marks.count(mark) == 2 and marks.count(".") == 1:
                threats += 1
            if marks.count(mark) == 1 and marks.count(".") == 2:
                total += sign
        if threats:
            total += sign * (200 if threats == 1 else 300)
    return total
