"""The viewer that both the Search tab and the Trees tab hold."""

from collections.abc import Callable, Sequence
from functools import partial

from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Ui
from game.kit.widgets import Button, buttons, buttons_from_left, slider
from game.viewer.arranging import needs_the_width
from game.viewer.narration import narrate
from game.viewer.panel import Panel, Panes, panes_below, panes_beside
from game.viewer.question import Question, next_question
from game.viewer.replay import Node, Replay
from game.viewer.tree_view import TreeView

STEP_SECONDS = 0.8  # while it runs by itself
KEY_HEIGHT = 35

Save = Callable[[Replay], None]  # asks where to save it


class Viewer:
    def __init__(
        self, ui: Ui, replay: Replay, save: Save, on_click: Callable[[Node], None] | None = None
    ) -> None:
        self.ui = ui
        self.replay = replay
        self.save = save
        self.view = TreeView(ui, on_click)
        self.next_step_at: float | None = None  # while it runs by itself
        self.last_words = ""  # if set, they take the place of the last step's sentence
        self.question: Question | None = None
        self.answers: list[bool] = []  # whether each was right, since the questions began

    def update(self) -> bool:
        if self.next_step_at is None or self.ui.now < self.next_step_at:
            return False
        self.run()
        return True

    def run(self) -> None:
        """Take a step, and plan the next."""
        self.go_to(0 if self.replay.at_end else self.replay.step + 1)
        if not self.replay.at_end:
            self.next_step_at = self.ui.now + STEP_SECONDS

    def pause(self) -> None:
        self.next_step_at = None

    def go_to(self, step: int) -> None:
        self.pause()
        self.stop_asking()
        self.replay.go_to(step)

    # Cut, or go on?

    def start_asking(self) -> None:
        """From the present step. At the end, that means from the start."""
        self.answers = []
        step = next_question(self.replay, 0 if self.replay.at_end else self.replay.step)
        if step is None:
            self.ui.tell("From this step on, no node has a cut-off to decide.")
        else:
            self.ask(step)

    def ask(self, step: int) -> None:
        self.go_to(step)
        self.question = Question(step)
        self.replay.is_before_the_test = True

    def answer(self, question: Question, said_cut: bool | None) -> None:
        question.is_revealed = True
        self.replay.is_before_the_test = False
        question.said_cut = said_cut
        is_cut = question.is_cut(self.replay)
        if said_cut is not None:
            self.answers.append(said_cut == is_cut)
        if is_cut:
            self.replay.go_to(question.step + 1)

    def stop_asking(self) -> None:
        self.question = None
        self.replay.is_before_the_test = False

    # Drawing.

    def menu_items(self) -> list[Button]:
        replay = self.replay
        step_over = None if replay.at_end else partial(self.go_to, replay.after_subtree)
        return [
            Button("Step over a subtree", step_over, Key.DOWN),
            *self.view.menu_items(),
            Button("Save picture or slides", partial(self.save, replay.copy()), Key.SAVE),
        ]

    def panes(self, room: Box) -> Panes:
        """The side panel gives way to a wide tree."""
        beside = panes_beside(room)
        below = panes_below(room)
        is_wide = needs_the_width(self.replay, beside.tree, below.tree, self.ui.canvas.scale)
        return below if is_wide else beside

    def draw(self, room: Box, own_buttons: Sequence[Button] = ()) -> Box | None:
        """The tab's own buttons stand beside Step. Returns the spare room of the side panel."""
        panes = self.panes(room)
        tree = panes.tree
        if key := self.replay.subject.key:
            place, tree = tree.cut_bottom(KEY_HEIGHT, Gap.TIGHT)
            self.ui.canvas.paragraph(key, place, Text.NOTE, self.ui.theme.muted)
        self.view.draw(tree, self.replay)
        question = self.question
        text = narrate(self.replay)
        color = None
        if question:
            text = question.words(self.replay)
            self.draw_question_buttons(panes.transport, question)
        else:
            self.draw_transport(panes.transport, own_buttons)
        if self.last_words and self.replay.at_end:
            text = self.last_words
        if question and question.said_cut is not None:
            color = self.ui.theme.good if self.answers[-1] else self.ui.theme.bad
        is_hidden = question is not None and not question.is_revealed
        return Panel(self.ui, self.replay, is_hidden).draw(panes, text, color)

    def draw_question_buttons(self, box: Box, question: Question) -> None:
        ui = self.ui
        stop = Button("Stop asking", self.stop_asking, Key.LEAVE)
        tally = f"{sum(self.answers)} of {len(self.answers)} right" if self.answers else ""
        if not question.is_revealed:
            specs = [
                Button("Cut", partial(self.answer, question, True), Key.CUT),
                Button("Go on", partial(self.answer, question, False), Key.GO_ON),
                Button("Show the answer", partial(self.answer, question, None), Key.FORWARD),
                stop,
            ]
        elif (step := next_question(self.replay, question.step + 1)) is not None:
            specs = [Button("Next question", partial(self.ask, step), Key.FORWARD, primary=True)]
            specs.append(stop)
        else:
            specs = [Button("Done", self.stop_asking, Key.FORWARD, primary=True)]
            ui.shortcuts[Key.LEAVE] = self.stop_asking
            tally = f"That was the last question. {tally}"
        rest = buttons_from_left(ui, box, specs)
        ui.canvas.text(tally, rest, Text.LEAD, ui.theme.muted, "right")

    def draw_transport(self, box: Box, own_buttons: Sequence[Button]) -> None:
        ui = self.ui
        replay = self.replay
        step = replay.step
        cut = replay.next_cut
        forward = None if replay.at_end else partial(self.go_to, step + 1)
        run = Button("Run", self.run) if self.next_step_at is None else Button("Stop", self.pause)
        ask = self.start_asking if replay.pruning else None
        specs = [
            Button("Back", partial(self.go_to, step - 1) if step else None, Key.BACK),
            Button("Step", forward, Key.FORWARD, primary=True),
            Button("Next cut-off", None if cut is None else partial(self.go_to, cut), Key.NEXT_CUT),
            run._replace(key=Key.RUN, name="Run or stop"),
            Button("Ask me", ask, Key.ASK, tip="Cut, or go on? The answer is hidden until given."),
            *own_buttons,
        ]
        row, track = box.cut_left(470 + 134 * len(own_buttons), Gap.NORMAL)
        buttons(ui, row, specs)
        ui.shortcuts[Key.START] = partial(self.go_to, 0)
        ui.shortcuts[Key.END] = partial(self.go_to, replay.last_step)

        def scrub(share: float) -> None:
            self.go_to(round(share * replay.last_step))

        slider(ui, track, "Scrub", step / max(replay.last_step, 1), scrub)
