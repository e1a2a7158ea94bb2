"""Works a real window under openbox, with real clicks and keys.

The arguments are the command that opens it. A first argument of --game leaves out the checks
of full screen and keyboard layouts.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

from desktop import (
    DEFAULT_SIZE,
    SCREEN,
    Game,
    desktop,
    expect,
    output,
    running,
    window_named,
    xdotool,
)

LEAST_SIZE = (640, 560)
# X11 key codes, which name a place on the keyboard whatever the layout.
PLACE_OF_1, PLACE_OF_6, PLACE_OF_MINUS, PLACE_OF_P, PLACE_OF_C = 10, 15, 20, 33, 54
PLACE_OF_Q = 24
CTRL, SHIFT = 37, 50


def clipboard():
    return output("xclip", "-selection", "clipboard", "-out")


def quit_at_once(start):
    with start() as game:
        game.quit()


def play_a_game(start):
    with start("--first", "O") as game:
        game.expect_board("O........")
        game.click(5)
        game.expect_board("OO..X....")
        game.press("p", "3")
        game.expect_board("OOX.X.O..")
        game.press("KP_3")
        expect("the score", lambda: game.remembered("scores"), {"3x3/3": {"perfect": {"lost": 1}}})
        game.press("u")
        game.expect_board("OOX.X.O..")
        game.quit()
    with start() as game:
        game.expect_board("OOX.X.O..")
        game.quit()


def copy_and_paste(start):
    with start() as game:
        with running(
            "xclip",
            "-quiet",
            "-selection",
            "clipboard",
            stdin=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as owner:
            owner.stdin.write("X\u00a0–\u00a0–\n–\u00a0O\u00a0–\n–\u00a0–\u00a0—")
            owner.stdin.close()

            def board_after_a_paste():
                game.press("ctrl+v")
                time.sleep(0.3)
                return game.board()

            expect("the pasted board", board_after_a_paste, "X...O....")
        game.press("--repeat", 300, "--delay", 4, "ctrl+c")
        expect("the clipboard", clipboard, "X../.O./...")
        game.press("9")
        game.expect_board("XO..O...X")
        game.quit()


def survive_a_kill(start):
    with start() as game:
        game.press("1")
        game.expect_board("X...O....")
        game.process.kill()
        game.process.communicate(timeout=60)
    with start() as game:
        game.expect_board("X...O....")
        game.quit()


def full_screen_and_size(start):
    with start() as game:
        for leave in ("F11", "Escape"):
            game.press("F11")
            expect("full screen", game.size, SCREEN)
            with running("xmessage", "elsewhere", stderr=subprocess.DEVNULL):
                expect("another window", lambda: bool(window_named("xmessage")), True)
                xdotool("windowactivate", "--sync", window_named("xmessage"))
                time.sleep(1)
                expect("full screen without the focus", game.size, SCREEN)
            game.focus()
            game.press(leave)
            expect("the size after full screen", game.size, DEFAULT_SIZE)
            time.sleep(0.5)
            expect("the window on screen", game.is_on_screen, True)
            game.focus()
        xdotool("windowsize", game.window, 300, 200)
        expect("the least size", lambda: game.remembered("size"), list(LEAST_SIZE))
        expect("the least size", game.size, LEAST_SIZE)
        game.quit()


def keyboard_layouts(start):
    def held(modifier, key):
        xdotool("keydown", modifier, "key", key, "keyup", modifier)

    xdotool("key", SHIFT)  # so that the layout goes to the keyboard that xdotool types on
    for layout in ("fr", "cz", "sk", "ch", "ru", "gr", "il"):
        output("setxkbmap", layout, check=True)
        with start() as game:
            if layout == "fr":
                game.press(PLACE_OF_6)
                expect("AZERTY's six", lambda: game.board()[5], "X")
                expect("the level", lambda: game.remembered("level"), "perfect")
                game.press("n", PLACE_OF_MINUS)
                expect("AZERTY's minus", lambda: game.remembered("level"), "depth 8")
            elif layout in ("cz", "sk"):
                game.press(PLACE_OF_1)
                expect(f"the one of {layout}", lambda: game.board()[0], "X")
                game.press("n")
                game.expect_board(".........")
            elif layout == "ch":
                held(SHIFT, PLACE_OF_1)
                expect("the Swiss plus", lambda: game.remembered("level"), "perfect")
            elif layout in ("gr", "il"):
                held(CTRL, PLACE_OF_Q)
                expect(f"Ctrl+Q on {layout}", game.process.poll, 0)
                continue
            else:
                game.press(PLACE_OF_P)
                expect("a Cyrillic P", lambda: game.remembered("pruning"), False)
                held(CTRL, PLACE_OF_C)
                expect("a Cyrillic Ctrl+C", clipboard, ".../.../...")
            output("setxkbmap", "us", check=True)
            game.quit()
    output("setxkbmap", "us", check=True)


def main(words):
    checks = [quit_at_once, play_a_game, copy_and_paste]
    command = words
    if words[0] == "--game":
        command = words[1:]
    else:
        checks += [survive_a_kill, full_screen_and_size, keyboard_layouts]
    with tempfile.TemporaryDirectory() as folder, desktop(folder):
        home = os.environ["TICTACTOE_LAB_HOME"] = f"{folder}/home"

        @contextmanager
        def start(*flags):
            with running(
                *command, *flags, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            ) as process:
                yield Game(process, folder)

        for check in checks:
            shutil.rmtree(home, ignore_errors=True)
            check(start)
            print(f"real window: {check.__name__.replace('_', ' ')}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
