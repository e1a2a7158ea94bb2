"""`duel`: is one player better than another?"""

import os
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import mean

from ai.evaluators import EVALUATORS
from ai.evaluators.evaluator import Evaluator
from ai.grid import Shape
from game.board import CLASSIC, Player, make_shape
from game.cli.arguments import Parser, read_seconds, warn_about, whole_number
from game.cli.output import PROGRAM, complain, progress, say, say_json, say_table
from game.errors import InputError, quoted
from game.marking.duel import Duelist, Pair, chance_of_gap, duel, lead_of
from game.marking.program import Program
from game.marking.running.process import CALL_SECONDS
from game.marking.running.scratch import copy_of_program
from game.marking.verdict import settled_check
from game.play.levels import FixedDepth, Level
from game.play.options import Options, default_speedups
from game.readers.evaluators import is_evaluator_file, loaded_evaluator
from game.words import counted, duration, shape_name

GAMES, MOST_GAMES = 100, 10_000
LARGE_BOARD_SECONDS = 0.1
SIGNIFICANT = 0.05
PLAYER_HELP = "a level, random, an evaluator as in mine.py:3, or a function as in mine.py:minimax"
EXAMPLES = ["duel lines:2 rules:2 --games 20", "duel medium random --size 5x5 --games 10 --seed 7"]


def run(words: Sequence[str]) -> int:
    parser = Parser("duel", "Play two players against each other, with sides swapped.", EXAMPLES)
    parser.add_argument("a", metavar="A", help=PLAYER_HELP)
    parser.add_argument("b", metavar="B", help="likewise")
    parser.option("--games", "N", whole_number(1, MOST_GAMES), f"played in pairs ({GAMES})")
    parser.option("--seed", "S", whole_number(), "picks the openings (0)")
    parser.size_options()
    parser.option(
        "--time", "SECONDS", read_seconds, "a move (0.1 past 3x3 with no depth, else none)"
    )
    parser.output_options()
    flags = parser.read(words)
    rows, columns = flags.size or (3, 3)
    shape = make_shape(rows, columns, flags.line)

    with _Duelists(shape, flags.time) as duelists:
        a, b = duelists.named(flags.a), duelists.named(flags.b)
        for player in (a, b):
            if isinstance(player.method, Options):
                warn_about(player.method.evaluator, shape)
        games = flags.games or GAMES
        if games % 2:
            complain(f"games come in pairs, so {games + 1} are played")
            games += 1
        pairs: list[Pair] = []
        with progress(lambda _: f"{2 * len(pairs)} of {games} games played") as monitor:
            for pair in islice(duel(a, b, shape, flags.seed or 0, monitor), games // 2):
                pairs.append(pair)
                monitor.pulse()
    _warn_if_unused(a)
    _warn_if_unused(b)

    wins = Counter(game.winner for pair in pairs for game in pair)
    if flags.json:
        say_json({"games": games, "a_wins": wins[a], "b_wins": wins[b], "draws": wins[None]})
        return 0
    say(f"{counted(games, 'game')} on {shape_name(shape)}, in pairs from one random opening.\n")
    head = ("", "Won", "Drawn", "Lost", "Score", "Nodes a move", "Time a move")
    say_table([head, _row(a, b, wins), _row(b, a, wins)])
    say(f"\n{_verdict(a, b, pairs)}")
    _print_loss(a, pairs, shape)
    _print_loss(b, pairs, shape)
    return 0


class _Duelists(ExitStack):
    """Use it in a `with` statement, which ends the processes of students' programs."""

    def __init__(self, shape: Shape, seconds: float | None) -> None:
        super().__init__()
        self.shape = shape
        self.seconds = seconds
        # A file that both players name is loaded once, so that they count as equal.
        self.evaluator = cache(loaded_evaluator)
        self.program = cache(self._start)

    def named(self, name: str) -> Duelist:
        if name.lower() == "random":
            return Duelist(name, None)
        if name.lower() in list(Level):
            return Duelist(name, self._options(Level(name.lower())))
        word, after = re.findall(r"(.*?)(?::(-?\w*))?$", name)[0]
        level: Level | FixedDepth = Level.PERFECT
        if is_evaluator_file(word):
            word = os.path.abspath(word)
            if after.isidentifier() or not after:
                # It may be a whole program, which is not safe to run in this process.
                program = self.program(word, after)
                if after or not program.inquire(False, "has_function", "evaluate"):
                    return Duelist(name, self._playing(program))
        elif word.lower() not in EVALUATORS:
            players = ", ".join([*Level, "random", *EVALUATORS])
            raise InputError(
                f"{quoted(name)} is no player: use {players} or FILE.py, "
                "as in lines:2, mine.py:2 or mine.py:minimax"
            )
        if after:
            level = FixedDepth(whole_number(1)(after))
        return Duelist(name, self._options(level, self.evaluator(word)))

    def _options(self, level: Level | FixedDepth, evaluator: Evaluator | None = None) -> Options:
        seconds = self.seconds
        if seconds is None and self.shape != CLASSIC and not isinstance(level, FixedDepth):
            seconds = LARGE_BOARD_SECONDS
        speedups = default_speedups(self.shape)
        return Options(level=level, evaluator_file=evaluator, speedups=speedups, seconds=seconds)

    def _start(self, path: str, function: str) -> Program:
        copy = self.enter_context(copy_of_program(Path(path)))
        program = self.enter_context(Program(copy, function, self.seconds or CALL_SECONDS))
        program.either_side = True
        program.start()
        return program

    def _playing(self, program: Program) -> Program:
        if self.shape != CLASSIC:
            raise InputError(f"{program.name}: a function plays on 3×3 only")
        program.find()
        found = program.found[0]
        if len(found.sides) < 2:
            raise InputError(f"{program.name} plays only {found.sides}; a duel needs both")
        if any(each.function != found.function for each in program.found):
            settled_check(program)  # which refuses if only some of them are right
        program.use(found)
        return program


def _warn_if_unused(player: Duelist) -> None:
    if not isinstance(player.method, Options) or player.method.evaluator_file is None:
        return
    if not any(choice.estimated for choice in player.choices):
        without_depth = re.sub(r":\d+$", "", player.name)
        complain(
            f"warning: the evaluator of {player.name} decided no move, because every search saw "
            f"the end of the game. Give it a small depth, as in {without_depth}:2"
        )


def _row(player: Duelist, other: Duelist, wins: Counter[Duelist | None]) -> tuple[str, ...]:
    won, drawn, lost = wins[player], wins[None], wins[other]
    score = (won + drawn / 2) / wins.total()
    counts = [choice.nodes for choice in player.choices if choice.nodes is not None]
    nodes = f"{mean(counts):,.0f}" if counts else "-"
    seconds = duration(mean(choice.seconds for choice in player.choices))
    return player.name, f"{won:,}", f"{drawn:,}", f"{lost:,}", f"{score:.0%}", nodes, seconds


def _verdict(a: Duelist, b: Duelist, pairs: Sequence[Pair]) -> str:
    leads = [lead_of(a, pair) for pair in set(pairs)]  # a repeated pair is no new evidence
    ahead, behind = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    if ahead + behind == 0:
        return "Every pair came out even, so neither is shown to be better."
    chance = chance_of_gap(ahead, behind)
    split = (
        f"{a.name} came out ahead in {counted(ahead, 'distinct pair')}, and {b.name} in {behind:,}."
    )
    odds = "p < 0.001" if chance < 0.001 else f"p = {chance:.3f}"
    if chance >= SIGNIFICANT:
        return f"{split} That could be chance (sign test, {odds})."
    better = a if ahead > behind else b
    return f"{split} That is unlikely to be chance (sign test, {odds}): {better.name} is better."


def _print_loss(player: Duelist, pairs: Sequence[Pair], shape: Shape) -> None:
    """One from a pair in which it fell behind, so that the opening is not all to blame."""
    behind = [game for pair in pairs if lead_of(player, pair) < 0 for game in pair if game.winner]
    if behind:
        squares = behind[0].squares
        command = f"{PROGRAM} review {' '.join(map(str, squares))}"
        if shape != CLASSIC:
            command += f" --size {shape.rows}x{shape.columns} --line {shape.k}"
        side = Player.O if len(squares) % 2 else Player.X
        say(f"\n{player.name} lost this game as {side}, and its rival did better on that side:")
        say(f"  {command}")
