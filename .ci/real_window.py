"""Plays a game in a real window under Xvfb, with real clicks and keys.

The arguments are the command that opens the window. The board is read from the screen,
which Xvfb keeps in a file.
"""

import os
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

X_COLOR, O_COLOR = (255, 172, 88), (92, 192, 255)
FIRST_CENTER, PITCH, O_RADIUS = (97, 186), 166, 37  # in the default window, in pixels


@contextmanager
def running(command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait(30)


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=120).stdout


def center_of(square):
    row, column = divmod(square - 1, 3)
    return FIRST_CENTER[0] + column * PITCH, FIRST_CENTER[1] + row * PITCH


def board_on(screen):
    data = screen.read_bytes()
    header = struct.unpack(">25I", data[:100])  # the XWD format
    start, row_bytes = header[0] + 12 * header[19], header[12]

    def is_color(x, y, color):
        place = start + y * row_bytes + 4 * x
        pixel = data[place : place + 3][::-1]
        return all(abs(a - b) < 12 for a, b in zip(pixel, color, strict=True))

    return "".join(
        "X" if is_color(x, y, X_COLOR) else "O" if is_color(x - O_RADIUS, y, O_COLOR) else "."
        for x, y in map(center_of, range(1, 10))
    )


def play(game, screen):
    window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
    xdotool("windowmove", window, 0, 0, "windowfocus", window)

    def expect(board):
        give_up = time.monotonic() + 60
        while board_on(screen) != board:
            if time.monotonic() > give_up:
                sys.exit(f"expected {board} in the window, and saw {board_on(screen)}")
            time.sleep(0.05)

    expect("O........")
    xdotool("mousemove", "--window", window, *center_of(5), "click", 1)
    expect("OO..X....")
    xdotool("key", "p", "3")
    expect("OOX.X.O..")
    xdotool("key", "KP_3")
    expect("OOXOX.O.X")
    xdotool("key", "u")
    expect("OOX.X.O..")
    xdotool("key", "ctrl+q")
    # The pipe closes only when the window and every process that it started have ended.
    complaints = game.communicate(timeout=30)[1]
    if game.returncode or "Traceback" in complaints:
        sys.exit(f"the window exited with {game.returncode}:\n{complaints}")
    print("played a game in a real window")


def main():
    with tempfile.TemporaryDirectory() as folder:
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-fbdir", folder]
        with running([*server, "-noreset"], stdout=subprocess.PIPE, text=True) as xvfb:
            os.environ["DISPLAY"] = f":{xvfb.stdout.readline().strip()}"
            os.environ["SDL_VIDEODRIVER"] = "x11"
            with running(
                [*sys.argv[1:], "--first", "O"], stderr=subprocess.PIPE, text=True
            ) as game:
                play(game, Path(folder) / "Xvfb_screen0")


if __name__ == "__main__":
    main()
