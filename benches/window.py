"""Replay speed, the cost of a table at rest, and the delay from a press to the screen.

cargo build --release --workspace --bins --examples && python3 benches/window.py
"""

import ctypes
import os
import random
import re
import statistics
import sys
import time
from ctypes import c_ulong, c_void_p
from pathlib import Path

os.environ.setdefault("BLITGRID_PROFILE", "release")
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "devices"))

from desktop import ARCADE, Desktop, Program, arcade_status  # noqa: E402

ENTER = 36
PRESSES = 100


def fastest(*arguments: str | Path) -> float:
    """The least wall time of five headless runs, start-up included."""

    def once() -> float:
        start = time.perf_counter()
        arcade_status(*arguments)
        return time.perf_counter() - start

    return min(once() for _ in range(5))


def replays(folder: Path) -> None:
    """A player who moves the mouse on every tick, and starts again after each game."""
    for minutes, every in [(10, 60), (100, 60), (10, 1)]:
        script, recording, ticks = folder / "script", folder / "recording", minutes * 3600
        with script.open("w") as out:
            out.write("blitgrid-replay 1\nseed 1\noption game breakout\n")
            for tick in range(1, ticks + 1):
                out.write(f"{tick} pointer {100 + abs(tick * 7 % 800 - 400)} 300\n")
                if tick % 45 == 0:
                    out.write(f"{tick} key Enter press\n")
            out.write(f"{ticks} end\n")
        arcade_status("--replay", script, "--record", recording, BLITGRID_HASH_EVERY=str(every))
        speed = minutes * 60 / fastest("--replay", recording)
        print(
            f"{minutes} minutes of breakout with a hash every {every} ticks: {speed:.0f}x real time"
        )


def at_rest(desktop: Desktop, presenter: str) -> None:
    arguments = ["hanafuda", "--presenter", presenter]
    with Program(desktop, ARCADE, *arguments, BLITGRID_RECORD="") as game:
        time.sleep(5)
        cpu, start = game.cpu_seconds(), time.monotonic()
        time.sleep(10)
        share = (game.cpu_seconds() - cpu) / (time.monotonic() - start)
        assert game.process.poll() is None, game.log.read_text()
    print(f"{presenter}: a card table at rest takes {share:.2%} of a core")


def latency(desktop: Desktop, presenter: str) -> None:
    """Turns a card by XTEST, and watches one of its pixels on the X server."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = x11.XGetImage.restype = c_void_p
    display = c_void_p(x11.XOpenDisplay(desktop.env["DISPLAY"].encode()))
    with Program(desktop, "cards", BLITGRID_PRESENTER=presenter).opened() as game:
        game.run_on(60)
        scale, window = game.geometry()[0] // 660, c_ulong(int(game.window))

        def pixel() -> int:
            at = (35 * scale, 97 * scale, 1, 1)
            image = c_void_p(x11.XGetImage(display, window, *at, c_ulong(0xFFFFFF), 2))
            value: int = x11.XGetPixel(image, 0, 0)
            x11.XDestroyImage(image)
            return value

        delays, prompt = [], 0
        for _ in range(PRESSES):
            time.sleep(random.uniform(0.05, 0.1))
            before, start = pixel(), time.perf_counter()
            for down in [True, False]:
                xtest.XTestFakeKeyEvent(display, ENTER, down, c_ulong(0))
            while pixel() == before:
                assert time.perf_counter() < start + 5, "the card did not turn"
                time.sleep(0.0003)
            delays.append(1000 * (time.perf_counter() - start))
            replay = game.replay()
            prompt += re.findall(r"(\d+) key Enter down", replay)[-1] == replay.split()[-2]
    x11.XCloseDisplay(display)
    print(
        f"{presenter}: {prompt} of {PRESSES} presses were on screen before another tick ran;"
        f" median {statistics.median(delays):.1f} ms, worst {max(delays):.1f} ms"
    )


def main() -> None:
    with Desktop() as desktop:
        replays(desktop.folder)
        for presenter in ["cpu", "gpu"]:
            at_rest(desktop, presenter)
            latency(desktop, presenter)


if __name__ == "__main__":
    main()
