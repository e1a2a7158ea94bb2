"""Easy plays at random and hard searches. A table remembers values."""
import random

memo = {}

def result_of(b):
    for i, j, k in ((0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)):
        if b[i] is not None and b[i] == b[j] == b[k]:
            return b[i]
    return "draw" if None not in b else None

def value(b, turn):
    key = tuple(b)
    if key not in memo:
        ended = result_of(b)
        if ended:
            return {"O": 1, "X": -1, "draw": 0}[ended]
        scores = []
        for i in range(9):
            if b[i] is None:
                scores.append(value(b[:i] + [turn] + b[i + 1:], "X" if turn == "O" else "O"))
        memo[key] = max(scores) if turn == "O" else min(scores)
    return memo[key]

def easy(b):
    return random.choice([i for i in range(9) if b[i] is None])

def hard(b):
    free = [i for i in range(9) if b[i] is None]
    return max(free, key=lambda i: value(b[:i] + ["O"] + b[i + 1:], "X"))

def main():
    level = input("easy or hard? ")
    b = [None] * 9
    while not result_of(b):
        b[int(input("0-8: "))] = "X"
        if not result_of(b):
            b[hard(b) if level == "hard" else easy(b)] = "O"

main()
