import json
from pathlib import Path

import pytest
from programs import notebook

from game.errors import InputError
from game.readers.programs import place_in_notebook, read_program


@pytest.fixture
def read(tmp_path):
    def read_notebook(text, encoding="utf-8"):
        (tmp_path / "work.ipynb").write_text(text, encoding=encoding)
        return read_program(tmp_path / "work.ipynb")

    return read_notebook


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("%matplotlib inline\n!pip install numpy\nx = 1", 1),
        ("if True:\n    !echo (\n    %pwd\nx = 2", 2),
        ("%time x = 3", 3),
        ("%%time\nx = 4", 4),
        ("%%bash\nx = 5; ls", 0),
        ("files = !ls\nlen?\n%timeit f(\nx = 6", 6),
        ("x = (17\n     % 10)", 7),
        ("%pwd\nx = (1\n     != 2)", True),
        ("%pwd\nx = '''\n%d\n!'''", "\n%d\n!"),
        ("!ls\r\nx = '\\d'\r\n", "\\d"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*invalid escape")
def test_only_the_lines_that_are_jupyters_own_are_left_out(read, cell, value):
    names = {}
    exec(read(notebook("x = 0", cell)), names)
    assert names["x"] == value


def test_a_cell_may_be_one_text_and_the_file_may_have_a_byte_order_mark(read):
    text = json.dumps({"cells": [{"cell_type": "code", "source": "x = 'é'"}]}, ensure_ascii=False)
    assert "x = 'é'" in read(text, "utf-8-sig")


def test_a_line_is_named_by_its_cell(read):
    source = read(notebook("a = 1\n\n", "%pwd\nb = 2\nc = 3"))
    line = source.split("\n").index("c = 3") + 1
    assert place_in_notebook(source, line) == "cell 3, line 3"


@pytest.mark.parametrize(
    "text",
    ["", "<html>", "[]", '{"cells": [1]}', '{"worksheets": []}', "[" * 100_000],
    ids=range(6),
)
def test_what_is_no_notebook_is_refused(read, text):
    with pytest.raises(InputError, match=r"work\.ipynb is not a notebook"):
        read(text)


def test_its_code_is_limited_and_what_it_has_printed_is_not(read):
    cell = {"cell_type": "code", "source": "x = 1", "outputs": ["." * 2_000_000]}
    assert "x = 1" in read(json.dumps({"cells": [cell]}))
    with pytest.raises(InputError, match="over the limit of 1 MB of code"):
        read(notebook("#" * 1_000_001))


def test_a_py_file_is_read_as_it_is(tmp_path):
    Path(tmp_path, "MINE.PY").write_bytes(b"%pwd\r\n")
    assert read_program(tmp_path / "MINE.PY") == "%pwd\n"
