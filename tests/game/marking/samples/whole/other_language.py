"""Names in Spanish, small letters for marks, and a dict from 1 to 9."""
tablero = {n: "_" for n in range(1, 10)}

def gana(t, f):
    return any(t[a] == t[b] == t[c] == f for a, b, c in
               [(1,2,3),(4,5,6),(7,8,9),(1,4,7),(2,5,8),(3,6,9),(1,5,9),(3,5,7)])

def poda(t, le_toca, alfa, beta):
    if gana(t, "o"):
        return 1
    if gana(t, "x"):
        return -1
    libres = [n for n in t if t[n] == "_"]
    if not libres:
        return 0
    for n in libres:
        t[n] = "o" if le_toca else "x"
        v = poda(t, not le_toca, alfa, beta)
        t[n] = "_"
        if le_toca:
            alfa = max(alfa, v)
        else:
            beta = min(beta, v)
        if alfa >= beta:
            break
    return alfa if le_toca else beta

def jugada(t):
    mejor, casilla = -2, 0
    for n in t:
        if t[n] == "_":
            t[n] = "o"
            v = poda(t, False, -2, 2)
            t[n] = "_"
            if v > mejor:
                mejor, casilla = v, n
    return casilla

while "_" in tablero.values():
    tablero[int(input("Casilla: "))] = "x"
    tablero[jugada(tablero)] = "o"
