"""An adapter that we write calls a program exactly as we do."""

from pathlib import Path

import pytest
from programs import SAMPLES, WHOLE_PROGRAMS, sample, some

from game.marking.calling.adapter import UNFINISHED
from game.marking.program import Program

# These have the documented shape already. The constructor of the last starts its game.
LEFT_OUT = ("course_functions", "only_o", "whole/course_module", "game_class")
NAMES = [*SAMPLES, *(f"whole/{name}" for name in WHOLE_PROGRAMS)]


@pytest.mark.parametrize("name", some([n for n in NAMES if n not in LEFT_OUT], ["dict_board"]))
def test_a_right_program_is_still_right_through_its_adapter(check, tmp_path, name):
    Path("mine.py").write_text(sample(name), encoding="utf-8")
    with Program(tmp_path / "mine.py", "", 60) as program:
        program.start()
        program.find()
        found = program.found[0]
        adapter = program.adapter(found, found.sides).replace(UNFINISHED, "")
    row = check(f"{sample(name)}\n{adapter}", "--json").json
    plays = "both" if len(found.sides) == 2 else found.sides
    assert (row["verdict"], row["function"], row["plays"]) == ("right", "adapter", plays)
