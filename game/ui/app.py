"""The window's contents: the tabs, and the way from events to frames."""

from functools import partial
from typing import Protocol

import pygame

from game.errors import InputError
from game.lab import Lab
from game.ui.compare.tab import CompareTab
from game.ui.glossary import draw_tip
from game.ui.help import Help
from game.ui.kit.events import Router
from game.ui.kit.geometry import Box
from game.ui.kit.theme import DARK, LIGHT
from game.ui.kit.ui import Action, Ui
from game.ui.kit.widgets import Button, button, natural_width
from game.ui.play.tab import PlayTab
from game.ui.viewer.search_tab import SearchTab
from game.ui.viewer.trees_tab import TreesTab
from game.words import sentence

_AIMED = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN)


class Tab(Protocol):
    def update(self) -> bool:
        """Keep up with the lab and the worker, while shown. True if there is news to draw."""

    def draw(self, room: Box) -> None: ...

    def leave(self) -> None:
        """Another tab is shown now, so give up any work that is under way."""


class App:
    def __init__(self, lab: Lab, toggle_fullscreen: Action) -> None:
        self.lab = lab
        self.toggle_fullscreen = toggle_fullscreen
        self.ui = ui = Ui()
        self.router = Router(ui)
        self.play = PlayTab(ui, lab, partial(self.show, "Search"))
        self.trees = TreesTab(ui, lab.worker)
        self.tabs: dict[str, Tab] = {
            "Play": self.play,
            "Search": SearchTab(ui, lab),
            "Compare": CompareTab(ui, lab),
            "Trees": self.trees,
        }
        self.shown = "Play"
        self.running = True
        self.stale = True  # the frame on screen is out of date

    def show(self, name: str) -> None:
        if name != self.shown:
            self.tabs[self.shown].leave()
            self.shown = name

    def step(self, events: list[pygame.event.Event], now: float) -> None:
        """Take in the events, and draw only if something changed."""
        self.ui.now = now
        for event in events:
            if event.type in _AIMED and self.stale:  # it must meet the controls as they now are
                self.update()
                self.draw()
            self.handle(event)
            self.stale = True
        self.update()
        if self.stale or self.ui.animating:
            self.draw()
            pygame.display.flip()

    def update(self) -> None:
        self.stale |= self.lab.update(self.ui.now) | self.tabs[self.shown].update()

    def handle(self, event: pygame.event.Event) -> None:
        try:
            if event.type == pygame.QUIT:
                self.quit()
            elif event.type == pygame.DROPFILE:
                self.ui.dialog = None
                self.show("Trees")
                self.trees.open_file(event.file)
            else:
                self.router.route(event)
        except InputError as error:
            self.ui.tell(sentence(str(error)), error=True)

    def quit(self) -> None:
        self.running = False

    def switch_theme(self) -> None:
        self.ui.theme = LIGHT if self.ui.theme is DARK else DARK

    def open_help(self) -> None:
        def on_play_tab(action: Action) -> None:
            self.show("Play")
            action()

        extras = [
            Button("Copy board", partial(on_play_tab, self.play.copy), "Ctrl+C"),
            Button("Paste board", partial(on_play_tab, self.play.paste), "Ctrl+V"),
            Button("Full screen", self.toggle_fullscreen, "F11"),
        ]
        self.ui.open_dialog(Help(extras))

    def draw(self) -> None:
        ui = self.ui
        ui.begin(pygame.display.get_surface())
        bar, room = ui.screen.inset(16, 12).cut_top(34, 10)
        self.draw_bar(bar)
        self.tabs[self.shown].draw(room)
        if ui.dialog:
            ui.dialog.draw(ui)
        ui.shortcuts |= {"F11": self.toggle_fullscreen, "Ctrl+Q": self.quit}
        ui.draw_focus()
        draw_tip(ui)
        self.stale = False

    def draw_bar(self, bar: Box) -> None:
        ui = self.ui
        for count, name in enumerate(self.tabs, 2):
            spec = Button(name, partial(self.show, name), f"F{count}", name == self.shown)
            box, bar = bar.cut_left(natural_width(ui, spec), 14)
            button(ui, box, spec, flat=True)
        other_theme = "Light" if ui.theme is DARK else "Dark"
        theme, help_box = bar.cut_right(160)[0].columns([71, 75], 14)
        button(ui, theme, Button(other_theme, self.switch_theme, "T", name="Theme"), flat=True)
        button(ui, help_box, Button("Help", self.open_help, "F1"), flat=True)
