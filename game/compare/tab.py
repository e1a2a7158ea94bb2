"""The Compare tab: three experiments on the present board, or on the one that O last faced."""

from collections.abc import Callable
from functools import partial

from ai.engine import SearchRun, SearchSettings
from ai.evaluators.evaluator import Evaluator
from game.board import Board
from game.compare import experiments
from game.compare.chart import draw_chart
from game.compare.experiments import RUNGS, Findings
from game.compare.growth import Growth
from game.kit.boards import draw_small_board
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Ui
from game.kit.widgets import Button, bar, button, draw_failure, stepper, switch
from game.overlay.figures import moves_ahead
from game.overlay.store import ComparisonStore
from game.play.opponent import Decision
from game.words import duration, rung_name, sentence, shape_name, value_label
from game.worker.queue import JobSlot, Priority

BUDGET_HEIGHT, FIGURES_HEIGHT, BAR_HEIGHT = 100, 26, 7
LADDER_HEADINGS = ("", "Nodes", "Time", "Value", "Use in play")
LADDER_COLUMNS = (104, 96, 76, 80, 92)
DEEPENING = (
    "Each looks 1 move ahead, then starts again for 2, and so on, "
    "until these rounds together have used up the nodes."
)

SaveChart = Callable[[Growth, Board, Evaluator], None]


class CompareTab:
    def __init__(self, ui: Ui, store: ComparisonStore, save_chart: SaveChart) -> None:
        self.ui = ui
        self.store = store
        self.referee = store.referee
        self.save_chart = save_chart
        self.source: tuple[Board, int | None, Evaluator] | None = None  # what the figures are of
        self.wants_os_board = False  # the one that the overlay is about
        self.depth = 0
        self.shows_more = False  # the speed-ups, and the textbook's bounds
        self.slot: JobSlot[Findings] = JobSlot(store.referee.worker)

    @property
    def decision(self) -> Decision | None:
        """O's move whose board is searched. None for the present board."""
        return self.store.shown if self.wants_os_board else None

    @property
    def board(self) -> Board:
        if self.decision:
            return self.decision.board
        match = self.referee.match
        return match.turns[-1].before if match.board.over and match.turns else match.board

    @property
    def evaluator(self) -> Evaluator:
        if self.decision:
            return self.decision.settings.evaluator
        return self.referee.settings.evaluator

    @property
    def limit(self) -> float:
        return experiments.experiment_limit(self.board.shape, self.referee.options.seconds)

    @property
    def findings(self) -> Findings:
        return self.slot.value or Findings()

    def update(self) -> bool:
        position = self.board.position
        # On O's board it searches as O did, so that the counts are the overlay's.
        order = self.decision.settings.root_order if self.decision else ()
        depth = self.decision.settings.depth if self.decision else self.referee.settings.depth
        if self.source != (self.board, depth, self.evaluator):
            self.source = self.board, depth, self.evaluator
            self.depth = min(depth or experiments.usual_depth(position), position.free)
        if self.board.over:
            return False
        settings = SearchSettings(self.depth, evaluator=self.evaluator, root_order=order)
        task = partial(experiments.run_experiments, position, settings, self.limit, self.shows_more)
        return self.slot.ask(task, Priority.EXPERIMENT, shows_its_error=True)

    def leave(self) -> None:
        if self.slot.job and not self.slot.job.done:
            self.slot.clear()  # so it runs again on coming back

    def set_depth(self, depth: int) -> None:
        self.depth = depth

    def flip_board(self) -> None:
        self.wants_os_board = not self.wants_os_board

    def flip_more(self) -> None:
        self.shows_more = not self.shows_more

    def save(self) -> None:
        self.save_chart(self.findings.growth, self.board, self.evaluator)

    def draw(self, room: Box) -> None:
        ui, canvas = self.ui, self.ui.canvas
        if self.board.over:
            text = "The game is over, so there is no search to compare. Start a new game."
            canvas.text(text, room, Text.LEAD, ui.theme.muted, "center")
            return
        head, room = room.cut_top(52, Gap.NORMAL)
        self.draw_head(head)
        if error := self.slot.error:
            draw_failure(ui, room, sentence(str(error)), self.slot.clear)
            return
        foot, room = room.cut_bottom(36, Gap.CLOSE)
        left, chart = room.columns([1, 1], Gap.NORMAL)
        height = BUDGET_HEIGHT if self.shows_more else 0.45 * left.height
        budget, ladder = left.cut_bottom(height, Gap.NORMAL)
        self.draw_ladder(canvas.card(ladder))
        self.draw_budget(canvas.card(budget))
        draw_chart(canvas, canvas.card(chart), self.findings.growth, self.board, self.shows_more)
        ui.message(self.footnote(), foot, Text.NOTE, ui.theme.muted)

    def draw_ladder(self, room: Box) -> None:
        """A rung for each search. With More, each has a switch to use it in play."""
        canvas, theme, ladder = self.ui.canvas, self.ui.theme, self.findings.ladder
        title, room = room.cut_top(28)
        head, room = room.cut_top(18)
        verdict, room = room.cut_bottom(22, Gap.TIGHT)
        words = "What each step saves" if self.shows_more else "The same depth: how many nodes?"
        rungs = RUNGS if self.shows_more else RUNGS[:2]
        shares = LADDER_COLUMNS if self.shows_more else LADDER_COLUMNS[:-1]
        canvas.text(words, title, Text.LEAD, bold=True)
        for cell, heading in zip(head.columns(shares, Gap.TIGHT), LADDER_HEADINGS, strict=False):
            canvas.text(heading, cell, Text.SMALL, theme.muted, "right")

        # Minimax is counted first, in turns with pruning. Then the ladder fills from the bottom.
        waiting = [name for name in ("minimax", *reversed(rungs)) if name not in ladder]
        job = self.slot.job
        for row, name in zip(room.rows([1] * len(rungs)), rungs, strict=True):
            figures, track = Box.around(row.center, row.width, 36).cut_top(FIGURES_HEIGHT, Gap.HAIR)
            label, nodes, time, value, *play = figures.columns(shares, Gap.TIGHT)
            canvas.text(rung_name(name), label, Text.BODY, bold=True)
            if run := ladder.get(name):
                share = run.nodes / max(1, *(each.nodes for each in ladder.values()))
                bar(self.ui, track._replace(height=BAR_HEIGHT), share, name != "minimax")
                result = self.label_of(run.result.value) if isinstance(run, SearchRun) else ""
                canvas.text(f"{run.nodes:,}", nodes, align="right", bold=bool(result))
                canvas.text(duration(run.seconds), time, align="right")
                color = theme.text if result else theme.x
                canvas.text(result or "unfinished", value, Text.BODY, color, "right")
            elif job and job.nodes and not job.done and name == waiting[0]:
                canvas.text(f"{job.nodes:,}…", nodes, Text.BODY, theme.muted, "right")
            if play and name != "minimax":
                switch(self.ui, play[0], self.use_in_play(name), Text.NOTE)
        self.draw_verdict(verdict)

    def label_of(self, value: float) -> str:
        """A user's evaluator may give more decimals than the column has room for."""
        return value_label(round(value, 3), self.evaluator)

    def draw_verdict(self, box: Box) -> None:
        canvas, values = self.ui.canvas, experiments.finished_values(self.findings.ladder)
        if len(set(values)) > 1:
            canvas.text("✗ The values differ.", box, Text.BODY, canvas.theme.bad)
        elif len(values) > 1:
            who = f"The {len(values)} finished" if self.shows_more else "Both"
            agree = f"✓ {who} searches agree on the value: {self.label_of(values[0])}."
            canvas.text(agree, box, Text.BODY, canvas.theme.good)

    def draw_budget(self, room: Box) -> None:
        """A block for each move that a search looks ahead."""
        canvas, theme, budget = self.ui.canvas, self.ui.theme, self.findings.budget
        if budget is None:
            return
        title, room = room.cut_top(28)
        nodes = budget.pruned.settings.nodes
        canvas.text(f"The same {nodes:,} nodes: how deep?", title, Text.LEAD, bold=True)
        if not self.shows_more:
            words, room = room.cut_top(40)
            canvas.paragraph(DEEPENING, words, Text.NOTE, theme.muted, centered=False)
        for row, rung, run in zip(room.rows([1, 1]), RUNGS, budget, strict=False):
            label, blocks, figure = row.columns([100, 200, 130], Gap.TIGHT)
            canvas.text(rung_name(rung), label, Text.BODY, bold=True)
            depth, free = run.result.depth, run.position.free
            color = theme.o if run.settings.pruning else theme.line
            for block in blocks.columns([1] * max(8, budget.pruned.result.depth), Gap.HAIR)[:depth]:
                canvas.box(Box.around(block.center, block.width, 18), color, 3)
            reach = "to a sure win" if run.proven and depth < free else moves_ahead(depth, free)
            canvas.text(reach, figure, Text.LEAD, align="right", bold=True)

    def draw_head(self, box: Box) -> None:
        ui, board = self.ui, self.board
        icon, box = box.cut_left(52, Gap.WIDE)
        ui.canvas.box(icon, ui.theme.panel, 7, ui.theme.line)
        draw_small_board(ui.canvas, board, icon.inset(4))
        tools, box = box.cut_right(390 if self.shows_more else 264, Gap.NORMAL)
        if self.store.shown:
            place, box = box.cut_right(170, Gap.NORMAL)
            self.draw_other_board_button(place.inset(0, 9))
        title, subtitle = box.inset(0, 4).rows([1, 1])
        ui.canvas.text(self.board_name(), title, Text.LEAD, bold=True)
        turn = f"{shape_name(board.shape)}; {board.to_move} to move"
        ui.canvas.text(turn, subtitle, Text.NOTE, ui.theme.muted)

        more, tools = tools.inset(0, 9).cut_right(84, Gap.NORMAL)
        depth, save = tools.cut_right(172, Gap.NORMAL)
        at_end = self.depth >= len(board.free)
        shallower = partial(self.set_depth, self.depth - 1) if self.depth > 1 else None
        deeper = None if at_end else partial(self.set_depth, self.depth + 1)
        reach = f"depth {self.depth}{' (all)' if at_end else ''}"
        stepper(ui, depth, "Depth", reach, shallower, deeper)
        tip = "The speed-ups beyond pruning, and saving the chart."
        label = "Less  ▴" if self.shows_more else "More  ▾"
        button(ui, more, Button(label, self.flip_more, Key.DETAILS, tip=tip, name="More"))
        ui.shortcuts[Key.SAVE] = self.save
        if self.shows_more:
            button(ui, save, Button("Save picture", self.save, Key.SAVE))

    def board_name(self) -> str:
        if self.decision:
            return f"The board before O played {self.decision.square}"
        match = self.referee.match
        if match.board.over:
            return "The board before the last move"
        if match.turns and match.human_to_move:
            return f"The present board, after O played {match.turns[-1].square}"
        return "The present board"

    def draw_other_board_button(self, box: Box) -> None:
        label = "Before O's move"
        tip = "The board that Thinking time is about."
        if self.decision:
            label = "Before the last move" if self.referee.match.board.over else "Present board"
            tip = "The latest board that has a move to search for."
        button(self.ui, box, Button(label, self.flip_board, Key.BOARD, tip=tip, name="Other board"))

    def use_in_play(self, name: str) -> Button:
        referee, options = self.referee, self.referee.options
        if name == "pruning":
            return Button("", referee.toggle_pruning, Key.PRUNING, options.pruning, name=name)
        used = name in options.speedups_on(self.board.shape)
        return Button("", partial(referee.toggle_speedup, name), selected=used, name=name)

    def footnote(self) -> str:
        if not self.shows_more:
            order = "square order"
            if self.decision and self.decision.settings.root_order:
                order = "the order that O did"
            return (
                "Minimax checks every node, which is a board that could follow. Pruning skips the "
                "nodes that cannot change the value: above 0 is good for O, below 0 for X, and 0 "
                f"is even. Depth is the number of moves ahead. The left side uses {order}."
            )
        text = (
            "Each step adds to the one above. In play, speed-ups need pruning on. A search is "
            f"stopped after {self.limit:g}\u00a0s (a quarter of that for the chart)."
        )
        if not self.evaluator.symmetric:
            text += f" Symmetry is left out: {self.evaluator.name} need not be symmetric."
        return text
