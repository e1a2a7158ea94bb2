"""The Trees tab: any small tree, through the same search and the same viewer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import getrandbits
from typing import Any

from game.errors import InputError
from game.kit import clipboard
from game.kit.field import Field
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Action, Ui
from game.kit.widgets import Button, Menu, buttons, buttons_from_left, draw_failure, menu_button
from game.readers.files import MEGABYTE, plain_newlines, read_text
from game.readers.numbers import with_decimal_point
from game.trees.generate import EXAMPLES, random_tree
from game.trees.readers import MOST_CHARACTERS, NoShapeError, locate
from game.trees.readers.drafts import SMALL_TREE, read_leaf
from game.trees.shapes import Branching, shape_tree, shapes_for
from game.trees.solving import Exercise, Solution, reorder_tree, solve
from game.trees.tree import Convention
from game.trees.writing import swap_labels, write_tree
from game.viewer.answers_dialog import AnswersDialog
from game.viewer.panel import panes_beside
from game.viewer.pseudocode import TEST_FIRST_TIP
from game.viewer.replay import Node, Replay
from game.viewer.subject import TreeSubject
from game.viewer.viewer import Save, Viewer
from game.words import counted, sentence
from game.worker.queue import GivenUpError, JobSlot, Priority, Worker

NewText = tuple[str, bool]  # a tree, and whether its root is MAX
RANDOM_SHAPES = ((3, 3), (2, 2, 2, 2), (3, 3, 3))  # the children of a node, level by level
FIRST_TREE = Exercise(EXAMPLES["Russell and Norvig's tree"])
TOP_ROW = 32
EDITOR_HEIGHT = 68  # while it has the keyboard
TOOLS_WIDTH = 210
SHAPES_HEIGHT = 34
SHAPES_IN_A_ROW = 5
LEAST_TO_SHAPE = 4  # leaves


class LeafDialog:
    def __init__(self, text: str, accept: Callable[[str], None]) -> None:
        self.field = Field("Leaf", text, most=24)
        self.accept = accept

    def draw(self, ui: Ui) -> None:
        def change() -> None:
            word = with_decimal_point(self.field.text.strip())
            read_leaf(word)  # refuses a bad one, and the dialog stays open
            ui.close_dialog()
            self.accept(word)

        title, field, note, row = ui.begin_dialog(400, 210).rows([26, 36, 38, 36], Gap.NORMAL)
        ui.canvas.text("Change this leaf", title, Text.HEADING, bold=True)
        self.field.draw(ui, field, change)
        text = "A number, or a name or ? for an unknown."
        ui.message(text, note, Text.NOTE, ui.theme.muted, in_dialog=True)
        specs = [
            Button("Change", change, Key.CONFIRM),
            Button("Cancel", ui.close_dialog, Key.LEAVE),
        ]
        buttons(ui, row, specs, even=True)


class TreesTab:
    def __init__(
        self, ui: Ui, worker: Worker, save: Save, practise: Action, remembered: Exercise | None
    ) -> None:
        self.ui = ui
        self.save = save
        self.practise = practise
        self.remembered = remembered
        self.chosen = remembered or FIRST_TREE  # for its switches; the text comes from the field
        self.field = Field("Tree text", self.chosen.text, most=MOST_CHARACTERS)
        self.given = self.exercise  # as remembered, or by the command line
        self.hide_pruned = False  # only the command line asks for that
        self.shape: tuple[int, ...] = RANDOM_SHAPES[0]  # of the last random tree
        self.solving: JobSlot[Solution] = JobSlot(worker)
        self.writing: JobSlot[NewText] = JobSlot(worker)  # a random tree, or this one reordered
        self.solution: Solution | None = None  # of the last tree that could be searched
        self.viewer: Viewer | None = None  # of its last round
        self.wants_best_first = False  # of the tree that is being written
        self.best_first_text = ""
        self.text_of_this_tree = ""  # any other text is a new tree, whose answer stays hidden
        self.shapes_page = 0

    @property
    def exercise(self) -> Exercise:
        return replace(self.chosen, text=self.field.text, branching=())

    @property
    def to_remember(self) -> Exercise | None:
        """A tree from the command line replaces nothing, unless it is then changed."""
        return self.remembered if self.exercise == self.given else self.exercise

    def update(self) -> bool:
        if self.solving.ask(partial(solve, self.exercise), Priority.AWAITED, shows_its_error=True):
            self.writing.clear()  # it must not replace what the user has typed since
        elif self.writing.value:
            text, maximizing = self.writing.value
            self.writing.clear()
            self.best_first_text = text if self.wants_best_first else ""
            self.set_text(text, None if maximizing else False)
            self.text_of_this_tree = text  # `write` has chosen its step
            return self.update()
        if self.solving.value and self.solving.value is not self.solution:
            self.show(self.solving.value)
            return True
        return self.viewer is not None and self.viewer.update()

    def leave(self) -> None:
        if self.viewer:
            self.viewer.pause()

    def show(self, solution: Solution) -> None:
        """A new tree opens unsolved. A change to a solved tree shows its outcome at once."""
        tree, recording = solution.rounds[-1]
        replay = Replay(recording, TreeSubject(tree), self.chosen.convention)
        replay.hide_pruned = self.hide_pruned
        is_the_same_tree = self.field.text == self.text_of_this_tree
        self.text_of_this_tree = self.field.text
        before = self.viewer.replay if self.viewer and is_the_same_tree else None
        if before and before.at_end:
            replay.go_to(replay.last_step)
        elif before and before.convention is not replay.convention:
            replay.go_to(before.step)  # the steps are the same
        self.solution = solution
        self.viewer = Viewer(self.ui, replay, self.save, self.edit_leaf)

    # Ways to get a tree.

    def open_text(self, text: str) -> None:
        self.hide_pruned = False
        self.set_text(text, None)
        if self.viewer:
            self.viewer.go_to(0)

    def set_text(self, text: str, maximizing: bool | None) -> None:
        self.field.set(text)
        self.change(maximizing=maximizing, depth=None, deepen=False)

    def open_file(self, name: str) -> None:
        self.open_text(read_text(name, MEGABYTE))

    def open_exercise(self, exercise: Exercise, hide_pruned: bool = False) -> None:
        # A flat list is written out in brackets, so that the text says what the picture shows.
        self.field.set(write_tree(exercise.read()) if exercise.branching else exercise.text)
        self.chosen = exercise
        self.hide_pruned = hide_pruned
        self.given = self.exercise

    def paste(self) -> None:
        self.open_text(plain_newlines(clipboard.paste()).strip())

    def draw_random(self, shape: tuple[int, ...]) -> None:
        self.shape = shape
        task = partial(random_tree, shape, self.chosen.right_to_left, getrandbits(32))
        self.write(task, solved=False)
        self.wants_best_first = False

    def reorder(self, best_first: bool) -> None:
        self.write(partial(reorder_tree, self.exercise, best_first), solved=True)
        self.wants_best_first = best_first

    def show_other_shapes(self) -> None:
        self.shapes_page += 1

    def give_shape(self, branching: Branching) -> None:
        self.write(partial(shape_tree, self.exercise, branching), solved=False)
        self.wants_best_first = False
        self.shapes_page = 0

    def write(self, task: partial[NewText], solved: bool) -> None:
        if self.viewer:
            self.viewer.go_to(self.viewer.replay.last_step if solved else 0)
        self.writing.ask(task, Priority.AWAITED)

    def amend(self, text: str) -> None:
        """It is still the tree that is shown."""
        self.field.set(text)
        self.text_of_this_tree = text

    def edit_leaf(self, node: Node) -> None:
        if self.solving.value is None:  # the text has changed since the picture was made
            return
        if span := self.solving.value.rounds[-1].tree.spans.get(node.state):
            text, (start, end) = self.field.text, span
            dialog = LeafDialog(
                text[start:end], lambda new: self.amend(text[:start] + new + text[end:])
            )
            self.ui.open_dialog(dialog, dialog.field.name)

    # The switches.

    def change(self, **changes: Any) -> None:
        self.chosen = replace(self.chosen, **changes)

    def flip_root(self, to_maximizing: bool) -> None:
        self.amend(swap_labels(self.field.text))
        self.change(maximizing=to_maximizing)

    def switches(self) -> list[Button]:
        chosen = self.chosen
        maximizing = chosen.maximizing
        if maximizing is None:
            maximizing = self.solution is None or self.solution.typed.maximizing

        def switch(label: str, name: str, tip: str) -> Button:
            is_on = getattr(chosen, name)
            return Button(label, partial(self.change, **{name: not is_on}), selected=is_on, tip=tip)

        def pseudocode(label: str, convention: Convention, tip: str) -> Button:
            is_on = chosen.convention is convention
            flip = partial(self.change, convention=Convention.USUAL if is_on else convention)
            return Button(label, flip, selected=is_on, tip=tip)

        pruning = switch("Pruning", "pruning", "Without it, this is plain minimax.")
        flip_root = partial(self.flip_root, not maximizing)
        deepen = "Search to depth 1, 2, …, best first. It needs static values, as in B=4[3,5]."
        return [
            pruning._replace(key=Key.PRUNING),
            Button("MIN root", flip_root, selected=not maximizing, tip="MIN moves first."),
            switch("Right to left", "right_to_left", "Try each node's children from the right."),
            switch("Strict", "strict", "Cut only when α > β, and not on a tie."),
            pseudocode("Test first", Convention.TEST_FIRST, TEST_FIRST_TIP),
            pseudocode("Fail-hard", Convention.FAIL_HARD, "Keep each value between α and β."),
            switch("Deepen", "deepen", deepen),
        ]

    # Drawing.

    def draw(self, room: Box) -> None:
        ui = self.ui
        error = self.solving.error
        is_typing = ui.focus == self.field.name
        top, room = room.cut_top(EDITOR_HEIGHT if is_typing else TOP_ROW, Gap.CLOSE)
        tools, editor = top.cut_right(TOOLS_WIDTH, Gap.NORMAL)
        editor, status = editor.columns([1.4 if is_typing else 1, 1], Gap.WIDE)
        is_wrong = error is not None and not isinstance(error, NoShapeError)
        self.field.draw(ui, editor, self.stop_typing, error.place if error and is_wrong else None)
        ui.shortcuts |= {Key.CONFIRM: self.start_typing, Key.PASTE: self.paste}
        ui.shortcuts[Key.UNDO] = partial(self.field.key, "Ctrl+Z")
        self.draw_tools(tools._replace(height=TOP_ROW))
        if leaves := self.leaves_in_a_row:
            row, room = room.cut_top(SHAPES_HEIGHT, Gap.CLOSE)
            self.draw_shapes(row, leaves)
        if isinstance(error, GivenUpError):
            draw_failure(ui, room, sentence(str(error)), self.solving.clear)
        elif error:
            self.draw_error(room, error)
        elif self.viewer and self.solution:
            pruning, *others = self.switches()
            notes = [] if pruning.selected else ["No pruning"]
            notes += [spec.label for spec in others if spec.selected]
            notes.append(self.describe(self.solution, self.viewer.replay))
            ui.canvas.paragraph(" · ".join(notes), status.inset(0, -2), Text.NOTE, ui.theme.muted)
            tip = "Work this tree by hand, and have it checked."
            self.viewer.draw(
                room, [Button("Try it yourself", self.practise, Key.PRACTISE, tip=tip)]
            )

    @property
    def leaves_in_a_row(self) -> int:
        """How many, if the text is only a row of leaves that could be given a shape. Else 0."""
        if isinstance(self.solving.error, NoShapeError):
            leaves = self.solving.error.leaves
            return leaves if leaves > 1 else 0
        if self.solving.value and self.solving.value.typed.depth == 1:
            leaves = len(self.solving.value.typed.leaves)
            if leaves >= LEAST_TO_SHAPE and len(shapes_for(leaves)) > 1:
                return leaves
        return 0

    def draw_shapes(self, row: Box, leaves: int) -> None:
        words = "Children at each level:"
        label, row = row.cut_left(self.ui.canvas.measure(words) + 1, Gap.NORMAL)
        self.ui.canvas.text(words, label)
        shapes = shapes_for(leaves)
        starts = range(0, len(shapes), SHAPES_IN_A_ROW)
        pages = [shapes[start : start + SHAPES_IN_A_ROW] for start in starts]
        specs = [
            Button(" × ".join(map(str, branching)), partial(self.give_shape, branching))
            for branching in pages[self.shapes_page % len(pages)]
        ]
        if len(pages) > 1:
            specs.append(Button("Others ▸", self.show_other_shapes, name="Other shapes"))
        buttons_from_left(self.ui, row, specs)

    def start_typing(self) -> None:
        self.ui.focus = self.field.name
        self.field.key("Ctrl+A")

    def stop_typing(self) -> None:
        self.ui.focus = ""

    def draw_tools(self, box: Box) -> None:
        ui = self.ui
        best_first = worst_first = None
        if not (self.chosen.depth or self.chosen.deepen):  # these two sort by the true leaves
            best_first, worst_first = partial(self.reorder, True), partial(self.reorder, False)
        items = [
            Button("Conventions", partial(ui.open_dialog, Menu("More", self.switches()))),
            Button("Best first", best_first, tip="Reorder for the most pruning."),
            Button("Worst first", worst_first, tip="Reorder for the least pruning."),
        ]
        if self.viewer and not self.solving.error:
            replay = self.viewer.replay
            items.append(
                Button("Answers", lambda: ui.open_dialog(AnswersDialog(replay)), Key.ANSWERS)
            )
            items += self.viewer.menu_items()
        trees = [Button(name, partial(self.open_text, text)) for name, text in EXAMPLES.items()]
        for shape in RANDOM_SHAPES:
            label = f"Random, {shape[0]} wide and {len(shape)} deep"
            key = Key.RANDOM if shape == self.shape else ""
            trees.append(Button(label, partial(self.draw_random, shape), key))
        examples, more = box.columns([116, 88], Gap.CLOSE)
        menu_button(ui, examples, "Examples", trees, Key.EXAMPLES)
        menu_button(ui, more, "More", items)
        ui.shortcuts[Key.PRUNING] = partial(self.change, pruning=not self.chosen.pruning)

    def draw_error(self, room: Box, error: InputError) -> None:
        """The last good tree stays in sight, faded, while the text is being mended."""
        ui = self.ui
        tree, sentence_box, _, _ = panes_beside(room)
        tree = tree._replace(width=room.width)
        if self.viewer:
            self.viewer.view.draw(tree, self.viewer.replay)
            ui.canvas.veil(tree.inset(-Gap.TIGHT))
        text = f"✗ {sentence(locate(error, self.field.text))}"
        color = ui.theme.bad
        if isinstance(error, NoShapeError):
            text = f"A tree has brackets, as in {SMALL_TREE}."
            if leaves := self.leaves_in_a_row:
                text = f"That is a row of {leaves:,} leaves. Choose its shape above. {text}"
            color = ui.theme.text
        words = ui.canvas.card(sentence_box._replace(width=room.width))
        ui.message(text, words.inset(0, -6), Text.LEAD, color)

    def describe(self, solution: Solution, replay: Replay) -> str:
        """The size of the tree and, once the search has ended, how many leaves it scored."""
        tree = solution.rounds[-1].tree
        leaves = counted(len(tree.leaves), "leaf", "leaves")
        text = f"{counted(len(tree), 'node')}, {leaves}"
        if replay.at_end and replay.result:
            text += f", {replay.result.leaves:,} scored"
        if len(solution.rounds) > 1:
            return f"{text}. Sorted by the values of round {len(solution.rounds) - 1}."
        if tree.depth < solution.typed.depth:
            return f"{text}. The search stops here, at the static values."
        if tree.best_case and self.field.text == self.best_first_text:
            best_case = counted(tree.best_case, "leaf", "leaves")
            return f"{text}. Best case: b^⌈d/2⌉ + b^⌊d/2⌋ − 1 = {best_case}."
        return f"{text}. Click a leaf to change it, and scroll to zoom."
