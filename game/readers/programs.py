"""The code in a student's .py file or Jupyter notebook."""

import ast
import json
import re
import warnings
from pathlib import Path, PurePath

from game.errors import InputError
from game.readers.files import MEGABYTE, plain_newlines, read_text

MOST_CODE = MEGABYTE
MOST_NOTEBOOK = 50 * MEGABYTE  # it also holds its pictures and all that it has printed
CELL_HEADING = "# ---- cell "  # stands before each cell's code, with the cell's number
# The rest of such a line or cell is Python. After any other, such as %%bash, it is not.
RUNS_PYTHON = "(?:time|capture|prun|writefile)"
JUPYTER_LINE = re.compile(r"(\s*)(?:%time\s+(.*)|[%!?].*|\w+\s*=\s*[%!].*|[\w.]+\?\??\s*)")


def is_notebook(path: PurePath) -> bool:
    return path.suffix.lower() == ".ipynb"


def is_program(path: PurePath) -> bool:
    return path.suffix.lower() == ".py" or is_notebook(path)


def read_program(path: Path) -> str:
    if not is_notebook(path):
        return read_text(str(path), MOST_CODE)
    text = read_text(str(path), MOST_NOTEBOOK)
    try:
        cells = enumerate(json.loads(text)["cells"], 1)
        sources = {n: "".join(cell["source"]) for n, cell in cells if cell["cell_type"] == "code"}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f"{path} is not a notebook as Jupyter saves one") from None
    if sum(map(len, sources.values())) > MOST_CODE:
        raise InputError(f"{path} is over the limit of {MOST_CODE // MEGABYTE} MB of code")
    return "".join(f"{CELL_HEADING}{n}\n{_python_of(cell)}\n" for n, cell in sources.items())


def _python_of(cell: str) -> str:
    """The cell without the lines that only Jupyter understands. The others keep their numbers."""
    if re.match(rf"\s*%%(?!{RUNS_PYTHON})", cell):
        return ""
    lines = plain_newlines(cell).split("\n")
    # A line inside brackets or a string may begin with % too, so Python says which to change.
    while number := _line_of_syntax_error(lines):
        match = JUPYTER_LINE.fullmatch(lines[number - 1])
        if not match:
            break  # the student's own error, which is reported when the code is loaded
        indent, timed_code = match.groups()
        lines[number - 1] = indent + (timed_code or "pass")
    return "\n".join(lines)


def _line_of_syntax_error(lines: list[str]) -> int | None:
    try:
        parse_quietly("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines))
    return None


def parse_quietly(source: str) -> ast.Module:
    """Whatever is wrong with the text, the error is a `SyntaxError`, and nothing is printed."""
    # Python would print a warning for such things as "\d". This hides only those about this name.
    warnings.filterwarnings("ignore", module="<student>")
    try:
        return ast.parse(source, "<student>")
    except (ValueError, RecursionError, MemoryError) as error:
        raise SyntaxError(str(error)) from None


def place_in_notebook(source: str, line: int) -> str:
    """A line of what `read_program` gave, as in "cell 3, line 2"."""
    for distance, text in enumerate(reversed(source.split("\n")[:line])):
        if text.startswith(CELL_HEADING):
            return f"cell {text.removeprefix(CELL_HEADING)}, line {distance}"
    return f"line {line}"
