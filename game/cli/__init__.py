"""The command line. `run` picks the command, and turns errors into messages and exit codes."""

import os
from collections.abc import Sequence

from ai.evaluators.evaluator import EvaluatorError
from game import VERSION
from game.cli import analyze, assignment, check, compare, duel, mark, play, review, tree, worksheet
from game.cli.output import BAD_INPUT, INTERRUPTED, PROGRAM, complain, prepare_streams, say
from game.errors import InputError, quoted

COMMANDS = {
    "analyze": analyze.run,
    "compare": compare.run,
    "tree": tree.run,
    "worksheet": worksheet.run,
    "review": review.run,
    "duel": duel.run,
    "check": check.run,
    "assignment": assignment.run,
    "mark": mark.run,
}
# Each is imported only when it is needed, so that the other commands work without it.
LIBRARIES = {"pygame": "pygame", "platformdirs": "platformdirs", "bs4": "beautifulsoup4"}


def run(words: Sequence[str]) -> int:
    prepare_streams()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        if "--version" in words:
            say(f"{PROGRAM} {VERSION}")
            return 0
        if not words or words[0].startswith("-"):
            return play.run(words)
        if words[0] not in COMMANDS:
            raise InputError(f"{quoted(words[0])} is not a command: use {', '.join(COMMANDS)}")
        return COMMANDS[words[0]](words[1:])
    except (InputError, EvaluatorError) as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        complain("stopped")
        return INTERRUPTED
    except ModuleNotFoundError as error:
        module = (error.name or "").partition(".")[0]
        if module not in LIBRARIES:
            raise
        complain(f"this needs {LIBRARIES[module]}: pip install -r requirements.txt")
        return BAD_INPUT
