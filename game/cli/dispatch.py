"""Picks the command, and turns errors into messages and exit codes."""

import os
import sys
from collections.abc import Sequence

from game import VERSION
from game.cli import analyze, compare, play, review, tree
from game.cli.output import PROGRAM, allow_any_encoding, complain, say
from game.errors import InputError, quoted

COMMANDS = {"analyze": analyze.run, "compare": compare.run, "tree": tree.run, "review": review.run}
BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def run(words: Sequence[str]) -> int:
    allow_any_encoding()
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
    except InputError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        complain("stopped")
        return INTERRUPTED
    except BrokenPipeError:  # as under `| head`; Python would flush once more on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except ModuleNotFoundError as error:
        if error.name != "pygame":
            raise
        complain("the window and pictures need pygame: pip install -r requirements.txt")
        return BAD_INPUT
