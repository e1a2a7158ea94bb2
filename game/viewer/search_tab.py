"""The Search tab: a search on the board, replayed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ai.grid import Position
from ai.recording.trace import Recording
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Action, Ui
from game.kit.widgets import Button, draw_failure, menu_button
from game.overlay.explaining import Explainer, draw_explanation, sum_of
from game.overlay.stepping import SearchToShow
from game.trees.tree import Convention
from game.viewer.pseudocode import TEST_FIRST_TIP
from game.viewer.replay import Replay, Status
from game.viewer.subject import BoardSubject, record_position
from game.viewer.viewer import Save, Viewer
from game.words import counted, sentence
from game.worker.queue import JobSlot, Priority, Worker

# On a large board, one step back from the full depth would still be too deep to finish.
# So that step goes straight to this depth.
DEPTH_BELOW_ALL = 8
USES_CHANCE = "The evaluator did not give the same scores this time."


class SearchTab:
    def __init__(
        self,
        ui: Ui,
        worker: Worker,
        search_to_show: Callable[[], SearchToShow],
        save: Save,
        practise: Action,
    ) -> None:
        self.ui = ui
        self.search_to_show = search_to_show
        self.save = save
        self.practise = practise
        self.search = search_to_show()
        self.settings = self.search.settings  # with the changes that are made here
        self.slot: JobSlot[Recording] = JobSlot(worker)
        self.convention = Convention.USUAL
        self.viewer: Viewer | None = None
        self.explainer = Explainer(worker)

    @property
    def changed(self) -> bool:
        return self.settings != self.search.settings

    def open(self) -> None:
        """Start again at the place that the Play tab asks for."""
        self.search = self.search_to_show()
        self.settings = self.search.settings
        self.viewer = None

    def update(self) -> bool:
        search = self.search_to_show()
        if (search.position, search.settings) != (self.search.position, self.search.settings):
            self.open()
        self.search = search
        task = partial(record_position, search.position, self.settings)
        if self.slot.ask(task, Priority.AWAITED, shows_its_error=True):
            self.viewer = None
            return True
        if self.viewer is None and self.slot.value:
            subject = BoardSubject(search.position, self.settings)
            replay = Replay(self.slot.value, subject, self.convention)
            if search.branch:  # go to the step at which it ended, or as far as was recorded
                index = replay.branches_of(replay.root).get(search.branch)
                replay.go_to(replay.last_step_of(index or 0))
            else:
                replay.go_to(replay.clearest_cut or 0)
            self.viewer = Viewer(self.ui, replay, self.save)
            self.viewer.last_words = self.why_another_move(replay)
            return True
        return self.viewer is not None and self.viewer.update()

    def why_another_move(self, replay: Replay) -> str:
        """Empty unless this search ends on a move that O did not play."""
        played = self.search.played
        if played is None or replay.result is None or replay.result.move == played:
            return ""
        reason = self.search.why_another or USES_CHANCE
        if self.changed:
            reason = "Your changes have made it a different search."
        elif self.differs(replay):
            reason = USES_CHANCE
        return f"This search picks square {replay.result.move}, but O played {played}. {reason}"

    def differs(self, replay: Replay) -> bool:
        """The recording is not the search that ran before, as when an evaluator uses chance."""
        first = self.search.result
        return bool(first and replay.result and replay.result.root_moves != first.root_moves)

    def leave(self) -> None:
        if self.viewer:
            self.viewer.pause()
        else:
            self.slot.clear()

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def flip_test_first(self) -> None:
        """It is the same search, so the step is kept."""
        is_on = self.convention is Convention.TEST_FIRST
        self.convention = Convention.USUAL if is_on else Convention.TEST_FIRST
        if self.viewer:
            self.viewer.stop_asking()
            self.viewer.replay = self.viewer.replay.copy(self.convention)

    def menu_items(self) -> list[Button]:
        settings, free = self.settings, self.search.position.free
        depth = settings.depth_for(self.search.position)
        shallower = min(depth - 1, DEPTH_BELOW_ALL) if depth >= free else depth - 1
        less = partial(self.change, depth=shallower) if depth > 1 else None
        more = partial(self.change, depth=depth + 1) if depth < free else None
        flip_pruning = partial(self.change, pruning=not settings.pruning)
        flip_symmetry = None
        if settings.evaluator.symmetric:
            flip_symmetry = partial(self.change, up_to_symmetry=not settings.up_to_symmetry)
        return [
            Button("Look further ahead", more, Key.DEEPER),
            Button("Look less far ahead", less, Key.SHALLOWER),
            Button("Pruning", flip_pruning, Key.PRUNING, settings.pruning),
            Button("Leave out mirror images", flip_symmetry, selected=settings.up_to_symmetry),
            Button(
                "Test first",
                self.flip_test_first,
                selected=self.convention is Convention.TEST_FIRST,
                tip=TEST_FIRST_TIP,
            ),
            Button("Undo these changes", self.open if self.changed else None, Key.UNDO),
            Button("Work a tree by hand", self.practise, Key.PRACTISE),
            *(self.viewer.menu_items() if self.viewer else []),
        ]

    def draw_leaf(self, box: Box, viewer: Viewer) -> None:
        """How the evaluator reached the score of the present leaf, or of the one clicked."""
        replay = viewer.replay
        node = viewer.view.clicked or replay.current
        if not (replay.is_leaf(node) and replay.status(node) is Status.DONE):
            return
        position = Position(self.search.position.shape, node.state)
        evaluator = self.settings.evaluator
        if explanation := self.explainer.explanation(evaluator, position):
            head, box = box.cut_top(24)
            self.ui.canvas.box(head._replace(height=1), self.ui.theme.edge)
            self.ui.canvas.text(
                f"This leaf: {sum_of(explanation, evaluator)}", head, Text.NOTE, bold=True
            )
            draw_explanation(self.ui, box._replace(height=min(box.height, 100)), explanation)

    def draw(self, room: Box) -> None:
        ui = self.ui
        bar, tree = room.cut_top(30, Gap.TIGHT)
        more, bar = bar.cut_right(88, Gap.NORMAL)
        menu_button(ui, more, "More", self.menu_items())
        title, warns = self.title()
        place, bar = bar.cut_left(ui.canvas.measure(title, Text.LEAD, True) + 1, Gap.WIDE)
        ui.canvas.text(title, place, Text.LEAD, ui.theme.x if warns else ui.theme.text, bold=True)
        ui.canvas.text(self.extent(), bar, Text.NOTE, ui.theme.muted, "right")
        if self.search.about and not self.changed:
            about, tree = tree.cut_top(18, Gap.HAIR)
            ui.canvas.text(self.search.about, about, Text.BODY, ui.theme.muted)
        if self.viewer:
            if spare := self.viewer.draw(tree):
                self.draw_leaf(spare, self.viewer)
        elif self.slot.error:
            draw_failure(ui, tree, sentence(str(self.slot.error)), self.slot.clear)
        elif self.slot.job and self.slot.job.nodes:
            progress = f"Recording the search: {counted(self.slot.job.nodes, 'node')}…"
            ui.canvas.text(progress, tree, Text.LEAD, ui.theme.muted, "center")

    def title(self) -> tuple[str, bool]:
        """The title, and whether it warns that this is not the search that was asked for."""
        if self.changed and self.search.played:
            return "Searched with your changes", True
        if self.viewer and not self.changed and self.differs(self.viewer.replay):
            return "Searched again, with differences", True
        return self.search.title, False

    def extent(self) -> str:
        """How far the search looks, or where its recording stops."""
        if self.viewer and (replay := self.viewer.replay).result is None:
            square = replay.node_of(replay.tried(0)[-1]).path[0]
            return f"Recorded only into square {square}'s branch"
        depth = self.settings.depth_for(self.search.position)
        words = f"Looks {counted(depth, 'move')} ahead"
        if depth >= self.search.position.free:
            words = "Looks to the end"
        return words if self.settings.pruning else f"{words}, without pruning"
