"""Writing an `adapter(board)` for the student to add to a program that we cannot be sure of.

It holds all that we know, and our guess at the rest. So it refuses to run until a person has
looked.
"""

from game.marking.calling.boards import BoardFormat, paths_and_parts
from game.marking.calling.call import THE_GAME, THE_PLAYER, YOU, CallingConvention, written
from game.marking.calling.caller import Caller
from game.marking.calling.moves import (
    AND,
    ON_THE_BOARD,
    PAIR_STYLES,
    RETURNED,
    MoveStyle,
    names_of_squares,
)

UNFINISHED = 'raise NotImplementedError("check the lines below, then delete this line")'
# What each field of a call becomes. The names are unusual, so that they hide none of the program's.
FIELDS = {
    "board": "its_board",
    "me": "its_marks[to_move]",
    "you": "its_marks[not_to_move]",
    "free": 'as_text.count(".")',
    "x_moves": '(to_move == "X")',
    "o_moves": '(to_move == "O")',
    "inf": 'float("inf")',
    "window": "None",
}


class Adapter:
    def __init__(self, convention: CallingConvention, caller: Caller) -> None:
        self.convention = convention
        self.call = convention.call
        self.caller = caller
        self.is_in_a_helper = self.call.module != caller.file.name

    def text(self, example: object = None) -> str:
        """`example` is something that the call has returned."""
        lines = [*self._declarations(), *self._reading_of_the_board(), UNFINISHED]
        if self.convention.sides != "OX":
            lines.append(f'if to_move != "{self.convention.sides}":')
            lines.append(f"    return None  # it plays only {self.convention.sides}")
        lines += _making_of_its_board(self.convention.board_format)
        for target, value in self.call.set_up:
            lines.append(f"{self._path_of(target)} = {value.format(**FIELDS)}")
        expression = self.call.expression.format(**FIELDS)
        if self.convention.move_format.place == ON_THE_BOARD:
            lines += ["try:", f"    {expression}", "except SystemExit:"]
            lines.append("    pass  # its move may end the game")
        else:
            lines.append(f"its_answer = {expression}")
        lines += self._reading_of_the_move(example)
        return "def adapter(given):\n" + "\n".join(f"    {line}" for line in lines)

    def _declarations(self) -> list[str]:
        if not self.is_in_a_helper:
            names = [each.target for each in self.call.set_up if _is_global(each.target)]
            return [f"global {', '.join(names)}"] if names else []
        name = self.call.function.partition(".")[0]
        return [
            f"import {self.call.module} as its_module",
            f"from {self.call.module} import {name}",
        ]

    def _path_of(self, name: str) -> str:
        return f"its_module.{name}" if self.is_in_a_helper and _is_global(name) else name

    def _reading_of_the_board(self) -> list[str]:
        """An adapter is given the program's own X and O, if it has such names."""
        x = "X" if "X" in self.caller.names else '"X"'
        o = "O" if "O" in self.caller.names else '"O"'
        lines = [
            f'letter_of = {{{x}: "X", {o}: "O"}}',
            'as_text = "".join(letter_of.get(cell, ".") for row in given for cell in row)',
            'to_move = "X" if as_text.count(".") % 2 == 1 else "O"',
        ]
        if any(YOU in line for line in self.call.lines):
            lines.append('not_to_move = "O" if to_move == "X" else "X"')
        return lines

    def _reading_of_the_move(self, example: object) -> list[str]:
        place, item, style = self.convention.move_format
        count = 2 if style in PAIR_STYLES else 1
        if place == ON_THE_BOARD:
            parts = [self._path_of(self.call.holder or "its_board")]
        elif place == RETURNED:
            parts = [f"its_answer{path}" for path, _ in paths_and_parts(example)]
            if len(parts) < count:  # we have seen no answer
                parts = ["its_answer[0]", "its_answer[1]"]
        else:
            names = [self._path_of(name) for name in place.split(AND)]
            parts = names if len(names) == count else [f"{names[0]}[0]", f"{names[0]}[1]"]
        move = ", ".join(parts[item : item + count])
        if style is MoveStyle.BOARD:
            return [
                f"cells_after = {_written_cells(self.convention.board_format, move)}",
                "changed = [n for n in range(9) if cells_after[n] != its_cells[n]]",
                "return divmod(changed[0], 3)",
            ]
        if style is MoveStyle.ROW_COLUMN:
            return [f"return {move}  # (row, column), counted from 0"]
        if style is MoveStyle.INDEX:
            return [f"return divmod({move}, 3)  # from a number from 0 to 8"]
        if style is MoveStyle.COLUMN_ROW:
            return [f"return {parts[item + 1]}, {parts[item]}"]
        if style is MoveStyle.FROM_ONE:
            return [f"return {parts[item]} - 1, {parts[item + 1]} - 1"]
        squares = written(list(names_of_squares(style, self.convention.board_format)))
        return [f"return divmod({squares}.index({move}), 3)"]


def _is_global(target: str) -> bool:
    return "." not in target and target not in (THE_GAME, THE_PLAYER)


def _making_of_its_board(board_format: BoardFormat) -> list[str]:
    marks = f'{{"X": {written(board_format.x)}, "O": {written(board_format.o)}}}'
    if len(set(board_format.empty)) == 1:
        cells = f"[its_marks.get(letter, {written(board_format.empty[0])}) for letter in as_text]"
    else:
        cells = f"list(map(its_marks.get, as_text, {written(board_format.empty)}))"
    board = _written_board(board_format)
    return [f"its_marks = {marks}", f"its_cells = {cells}", f"its_board = {board}"]


def _written_board(board_format: BoardFormat) -> str:
    shape = board_format.shape
    if hasattr(shape, "flat"):
        return f'__import__("numpy").array(its_cells, "{shape.dtype}").reshape{shape.shape}'
    if len(shape) == 3:
        rows = "its_cells[0:3], its_cells[3:6], its_cells[6:9]"
        return f"tuple(map(tuple, [{rows}]))" if isinstance(shape, tuple) else f"[{rows}]"
    cells = "its_cells"
    if len(shape) == 10:
        cells = f"[{written(board_format.unused_cell)}] + its_cells"
    if isinstance(shape, dict):
        return f"dict(zip({written(list(shape))}, {cells}))"
    if isinstance(shape, str):
        return f'"".join({cells})'
    return f"{type(shape).__name__}({cells})"


def _written_cells(board_format: BoardFormat, board: str) -> str:
    """The nine squares of a board in that format."""
    shape = board_format.shape
    if len(shape) == 3:
        return f"[cell for row in {board} for cell in row]"
    if isinstance(shape, dict):
        return f"list({board}.values())[-9:]"
    return f"{board}[-9:]"
