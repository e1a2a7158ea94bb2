"""How many nodes each cut-off of a recorded search saved: those that minimax enters there."""

from ai.recording.subtrees import SubtreeSizes, TooLargeError
from ai.recording.trace import Recording

MOST_SAVED = 10**12  # a larger count means no more to a reader, and has no room on screen


def count_saved(recording: Recording, sizes: SubtreeSizes) -> list[int | None]:
    """One count for each cut-off, in order. None where there are too many nodes to count."""
    game = sizes.game
    saved: list[int | None] = []
    for step in recording.cut_steps:
        node = recording.node[step]
        path = _path_to(recording, node)
        state = recording.root
        for move in path:
            state = game.play(state, move)
        moves = recording.offered.get(node) or game.moves(state)
        tried = {recording.move[child] for child in recording.children(node)}
        skipped = [move for move in moves if move not in tried]
        depth_left = recording.depth - len(path) - 1
        try:
            nodes = sum(sizes.of(game.play(state, move), depth_left) for move in skipped)
        except TooLargeError:
            saved.append(None)
        else:
            saved.append(nodes if nodes <= MOST_SAVED else None)
    return saved


def _path_to(recording: Recording, node: int) -> list[int]:
    moves = []
    while node > 0:
        moves.append(recording.move[node])
        node = recording.parent[node]
    return moves[::-1]
