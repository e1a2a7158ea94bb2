"""The window's contents: the top bar, the tabs, and the three steps that the game loop calls."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

import pygame

from ai.evaluators.evaluator import EvaluatorError
from game.assignment.opponent import is_an_assignment
from game.assignment.own_file import OwnFile
from game.assignment.page import AssignmentPage, WaysOut
from game.compare.tab import CompareTab
from game.errors import InputError, unexpected
from game.export.save_dialog import Saver
from game.kit import display
from game.kit.events import Router
from game.kit.geometry import Box
from game.kit.keymap import ALIASES, Key
from game.kit.play_layout import least_units
from game.kit.theme import DARK, LIGHT, Gap, Text
from game.kit.ui import WIDE, Action, Ui
from game.kit.widgets import Button, Menu
from game.learn.course import Course
from game.learn.drawing.tab import LearnTab
from game.learn.lesson import Lesson
from game.learn.lessons import by_hand, turn_few, write_it
from game.memory.session import Session
from game.overlay.overlay import TITLE
from game.overlay.store import ComparisonStore
from game.readers.evaluators import is_evaluator_file, read_evaluator
from game.readers.programs import is_program
from game.trees.solving import Exercise
from game.viewer.search_tab import SearchTab
from game.viewer.trees_tab import TreesTab
from game.window.help import Help
from game.window.play_tab import PlayTab
from game.window.top_bar import draw_top_bar
from game.words import sentence

PRUNING_LESSON = turn_few.LESSON  # it shows why skipping is safe, and needs no earlier lesson
BAR_HEIGHT = 34
TAB_KEYS = {
    "Play": Key.PLAY_TAB,
    "Learn": Key.LEARN_TAB,
    "Search": Key.SEARCH_TAB,
    "Compare": Key.COMPARE_TAB,
    "Trees": Key.TREES_TAB,
}
IDLE_AFTER_SECONDS = 1.0
_EVENTS_FOR_CONTROLS = (
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
    pygame.MOUSEBUTTONDOWN,
)


class Tab(Protocol):
    def update(self) -> bool:
        """Keep up with the game and the worker, while shown. True if it needs drawing again."""

    def draw(self, room: Box) -> None: ...

    def leave(self) -> None:
        """Another tab is shown now, so give up any work that is under way."""


class App:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.referee = referee = session.referee
        self.preferences = session.preferences
        self.ui = ui = Ui()
        self.router = Router(ui)
        self.comparisons = ComparisonStore(referee)
        self.play = PlayTab(
            ui,
            self.comparisons,
            session.progress,
            self.preferences,
            self.step_through,
            partial(self.open_lesson, PRUNING_LESSON),
        )
        saver = Saver(ui)
        save = saver.save_search
        worker = referee.worker
        practise = partial(self.open_lesson, by_hand.LESSON)
        self.search = SearchTab(
            ui, worker, self.play.overlay.stepping.search_to_show, save, practise
        )
        self.trees = trees = TreesTab(ui, worker, save, self.practise_own_tree, session.tree)
        course = Course(session.course, lambda: trees.exercise)
        self.own_file = OwnFile(session.course, worker, lambda: trees.exercise.strict)
        ways_out = WaysOut(self.show_the_switch, self.play_against, self.step_through_tree)
        last_lesson = AssignmentPage(ui, self.own_file, ways_out)
        self.learn = LearnTab(ui, course, {write_it.LESSON: last_lesson})
        self.tabs: dict[str, Tab] = {
            "Play": self.play,
            "Learn": self.learn,
            "Search": self.search,
            "Compare": CompareTab(ui, self.comparisons, saver.save_chart),
            "Trees": self.trees,
        }
        self.shown = "Play"
        self.running = True
        self.stale = True  # the frame on screen is out of date
        self.busy_at = 0.0  # when there was last an event, an animation or a search
        self.tip_due = False
        self.faults: set[str] = set()

    def show(self, name: str) -> None:
        if name != self.shown:
            self.tabs[self.shown].leave()
            self.shown = name

    def step_through(self) -> None:
        self.search.open()
        self.show("Search")

    def open_lesson(self, lesson: Lesson) -> None:
        self.learn.open_lesson(lesson)
        self.show("Learn")

    def practise_own_tree(self) -> None:
        self.learn.practise_own_tree()
        self.show("Learn")

    def show_the_switch(self) -> None:
        self.preferences.overlay = True
        self.play.close_puzzles()
        self.show("Play")

    def play_against(self, path: Path) -> None:
        self.show_the_switch()
        self.play.try_opponent(path)

    def step_through_tree(self, exercise: Exercise) -> None:
        self.trees.open_exercise(exercise)
        self.show("Trees")

    def open_dropped_file(self, name: str) -> None:
        path = Path(name)
        is_in_the_last_lesson = (
            self.shown == "Learn" and self.learn.course.lesson is write_it.LESSON
        )
        if is_program(path) and is_in_the_last_lesson:
            self.own_file.choose(path)
        elif is_program(path) and is_an_assignment(path):
            self.play_against(path)
        elif is_evaluator_file(name):
            self.on_play_tab(partial(self.play.files.try_evaluator, read_evaluator(name)))
        else:
            self.show("Trees")
            self.trees.open_file(name)

    @property
    def key_is_down(self) -> bool:
        return bool(self.router.held_key)

    @property
    def is_idle(self) -> bool:
        return self.ui.now - self.busy_at >= IDLE_AFTER_SECONDS

    def handle_events(self, events: list[pygame.event.Event], now: float) -> None:
        self.ui.now = now
        for event in events:
            # An earlier event may have changed the controls, which only painting lists anew.
            if event.type in _EVENTS_FOR_CONTROLS and self.stale:
                self.guarded(self.update_parts)
                self.paint()
            self.guarded(partial(self.handle, event))
            self.stale = True
            self.busy_at = now

    def update(self) -> None:
        self.guarded(self.update_parts)
        if self.stale or self.ui.now >= self.session.store.retry_at:
            self.guarded(self.remember)
        if self.ui.animating or self.referee.worker.jobs:
            self.busy_at = self.ui.now

    def draw(self) -> None:
        if self.stale or self.ui.animating:
            self.paint()
            display.flip()
            self.router.follow_text_field()

    def guarded(self, action: Action) -> bool:
        """Run the action, and show any error instead of closing the window. True if none came."""
        try:
            action()
        except (InputError, EvaluatorError) as error:
            self.ui.tell(sentence(str(error)), error=True)
        except Exception as error:
            if repr(error) in self.faults:  # it may come again in every frame
                return False
            self.faults.add(repr(error))
            self.ui.tell(f"{sentence(str(unexpected(error, 'something')))} The game is kept.", True)
        else:
            return True
        self.stale = True
        return False

    def update_parts(self) -> None:
        """Take in whatever has changed by itself, such as a move that O has found."""
        self.stale |= self.referee.update(self.ui.now)
        self.session.progress.update()
        self.comparisons.update()
        self.stale |= self.tabs[self.shown].update()
        self.stale |= self.tip_due != self.ui.tip_is_due
        if errors := self.referee.worker.errors:
            self.ui.tell(sentence(str(errors[0])), error=True)
            errors.clear()

    def remember(self) -> None:
        self.session.tree = self.trees.to_remember
        self.stale |= self.session.save(self.ui.now)
        store = self.session.store
        if store.notice:
            self.ui.tell(store.notice, error=True)
            store.notice = ""
            self.stale = True

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.ui.dialog = None
            self.open_dropped_file(event.file)
        else:
            self.router.route(event)

    def quit(self) -> None:
        self.running = False
        self.session.tree = self.trees.to_remember
        self.session.close()

    def on_play_tab(self, action: Action) -> None:
        self.show("Play")
        action()

    def paint(self) -> None:
        if not self.guarded(partial(self.draw_frame, self.tabs[self.shown].draw)):
            self.ui.dialog = None
            self.draw_frame(self.draw_apology)

    def draw_apology(self, room: Box) -> None:
        words = "This view cannot be drawn. The game is kept, and the other tabs still work."
        self.ui.canvas.paragraph(words, room, Text.LEAD, self.ui.theme.muted, "center")
        self.ui.shortcuts[Key.UNDO] = self.referee.undo

    def draw_frame(self, draw_tab: Callable[[Box], None]) -> None:
        ui = self.ui
        ui.theme = LIGHT if self.preferences.light else DARK
        least = WIDE
        if self.shown == "Play" and not isinstance(ui.dialog, Help):
            least = least_units(display.size(), self.play.has_side)
        ui.begin(display.surface(), least)
        bar, room = ui.screen.inset(16, Gap.WIDE).cut_top(BAR_HEIGHT, Gap.WIDE)
        self.draw_bar(bar)
        draw_tab(room)
        if ui.dialog:
            ui.dialog.draw(ui)
        self.bind_everywhere()
        ui.draw_focus()
        ui.draw_notice()
        ui.draw_tip()
        self.stale = False
        self.tip_due = ui.tip_is_due

    def draw_bar(self, bar: Box) -> None:
        ui = self.ui
        ui.shortcuts[Key.NEW_GAME] = partial(self.on_play_tab, self.play.new_game)
        ui.shortcuts[Key.THEME] = partial(self.preferences.flip, "light")
        tabs = [
            Button(name, partial(self.choose_tab, name), key, selected=name == self.lit_tab)
            for name, key in TAB_KEYS.items()
        ]
        draw_top_bar(ui, bar, tabs, self.ways_to_play(), self.tools())

    @property
    def lit_tab(self) -> str | None:
        """The puzzles are on the Play tab, but they have a button of their own."""
        return None if self.shown == "Play" and self.play.puzzles else self.shown

    def choose_tab(self, name: str) -> None:
        if name == "Play":
            self.play.close_puzzles()
        self.show(name)

    def ways_to_play(self) -> list[Button]:
        play = self.play
        if self.shown != "Play":
            return []
        ways = [
            Button("★ Challenges", play.open_challenges, Key.CHALLENGES, name="Challenges"),
            Button("Puzzles", play.open_puzzles, Key.PUZZLES, selected=bool(play.puzzles)),
        ]
        if play.shows_game and not self.preferences.overlay:
            show = partial(self.preferences.flip, "overlay")
            ways.append(Button(TITLE, show, Key.OVERLAY, tip="Show what pruning saves."))
        return ways

    def tools(self) -> list[Button]:
        ui = self.ui
        play = self.play
        flip = self.preferences.flip
        other_theme = "Dark theme" if self.preferences.light else "Light theme"
        items = [
            Button("Copy board", partial(self.on_play_tab, play.copy), Key.COPY),
            Button("Paste board", partial(self.on_play_tab, play.paste), Key.PASTE),
            Button("Full screen", partial(flip, "fullscreen"), Key.FULL_SCREEN),
            Button(other_theme, partial(flip, "light"), Key.THEME),
        ]
        if self.shown == "Play" and play.shows_game:
            label = f"{'Hide' if self.preferences.overlay else 'Show'} {TITLE}"
            items.insert(0, Button(label, partial(flip, "overlay"), Key.OVERLAY))
            ui.shortcuts[Key.OVERLAY] = partial(flip, "overlay")
        return [
            Button("Menu ▾", partial(ui.open_dialog, Menu("Menu", items)), name="Menu"),
            Button("Help", partial(ui.open_dialog, Help(self.shown)), Key.HELP),
        ]

    def bind_everywhere(self) -> None:
        """Add the keys that work on every tab, and in dialogs too."""
        shortcuts = self.ui.shortcuts
        full_screen = partial(self.preferences.flip, "fullscreen")
        shortcuts[Key.FULL_SCREEN] = full_screen
        shortcuts[Key.QUIT] = self.quit
        if self.preferences.fullscreen:
            shortcuts.setdefault(Key.LEAVE, full_screen)
        for alias, key in ALIASES.items():
            if key in shortcuts:
                shortcuts[alias] = shortcuts[key]
