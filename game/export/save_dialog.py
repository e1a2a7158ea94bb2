"""Asking what to save, under which name, and where."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import platformdirs

from ai.evaluators.evaluator import Evaluator
from game.board import Board
from game.compare.growth import Growth
from game.errors import InputError, quoted
from game.export import SUFFIXES, check_export_path
from game.export.pictures import Content, Picture, chart_picture, replay_picture, save_picture
from game.export.slides import save_slides, steps_to_show
from game.kit.field import Field
from game.kit.geometry import Box
from game.kit.keymap import Key
from game.kit.theme import Gap, Text
from game.kit.ui import Control, Ui
from game.kit.widgets import LABEL_WIDTH, Button, buttons, choice
from game.saving import working_folder
from game.viewer.replay import Replay
from game.viewer.subject import TreeSubject
from game.words import sentence

WIDTH = 680
HEIGHT = 328
ROW = 36
LONGEST_PATH = 1000
CONTENTS = {
    Content.WITH_SENTENCE: "This step",
    Content.NO_SENTENCE: "With no sentence",
    Content.UNSOLVED: "Unsolved, for an exam",
}


def usual_folders() -> dict[str, Path]:
    """Those that can be written, the likeliest first."""
    folders = {
        "Working folder": working_folder(),
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Home": Path(os.path.expanduser("~")),
    }
    return {
        name: folder
        for name, folder in folders.items()
        if os.path.isdir(folder) and os.access(folder, os.W_OK)
    }


def _as_typed(text: str) -> str:
    """Windows copies a path with quotation marks round it."""
    text = text.strip().strip('"')
    if not text.isprintable():
        raise InputError(f"{quoted(text)} holds a character that no name can have")
    return os.path.expanduser(text)


class Saver:
    """Opens the dialog, and remembers its folder until the window closes."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.folder: Path | None = None

    def save_search(self, replay: Replay) -> None:
        stem = "tree" if isinstance(replay.subject, TreeSubject) else "search"
        self.open(SaveDialog(self, stem, partial(replay_picture, replay), replay))

    def save_chart(self, growth: Growth, board: Board, evaluator: Evaluator) -> None:
        self.open(SaveDialog(self, "chart", lambda _: chart_picture(growth, board, evaluator)))

    def open(self, dialog: "SaveDialog") -> None:
        self.ui.open_dialog(dialog, dialog.name.name)


class SaveDialog:
    def __init__(
        self,
        saver: Saver,
        stem: str,
        picture_of: Callable[[Content], Picture],
        replay: Replay | None = None,
    ) -> None:
        self.ui = saver.ui
        self.saver = saver
        self.picture_of = picture_of
        self.replay = replay  # if there is one, its steps can be saved as slides
        self.content = Content.WITH_SENTENCE
        self.folders = usual_folders()
        folder = saver.folder or next(iter(self.folders.values()), working_folder())
        self.folder = Field("Folder", str(folder), most=LONGEST_PATH)
        self.name = Field("Name", _unused_stem(folder, stem), most=LONGEST_PATH)
        self.may_replace: Path | None = None  # the user has been told that it exists
        self.saving: Iterator[str] | None = None  # one slide a frame, so the window stays live

    def choose_content(self, content: Content) -> None:
        self.content = content

    def path_for(self, suffix: str) -> Path | None:
        """None the first time that it names a file which exists."""
        name = _as_typed(self.name.text)
        if Path(name).suffix.lower() in SUFFIXES:
            name = name[: -len(Path(name).suffix)]
        if not name or name.endswith(("/", os.sep)):
            raise InputError("give the file a name")
        path = working_folder() / _as_typed(self.folder.text) / f"{name}{suffix}"
        check_export_path(path, SUFFIXES)
        if os.path.lexists(path) and path != self.may_replace:
            self.may_replace = path
            self.ui.tell(f"{path.name} is there already. Save again to replace it.", error=True)
            return None
        return path

    def save_as_named(self) -> None:
        """Enter saves a PNG, unless the name ends otherwise."""
        suffix = Path(_as_typed(self.name.text)).suffix.lower()
        if suffix == ".html" and self.replay:
            self.start_deck(self.replay, cutoffs_only=False)
        else:
            self.save_picture(".svg" if suffix == ".svg" else ".png")

    def save_picture(self, suffix: str) -> None:
        if path := self.path_for(suffix):
            save_picture(self.picture_of(self.content), path, force=path == self.may_replace)
            self.finish(path)

    def start_deck(self, replay: Replay, cutoffs_only: bool) -> None:
        steps = steps_to_show(replay, cutoffs_only)
        if path := self.path_for(".html"):
            slides = save_slides(replay, steps, path, replace=path == self.may_replace)
            self.saving = self.save_deck(slides, len(steps), path)

    def save_deck(self, slides: Iterator[int], count: int, path: Path) -> Iterator[str]:
        try:
            for number in slides:
                yield f"Saving slide {number} of {count}…"
            self.finish(path)
        except InputError as error:
            self.saving = None
            self.ui.tell(sentence(str(error)), error=True)

    def finish(self, path: Path) -> None:
        self.saver.folder = path.parent
        self.ui.close_dialog()
        self.ui.tell(f"Saved {path}")

    def draw(self, ui: Ui) -> None:
        room = ui.begin_dialog(WIDTH, HEIGHT)
        title, name, folder, folders, content, note, foot = room.rows(
            [26, ROW, ROW, ROW, ROW, 50, ROW], Gap.CLOSE
        )
        heading = "Save a picture or slides" if self.replay else "Save a picture"
        ui.canvas.text(heading, title, Text.HEADING, bold=True)
        self.draw_field(name, self.name)
        self.draw_field(folder, self.folder)
        self.draw_folders(folders)
        specs = [
            Button("Save PNG", partial(self.save_picture, ".png")),
            Button("Save SVG", partial(self.save_picture, ".svg")),
        ]
        if self.replay:
            self.draw_contents(content, self.replay)
            specs += [
                Button("All slides", partial(self.start_deck, self.replay, False)),
                Button("Cut-off slides", partial(self.start_deck, self.replay, True)),
            ]
        words = "Slides are one .html file, which opens in a browser." if self.replay else ""
        if self.saving:
            ui.animating = True
            words = next(self.saving, "")
            specs = []
            ui.add(Control("outside", ui.screen, in_tab_order=False))  # only Cancel ends it
        ui.shortcuts[Key.CONFIRM] = self.save_as_named
        ui.message(words, note, Text.NOTE, ui.theme.muted, in_dialog=True)
        buttons(ui, foot, [*specs, Button("Cancel", ui.close_dialog, Key.LEAVE)])

    def draw_field(self, row: Box, field: Field) -> None:
        label, place = row.cut_left(LABEL_WIDTH, Gap.NORMAL)
        self.ui.canvas.text(field.name, label, Text.BODY, self.ui.theme.muted)
        field.draw(self.ui, place, self.save_as_named)

    def draw_folders(self, row: Box) -> None:
        specs = [
            Button(
                name, partial(self.folder.set, str(each)), selected=self.folder.text == str(each)
            )
            for name, each in self.folders.items()
        ]
        if specs:
            choice(self.ui, row, "", specs)

    def draw_contents(self, row: Box, replay: Replay) -> None:
        specs = [
            Button(label, partial(self.choose_content, content), selected=content is self.content)
            for content, label in CONTENTS.items()
            if content is not Content.UNSOLVED or isinstance(replay.subject, TreeSubject)
        ]
        choice(self.ui, row, "Picture", specs)


def _unused_stem(folder: Path, stem: str) -> str:
    name = stem
    number = 1
    while any(os.path.lexists(folder / f"{name}{suffix}") for suffix in SUFFIXES):
        number += 1
        name = f"{stem}-{number}"
    return name
