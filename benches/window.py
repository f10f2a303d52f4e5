"""Replay speed, a window's cost and delay, the arcade's weight, and clean build times.

cargo build --release --workspace --bins --examples && python3 benches/window.py [PART...]

The parts are replays, window, weight and builds. With none named, all run.
"""

import ctypes
import os
import random
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from ctypes import c_ulong, c_void_p
from functools import partial
from pathlib import Path

os.environ.setdefault("BLITGRID_PROFILE", "release")
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "devices"))

from desktop import ARCADE, BINARIES, ROOT, Desktop, Program, arcade_status, wait_for  # noqa: E402
from recordings import GAMES  # noqa: E402

ENTER = 36
PRESSES = 100
AS_PLAYED = {"BLITGRID_RECORD": "", "BLITGRID_MUTE": "0"}
BUILDS = {
    "the core": "--no-default-features",
    "a CPU-only window": "--no-default-features --features window",
    "the defaults": "",
}


def fastest(*arguments: str | Path) -> float:
    """The least wall time of five headless runs, start-up included."""

    def once() -> float:
        start = time.perf_counter()
        arcade_status(*arguments)
        return time.perf_counter() - start

    return min(once() for _ in range(5))


def replays(desktop: Desktop) -> None:
    """A player who moves the mouse on every tick, and starts again after each game."""
    folder = desktop.folder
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


class Server:
    """The X server without a program in between, for its pixels and its keys."""

    def __init__(self, desktop: Desktop) -> None:
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = self.x11.XGetImage.restype = c_void_p
        self.display = c_void_p(self.x11.XOpenDisplay(desktop.env["DISPLAY"].encode()))

    def pixel(self, x: int, y: int, window: int = 0) -> int:
        drawable = c_ulong(window or self.x11.XDefaultRootWindow(self.display))
        at = (x, y, 1, 1)
        image = c_void_p(self.x11.XGetImage(self.display, drawable, *at, c_ulong(0xFFFFFF), 2))
        value: int = self.x11.XGetPixel(image, 0, 0)
        self.x11.XDestroyImage(image)
        return value

    def press(self, keycode: int) -> None:
        for down in [True, False]:
            self.xtest.XTestFakeKeyEvent(self.display, keycode, down, c_ulong(0))

    def close(self) -> None:
        self.x11.XCloseDisplay(self.display)


def latency(desktop: Desktop, presenter: str) -> None:
    """Turns a card by XTEST, and watches one of its pixels on the X server."""
    program = Program(desktop, "cards", BLITGRID_PRESENTER=presenter)
    with program.opened() as game, closing(Server(desktop)) as server:
        game.run_on(60)
        scale = game.geometry()[0] // 660
        card = 35 * scale, 97 * scale, int(game.window)
        delays, prompt = [], 0
        for _ in range(PRESSES):
            time.sleep(random.uniform(0.05, 0.1))
            before, start = server.pixel(*card), time.perf_counter()
            server.press(ENTER)
            while server.pixel(*card) == before:
                assert time.perf_counter() < start + 5, "the card did not turn"
                time.sleep(0.0003)
            delays.append(1000 * (time.perf_counter() - start))
            replay = game.replay()
            prompt += re.findall(r"(\d+) key Enter down", replay)[-1] == replay.split()[-2]
    print(
        f"{presenter}: {prompt} of {PRESSES} presses were on screen before another tick ran;"
        f" median {statistics.median(delays):.1f} ms, worst {max(delays):.1f} ms"
    )


def window(desktop: Desktop) -> None:
    for presenter in ["cpu", "gpu"]:
        at_rest(desktop, presenter)
        latency(desktop, presenter)


def first_frame(desktop: Desktop, presenter: str) -> float:
    """Milliseconds from starting the process until the menu's middle is on the X server."""
    middle = 20 + 640, 20 + 360
    with closing(Server(desktop)) as server:
        assert not server.pixel(*middle), "the screen is black until a frame is shown"
        with Program(desktop, ARCADE, "--presenter", presenter, **AS_PLAYED) as game:
            while not server.pixel(*middle):
                assert time.perf_counter() < game.started + 5, game.log.read_text()
                time.sleep(0.001)
            delay = 1000 * (time.perf_counter() - game.started)
        wait_for("the window to go", lambda: not server.pixel(*middle))
    return delay


def peak_memory(desktop: Desktop, presenter: str, name: str) -> float:
    """The most that was resident, in MB, while the computer played for ten seconds."""
    with Program(desktop, ARCADE, name, "--demo", "--presenter", presenter, **AS_PLAYED) as game:
        time.sleep(10)
        status = Path(f"/proc/{game.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 1e6


def weight(desktop: Desktop) -> None:
    for presenter in ["cpu", "auto"]:
        delays = [first_frame(desktop, presenter) for _ in range(11)]
        print(
            f"{presenter}: the first frame after {statistics.median(delays):.0f} ms"
            f" (median; {min(delays):.0f} to {max(delays):.0f})"
        )
        peaks = (f"{name} {peak_memory(desktop, presenter, name):.1f}" for name in GAMES)
        print(f"{presenter}: peak MB:", ", ".join(peaks))
    stripped = desktop.folder / "stripped"
    subprocess.run(["strip", "-o", stripped, BINARIES / ARCADE], check=True)
    print(f"the stripped arcade is {stripped.stat().st_size / 1e6:.1f} MB")


def builds(_: Desktop) -> None:
    """A new project that depends on the library, with cargo's own debug profile."""
    for name, features in BUILDS.items():
        with tempfile.TemporaryDirectory() as folder:
            env = os.environ | {"RUSTC_WRAPPER": "", "CARGO_TARGET_DIR": f"{folder}/target"}
            cargo = partial(subprocess.check_output, cwd=folder, env=env, text=True)
            cargo("cargo init -q --lib --vcs none --name game".split())
            shutil.copy(ROOT / "Cargo.lock", folder)
            shutil.copytree(ROOT / ".cargo", f"{folder}/.cargo")
            cargo(["cargo", "add", "-q", "--path", str(ROOT), "blitgrid", *features.split()])
            tree = cargo("cargo tree -q --prefix none --no-dedupe".split())
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            cargo("cargo build -q".split())
            seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
        others = len(set(tree.splitlines())) - 2
        print(f"{name}: {others} other crates, {seconds:.0f} s of CPU from clean", flush=True)


def main() -> None:
    parts = {part.__name__: part for part in [replays, window, weight, builds]}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    with Desktop() as desktop:
        for name in sys.argv[1:] or parts:
            parts[name](desktop)


if __name__ == "__main__":
    main()
