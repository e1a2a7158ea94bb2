"""A lesson's own tree or board, or another of the same kind after New numbers."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.board import Board, Player
from game.learn.lesson import Run
from game.learn.solved import SolvedTree
from game.readers.boards import read_board
from game.trees.readers import read_tree


def tree_for(
    run: Run, text: str, suits: Callable[[SolvedTree], bool], highest: int = 9
) -> SolvedTree:
    """The tree as written, or else its shape with numbers that are drawn until they suit."""
    tree = read_tree(text, None, ())
    if run.work.seed == 0:
        return SolvedTree(tree)
    while True:
        numbers = run.random.sample(range(1, highest + 1), len(tree.leaves))
        solved = SolvedTree(replace(tree, leaves=dict(zip(tree.leaves, numbers, strict=True))))
        if suits(solved):
            return solved


def board_for(run: Run, boards: Sequence[str]) -> Board:
    """The first of these, or else one of the others."""
    seed = run.work.seed
    others = boards[1:]
    text = others[seed % len(others)] if seed else boards[0]
    return read_board(text, first=Player.O)
