"""Drives the window with real pygame events, on a clock that the test turns."""

import math
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from recorder import Recorder

from game.kit import keymap
from game.kit.ui import Ui
from game.memory.session import Launch, Session
from game.memory.store import Store
from game.play.levels import FixedDepth
from game.window.app import App

KEY_CODES = {name: code for code, name in reversed(keymap._NAMES.items())}
MODIFIERS = {"Ctrl+": pygame.KMOD_LCTRL, "Shift+": pygame.KMOD_LSHIFT}
PATIENCE_SECONDS = 120  # only so that a hang fails
LONGER_THAN_SLOW_MOTION = 5  # seconds

sys.modules[Ui.__module__].Raster = Recorder  # so that every frame notes what it draws


class Driver:
    def __init__(self, worker, board=None, size=(1120, 700), folder=None, **options):
        pygame.display.init()
        pygame.display.set_mode(size)
        pygame.event.clear()
        self.scratch = None if folder else TemporaryDirectory()
        store = Store(Path(folder or self.scratch.name))
        if "depth" in options:
            options["level"] = FixedDepth(options.pop("depth"))
        self.app = App(Session(store, Launch(board, options), worker))
        self.referee, self.ui = self.app.referee, self.app.ui
        self.now = 0.0
        self.hasty = False  # if True, two presses come as fast as a double click
        self.tick()

    @property
    def match(self):
        return self.referee.match

    @property
    def board(self):
        return str(self.match.board)

    @property
    def tab(self):
        return self.app.tabs[self.app.shown]

    @property
    def texts(self):
        return [written.text.replace("\u00a0", " ") for written in self.ui.canvas.written]

    @property
    def drawn(self):
        """The last frame's texts, lines, boxes and marks."""
        return self.ui.canvas.drawn

    def box_of(self, name):
        return self.ui.named(name).box

    def shows(self, words):
        return words in " ".join(self.texts)

    def tick(self, seconds=0.0):
        # Binary fractions add exactly, so no test depends on how many ticks a search took.
        self.now += math.ceil(seconds * 1024) / 1024
        self.app.handle_events(pygame.event.get(), self.now)
        self.app.update()
        self.app.draw()

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, **details))

    def until(self, condition, seconds_a_tick=0.25, skip_slow_motion=False):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < give_up, "the window never got there"
            time.sleep(0.005)
            if skip_slow_motion and self.app.play.overlay.slow_motion.playback:
                self.tick(LONGER_THAN_SLOW_MOTION)
            else:
                self.tick(seconds_a_tick)

    def wait_without_drawing(self):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while self.referee.worker.jobs or self.match.computer_to_move:
            assert time.monotonic() < give_up, "the window never got there"
            time.sleep(0.002)
            self.now += LONGER_THAN_SLOW_MOTION
            self.app.handle_events([], self.now)
            self.app.update()
        self.tick()

    def is_settled(self):
        return not (self.referee.worker.jobs or self.match.computer_to_move or self.ui.animating)

    def settle(self):
        """Until the computer has moved, the worker is idle and nothing is animated."""
        self.tick()
        if not os.environ.get("EXHAUSTIVE_TESTS"):  # drawing each bit of progress is slow
            self.wait_without_drawing()
        self.until(self.is_settled, skip_slow_motion=True)
        return self

    def pause(self):
        """The next press is a deliberate one, and not the second half of a double press."""
        if not self.hasty:
            self.app.router.last_press = None

    def press(self, *names):
        for name in names:
            self.pause()
            held = 0
            for prefix, modifier in MODIFIERS.items():
                if name.startswith(prefix):
                    name, held = name.removeprefix(prefix), held | modifier
            code = KEY_CODES.get(name) or ord(name.lower())
            self.post(pygame.KEYDOWN, key=code, mod=held, unicode="")
            if len(name) == 1 and name.isascii() and not held:
                self.post(pygame.TEXTINPUT, text=name.lower())
            self.post(pygame.KEYUP, key=code, mod=held)
            self.tick()
        return self

    def type(self, text):
        for character in text:
            self.post(pygame.KEYDOWN, key=ord(character.lower()), mod=0, unicode=character)
            self.post(pygame.TEXTINPUT, text=character)
            self.post(pygame.KEYUP, key=ord(character.lower()), mod=0)
        self.tick()
        return self

    def pixel_of(self, name):
        return self.ui.canvas.rect(self.ui.named(name).box).center

    def point_at(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        self.tick()

    def click_at(self, pixel, button=1):
        self.pause()
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.tick()
        return self

    def click(self, name, button=1):
        return self.click_at(self.pixel_of(name), button)

    def click_node(self, *path):
        view = self.tab.viewer.view
        (x, y), (left, top) = view.scene.spot_at(path).box.center, view.origin
        return self.click_at(self.ui.canvas.pixel((left + x * view.scale, top + y * view.scale)))

    def play(self, *squares):
        for square in squares:
            self.click(f"Square {square}").settle()
        return self

    def resize(self, size):
        pygame.display.set_mode(size)
        self.post(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1])
        self.tick()
        return self
