"""The last lesson in the window: the five parts, and the first one that fails."""

import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from game.assignment.diagrams import board_diagram, tree_diagram
from game.assignment.explaining import exercise_of, explain, shows_inner_scores
from game.assignment.handout import write_handout
from game.assignment.marking import Fault, FileMarks
from game.assignment.own_file import OwnFile
from game.assignment.parts import STATEMENT_NAME, TITLES, AssignmentPart
from game.errors import InputError
from game.export.save_dialog import usual_folders
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Action, Control, Ui
from game.kit.widgets import Button, button, buttons
from game.learn.drawing.rich_text import RichText
from game.learn.drawing.table import draw_table_diagram
from game.learn.drawing.tree import DiagramPainter
from game.learn.drawing.words import SIZES, NoteBox
from game.learn.lesson import Note, Tone
from game.learn.lessons import write_it
from game.trees.solving import Exercise
from game.words import sentence, side_name

FOLDER_NAME = "Tic-Tac-Toe Lab"
ROW = 36
SMALL_ROW = 28
PART_ROW = 26
TEXT_WIDTH = 520
BUTTON_WIDTH = 260
PARTS_FOR_PLAYING = (AssignmentPart.MINIMAX, AssignmentPart.BEST_MOVE)
INVITATION = (
    "You can now do alpha-beta by hand. Next, write it in Python, and then play against it.\n"
    "We make the nodes, so you write only four short functions. "
    "You get a starter file to fill in, and its instructions: the statement.\n"
    "If you have a file already, drop it on this window."
)


class WaysOut(NamedTuple):
    """What the page asks of the other tabs."""

    play: Action
    play_against: Callable[[Path], None]
    step_through: Callable[[Exercise], None]


def starter_folder() -> Path:
    """One that the student can find. The working folder may be the program's own."""
    folders = usual_folders()
    for name in ("Documents", "Desktop", "Home"):
        if name in folders:
            return folders[name] / FOLDER_NAME
    raise InputError(
        "no folder of yours can be written. Use: tictactoe-lab assignment --out FOLDER"
    )


def show_on_the_desktop(path: Path) -> None:
    """In another thread, as some desktops do not return until it is closed."""
    Thread(target=webbrowser.open, args=(path.as_uri(),), daemon=True).start()


class AssignmentPage:
    def __init__(self, ui: Ui, file: OwnFile, ways_out: WaysOut) -> None:
        self.ui = ui
        self.file = file
        self.ways_out = ways_out
        self.chosen: AssignmentPart | None = None  # by a click; otherwise the first that fails
        self.painter: DiagramPainter | None = None
        self.painted: Fault | None = None

    def update(self) -> bool:
        changed = self.file.update(self.ui.now)
        if changed and self.file.is_being_marked:  # it was saved, so a notice is now in the way
            self.ui.tell("")
        if changed and self.file.marks and not self.file.marks.faults:
            self.file.progress.earned.add(write_it.LESSON.id)
        return changed

    @property
    def part(self) -> AssignmentPart | None:
        """The one that is explained. A bug goes before a part that is not written."""
        faults = self.file.marks.faults if self.file.marks else {}
        if self.chosen in faults:
            return self.chosen
        bugs = [part for part, fault in faults.items() if not fault.is_unwritten]
        return next(iter(bugs or faults), None)

    # What the controls do.

    def make_starter(self) -> None:
        handout = write_handout(starter_folder(), self.file.strict())
        self.file.choose(handout.starter)
        if handout.starter in handout.kept:
            self.ui.tell(f"{handout.starter.name} was there already, and has not been changed.")

    def open_statement(self) -> None:
        """The one beside the file, which may be the lecturer's, or else ours."""
        path = self.file.path
        statement = path.with_name(STATEMENT_NAME) if path else None
        if statement is None or not statement.is_file():
            statement = write_handout(starter_folder(), self.file.strict()).statement
        show_on_the_desktop(statement)
        self.ui.tell(f"Opening {statement}")

    def show_file(self, path: Path) -> None:
        show_on_the_desktop(path.parent)
        self.ui.tell(f"Opening {path.parent}")

    def choose(self, part: AssignmentPart) -> None:
        self.chosen = part

    # The panel.

    def draw(self, panel: Box, room: Box) -> None:
        self.ui.page = (self.file.path, self.file.may_run)
        self.draw_picture(room)
        panel = self.draw_buttons(panel)
        status = RichText(self.ui.canvas, self.status_words(), panel.width, Text.BODY)
        panel = status.draw(panel, self.ui.theme.muted)
        for count, part in enumerate(AssignmentPart, 1):
            row, panel = panel.cut_top(PART_ROW)
            self.draw_part(row, count, part)
        if note := self.note():
            panel = panel.cut_top(Gap.NORMAL)[1]
            boxes = [NoteBox(self.ui, note, panel.width, size) for size in SIZES[2:]]
            next((box for box in boxes if box.height <= panel.height), boxes[-1]).draw(panel)

    def status_words(self) -> str:
        file = self.file
        if file.path is None:
            return "There are five parts."
        if not file.may_run:
            return "Your file has not been run since you opened this window."
        if file.is_being_marked:
            return "Your file is being marked…\n "
        return "Edit your file. It is marked again each time that you save it."

    def draw_part(self, row: Box, count: int, part: AssignmentPart) -> None:
        ui = self.ui
        theme = ui.theme
        marks = self.file.marks
        fault = marks.faults.get(part) if marks else None
        if marks and not fault:
            sign = "✓"
            color = theme.good
        elif fault and not fault.is_unwritten:
            sign = "✗"
            color = theme.bad
        else:
            sign = "○"
            color = theme.muted
        box = row.inset(-Gap.CLOSE, 0)
        action = partial(self.choose, part) if fault else None
        is_pointed_at = ui.add(Control(f"Part {count}", box, action, in_tab_order=bool(fault)))
        if part is self.part or (is_pointed_at and fault):
            ui.canvas.box(box, theme.control, 7)
        mark, words = row.cut_left(20, Gap.TIGHT)
        ui.canvas.text(sign, mark, Text.LEAD, color, "center")
        ink = theme.text if marks and sign != "○" else theme.muted
        ui.canvas.text(f"{count}  {TITLES[part]}", words, Text.BODY, ink)

    def note(self) -> Note | None:
        marks = self.file.marks
        part = self.part
        if marks is None:
            return None
        if part is None:
            return Note("Your O is ready to play.", "All five parts pass", Tone.RIGHT)
        fault = marks.faults[part]
        words = explain(part, fault, marks.strict)
        if fault.is_unwritten:
            return Note(f"Next, write {part.function}. The statement says how.", words.heading)
        if fault.seen.failure:  # its message may be long, so that stands above the picture
            return Note(
                "The reason is in the box at the top right.",
                words.heading,
                Tone.WRONG,
            )
        return Note(f"{words.story}\n{words.advice}", words.heading, Tone.WRONG)

    def draw_buttons(self, panel: Box) -> Box:
        """Returns the room above them."""
        file = self.file
        path = file.path
        foot, panel = panel.cut_bottom(ROW, Gap.CLOSE)
        if path is None:
            start = Button("Make the starter", self.make_starter, Key.CONFIRM, primary=True)
            buttons(self.ui, foot, [Button("Play a game", self.ways_out.play), start])
            return panel

        row, panel = panel.cut_bottom(SMALL_ROW, Gap.CLOSE)
        tip = "Open the folder that holds it."
        show = Button("Show the file", partial(self.show_file, path), tip=tip)
        buttons(self.ui, row, [Button("Statement", self.open_statement), show], even=True)
        mark = Button("Mark it", file.mark, name="Mark")
        can_play = file.marks is not None and not file.marks.faults.keys() & PARTS_FOR_PLAYING
        against = partial(self.ways_out.play_against, path) if can_play else None
        play = Button(
            "Play against it", against, tip="" if can_play else "Pass parts 1 and 4 first."
        )
        if not file.may_run:
            mark = mark._replace(key=Key.CONFIRM, primary=True)
        elif file.marks and not file.marks.faults:
            play = play._replace(key=Key.CONFIRM, primary=True)
        if file.error and not path.exists():
            mark = Button("New starter", self.make_starter, name="Mark")
        buttons(self.ui, foot, [mark, play], even=True)
        return panel

    # The picture.

    def draw_picture(self, room: Box) -> None:
        file = self.file
        part = self.part
        room = room.inset(Gap.WIDE, 0)
        if file.path:
            row, room = room.cut_bottom(20, Gap.CLOSE)
            self.draw_path(row, file.path)
        if file.error:
            self.draw_words(room, "Your file cannot be marked", sentence(file.error))
        elif file.path is None:
            self.draw_words(room, "Write the computer player", INVITATION)
        elif file.marks is None:
            text = "" if file.may_run else "Press Mark it to run this file, or drop another here."
            self.draw_words(room, file.path.name, text)
        elif part is None:
            self.draw_words(
                room,
                "★ You wrote the computer player",
                "Play against it, and flip the Pruning switch.",
            )
        elif file.marks.faults[part].is_unwritten:
            story = explain(part, file.marks.faults[part], file.marks.strict).story
            text = (
                f"{story}\nOpen {file.path.name} in your editor. The Statement button opens the "
                "instructions.\nWhat your code prints is not shown here. To see that, run "
                f"python {file.path.name}"
            )
            self.draw_words(room, f"Write {part.function}", text)
        else:
            self.draw_fault(room, part, file.marks)

    def draw_path(self, row: Box, path: Path) -> None:
        canvas = self.ui.canvas
        text = str(path)
        while canvas.measure(text, Text.NOTE) > row.width:
            text = f"…{text[2:]}"
        canvas.text(text, row, Text.NOTE, self.ui.theme.muted, "center")

    def draw_words(self, room: Box, heading: str, text: str) -> None:
        canvas = self.ui.canvas
        box = Box.around(room.center, min(room.width, TEXT_WIDTH), 260)
        title, words = box.cut_top(40, Gap.NORMAL)
        canvas.text(heading, title, Text.TITLE, self.ui.theme.o, bold=True)
        canvas.paragraph(text.replace("\n", "\n\n"), words, Text.LEAD + 1, centered=False)

    def draw_fault(self, room: Box, part: AssignmentPart, marks: FileMarks) -> None:
        ui = self.ui
        fault = marks.faults[part]
        case = fault.case
        if fault.seen.failure:
            words = explain(part, fault, marks.strict)
            box, room = room.cut_top(112, Gap.NORMAL)
            line, story = ui.canvas.card(box).cut_bottom(24)
            ui.canvas.paragraph(words.story, story, Text.LEAD, ui.theme.bad)
            ui.canvas.paragraph(words.line, line, Text.BODY)
        if case is None and fault.rows is None:
            return
        title, room = room.cut_top(SMALL_ROW)
        kind = "tree" if case else "board"
        ui.canvas.text(
            f"The smallest {kind} on which it goes wrong", title, Text.HEADING, bold=True
        )
        if fault.rows is not None:
            draw_table_diagram(ui.canvas, room, board_diagram(fault.rows))
            return

        assert case
        about, room = room.cut_top(20, Gap.WIDE)
        call = f"{part.function} gets node A, which is {side_name(case.tree.maximizing)}, "
        call += f"and depth = {case.depth}. "
        if shows_inner_scores(case, fault.seen):
            call += "A node that says “score” shows its score()."
        else:
            call += "The values shown are correct."
        ui.canvas.text(call, about, Text.BODY, ui.theme.muted)
        row, room = room.cut_bottom(ROW, Gap.CLOSE)
        exercise = exercise_of(part, case, fault.seen, marks.strict)
        step = partial(self.ways_out.step_through, exercise)
        spec = Button("Step through a correct search", step, Key.STEP_THROUGH)
        button(ui, Box.around(row.center, BUTTON_WIDTH, ROW), spec)
        if fault.seen.scored:
            caption, room = room.cut_bottom(20)
            text = "1st, 2nd and so on: the order in which your code called score()."
            ui.canvas.text(text, caption, Text.BODY, ui.theme.muted, "center")
        if self.painter is None or self.painted is not fault:
            self.painter = DiagramPainter(ui, tree_diagram(part, case, fault, marks.strict))
            self.painted = fault
        self.painter.draw(room)
