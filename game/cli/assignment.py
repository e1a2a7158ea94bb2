"""`assignment`: the starter file and the statement."""

from collections.abc import Sequence
from pathlib import Path

from game.cli.arguments import Parser
from game.cli.output import PROGRAM, say, say_json

DESCRIPTION = """Write the assignment in which a student programs O: a statement and a starter.

A file that is there already is never replaced. `mark` marks what is handed in."""
EXAMPLES = ["assignment --out week-4", "assignment --out week-4 --strict"]


def run(words: Sequence[str]) -> int:
    parser = Parser("assignment", DESCRIPTION, EXAMPLES)
    parser.option("--out", "FOLDER", Path, "where to write statement.html and my_search.py")
    parser.switch("--strict", "the statement cuts only when alpha > beta")
    parser.output_options()
    flags = parser.read(words)
    if flags.out is None:
        parser.error("say where to write it, with --out FOLDER")
    from game.assignment.handout import write_handout

    handout = write_handout(flags.out, flags.strict)
    if flags.json:
        paths = {"statement": str(handout.statement), "starter": str(handout.starter)}
        say_json(paths | {"kept": [str(path) for path in handout.kept]})
        return 0
    for path in (handout.statement, handout.starter):
        if path in handout.kept:
            say(f"Kept {path}, which was there already.")
        else:
            say(f"Wrote {path}.")
    if handout.has_other_statement:
        rule = "α > β" if flags.strict else "α ≥ β"
        say(f"That statement is not the one for these flags. See that it cuts once {rule}.")
    flag = " --strict" if flags.strict else ""
    say(f'To mark it: {PROGRAM} mark "{handout.starter}"{flag}')
    return 0
