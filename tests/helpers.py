"""What several test files share."""

import operator
import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import brute

from ai.monitor import Monitor
from game.overlay.store import ComparisonStore
from game.play.match import GameRecord, Match
from game.play.options import Options
from game.play.referee import Referee
from game.trees.generate import Dealer
from game.trees.solving import Exercise, solve_tree
from game.trees.writing import write_tree
from game.viewer.replay import Replay
from game.viewer.subject import TreeSubject
from game.worker.queue import Job

ROOT = Path(__file__).parents[1]
HOLDS = {"exact": operator.eq, "upper": operator.le, "lower": operator.ge}


def check_result(result, cells, player, shape=brute.CLASSIC):
    """The value is right, every bound is true, the line keeps the value, the counts add up."""
    values = brute.move_values(cells, player, result.depth, shape)
    assert result.value == values[result.move] == brute.value(cells, player, result.depth, shape)
    assert all(HOLDS[move.bound](values[move.move], move.value) for move in result.root_moves)
    assert result.nodes == 1 + sum(move.nodes for move in result.root_moves)
    for ply, square in enumerate(result.principal_variation, 1):
        cells, player = brute.put(cells, square, player), brute.OTHER[player]
        assert brute.value(cells, player, result.depth - ply, shape) == result.value


def check_text_fits(window):
    """No text is cut short, off the screen, across a control's edge or on other text."""
    canvas = window.ui.canvas
    assert canvas.cut_short == []
    # A line of text is taller than its letters.
    inks = [(w.text, w.rect.inflate(-1, -w.pixels // 3)) for w in canvas.written]
    controls = [canvas.rect(control.box) for control in window.ui.controls]
    for text, ink in inks:
        assert canvas.surface.get_rect().contains(ink), text
        assert all(rect.contains(ink) for rect in controls if rect.colliderect(ink)), text
    for (text, ink), (other_text, other_ink) in combinations(inks, 2):
        assert not ink.colliderect(other_ink), (text, other_text)


NODES_A_SECOND = 100_000


def node_clock(listener=None):
    """The clock ticks with the nodes entered, so no test depends on the machine's speed."""
    monitor = Monitor(listener, now=lambda: 0)
    monitor.now = lambda: monitor.nodes / NODES_A_SECOND
    return monitor


def children(replay, node):
    return [replay.child(node, *branch) for branch in replay.branches_of(node).items()]


def finished(text, **choices):
    exercise = Exercise(text, **choices)
    tree, recording = solve_tree(exercise, Monitor())
    replay = Replay(recording, TreeSubject(tree), exercise.convention)
    replay.go_to(replay.last_step)
    return replay


class InlineWorker:
    """Runs each job when polled, in this process and on the node clock."""

    def __init__(self):
        self.jobs = []

    def submit(self, task, priority):
        self.jobs.append(Job(task, priority))
        return self.jobs[-1]

    def hurry(self, job):
        job.hurried = True

    def cancel(self, job):
        self.jobs = [each for each in self.jobs if each is not job]

    def poll(self):
        jobs, self.jobs = self.jobs, []
        for job in jobs:
            answer = job.task(node_clock())
            job.value, job.done = list(answer)[-1] if isinstance(answer, Iterator) else answer, True
        return bool(jobs)


def settle(referee):
    """Until O has moved, with no window."""
    now = referee.opponent.asked_at
    while referee.match.computer_to_move:
        now += 1000
        referee.update(now)
    return referee


def compared(board, **options):
    """O's move on this board, with every search of the overlay run, on the node clock."""
    referee = settle(Referee(Match(GameRecord(board)), Options(**options), InlineWorker()))
    return all_compared(referee)[-1]


def all_compared(referee):
    store = ComparisonStore(referee)
    store.update()
    while store.running:
        referee.worker.poll()
        store.update()
    return [store.of(decision) for decision in store.decisions]


def timed_at(comparison, *times):
    """With these seconds, one for each of its searches."""
    for algorithm, seconds in zip(comparison.algorithms, times, strict=True):
        report = comparison.reports[algorithm]
        run = report.run and replace(report.run, seconds=seconds)
        comparison = comparison.with_report(algorithm, report._replace(seconds=seconds, run=run))
    return comparison


def faulty(how, monitor):
    """Tasks for the worker, which must be able to import them."""
    if how == "dies":
        os._exit(1)
    while how == "spins":
        pass
    raise ValueError("planted")


def thinned(items, step):
    """All of them under --exhaustive, and otherwise every so many."""
    return items if os.environ.get("EXHAUSTIVE_TESTS") else items[::step]


def random_tree(branching, depth, random):
    return write_tree(Dealer((branching,) * depth, 0, random).deal())


def last_search(game):
    """The search that chose O's last move."""
    return game.match.game.turns_of_o[-1].search
