"""A tree whose nodes are real boards."""

from collections.abc import Callable, Mapping, Sequence

from game.board import Board, Player
from game.learn.diagrams import TreeDiagram
from game.trees.tree import Leaf, Tree


def tree_of_boards(
    root: Board, moves: Mapping[Board, Sequence[int]], score: Callable[[Board], float]
) -> TreeDiagram:
    """A board that is not in `moves` is a leaf."""
    boards: dict[int, Board] = {}
    children: list[list[int]] = []
    leaves: dict[int, Leaf] = {}

    def add(board: Board) -> int:
        node = len(boards)
        boards[node] = board
        children.append([])
        for square in moves.get(board, ()):
            children[node].append(add(board.play(square)))
        if not children[node]:
            leaves[node] = score(board)
        return node

    add(root)
    tree = Tree(children, leaves, spans={}, maximizing=root.to_move is Player.O)
    return TreeDiagram(tree, boards=boards)
