"""Numbers for marks. The computer always opens, and knows its first move by heart."""
CPU, PERSON = 1, 2
grid = [0] * 9

def line(p):
    for a, b, c in ((0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)):
        if grid[a] == grid[b] == grid[c] == p:
            return True
    return False

def look(p, alpha, beta):
    if line(3 - p):
        return -1
    if 0 not in grid:
        return 0
    for i in range(9):
        if grid[i] == 0:
            grid[i] = p
            alpha = max(alpha, -look(3 - p, -beta, -alpha))
            grid[i] = 0
            if alpha >= beta:
                break
    return alpha

def cpu_move():
    if CPU not in grid:
        return 0
    best, where = -5, None
    for i in range(9):
        if grid[i] == 0:
            grid[i] = CPU
            score = -look(PERSON, -5, -best)
            grid[i] = 0
            if score > best:
                best, where = score, i
    return where

def play():
    while True:
        grid[cpu_move()] = CPU
        print(grid)
        if line(CPU) or 0 not in grid:
            return
        grid[int(input("Your move: "))] = PERSON

play()
