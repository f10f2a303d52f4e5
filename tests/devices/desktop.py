"""A private X server with a window manager, and programs running on it."""

import json
import os
import re
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[2]
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
BINARIES = TARGET / os.environ.get("BLITGRID_PROFILE", "debug")
ARCADE = "blitgrid-arcade"
# Only a failing test ever waits this long.
PATIENCE = float(os.environ.get("BLITGRID_PATIENCE", "90"))
# Nothing of the user's own desktop, nor the mock devices unless they are asked for.
CLEAN_ENV = {
    name: value
    for name, value in os.environ.items()
    if not re.match("DISPLAY|WAYLAND_|BLITGRID_|WINIT_|WGPU_|SDL_|LD_PRELOAD|UMOCKDEV_", name)
}

T = TypeVar("T")


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    """Returns the first true value that `look` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.03)
    return found


def stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def arcade_status(*arguments: str | Path, **env: str) -> dict[str, Any]:
    """Runs the arcade headless, and returns its status line."""
    command = [BINARIES / ARCADE, "--headless", "--status", *arguments]
    status: dict[str, Any] = json.loads(subprocess.check_output(command, env=CLEAN_ENV | env))
    return status


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes

    @staticmethod
    def from_ppm(data: bytes) -> "Picture":
        header = re.match(rb"P6\s+(?:#.*\n)*(\d+) (\d+)\s255\s", data)
        assert header, data[:40]
        return Picture(int(header[1]), int(header[2]), data[header.end() :])

    @staticmethod
    def load(path: Path) -> "Picture":
        return Picture.from_ppm(subprocess.check_output(["convert", path, "-depth", "8", "ppm:-"]))

    def pixel(self, x: int, y: int) -> bytes:
        start = 3 * (y * self.width + x)
        return self.rgb[start : start + 3]

    def shown(
        self, window: tuple[int, int], size: tuple[int, int], border: bytes = bytes(3)
    ) -> "Picture":
        """This frame, scaled to `size` by nearest pixel, in the middle of a window."""
        (width, height), (across, down) = window, size
        left, top = (width - across) // 2, (height - down) // 2
        columns = [(2 * x + 1) * self.width // (2 * across) for x in range(across)]
        wide = [b"".join(self.pixel(x, y) for x in columns) for y in range(self.height)]
        rows = [border * width] * height
        for y in range(down):
            row = wide[(2 * y + 1) * self.height // (2 * down)]
            rows[top + y] = border * left + row + border * (width - across - left)
        return Picture(width, height, b"".join(rows))


class Desktop(ExitStack):
    """Xvfb and openbox, until it is closed."""

    def __init__(self) -> None:
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.env = {**CLEAN_ENV, "XDG_RUNTIME_DIR": str(self.folder), "HOME": str(self.folder)}
        options = "-displayfd 1 -nolisten tcp -noreset -screen 0 2200x1400x24".split()
        server = self.start("Xvfb", *options)
        assert server.stdout
        self.env["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        # No decorations, and no binding but the one that closes a window.
        (self.folder / "rc.xml").write_text(
            '<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>'
            '<application class="*"><decor>no</decor><position><x>20</x><y>20</y></position>'
            '</application></applications><keyboard><keybind key="A-F4"><action name="Close"/>'
            "</keybind></keyboard></openbox_config>"
        )
        self.start("openbox", "--config-file", "rc.xml", "--startup", "touch ready")
        wait_for("openbox", (self.folder / "ready").exists)

    def start(self, *command: str) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            command,
            env=self.env,
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.enter_context(process)
        self.callback(stop, process)
        return process

    def run(self, *command: object, check: bool = True) -> bytes:
        words = [str(word) for word in command]
        done = subprocess.run(
            words, env=self.env, stdout=subprocess.PIPE, check=check, timeout=PATIENCE
        )
        return done.stdout

    def xdo(self, *command: object, check: bool = True) -> str:
        return self.run("xdotool", *command, check=check).decode().strip()


class Program(ExitStack):
    """The arcade or an example, in a window, recording itself."""

    def __init__(self, desktop: Desktop, name: str, *arguments: str, **env: str) -> None:
        super().__init__()
        self.desktop = desktop
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.recording = self.folder / "run.replay"
        self.log = self.folder / "stderr"
        own = {"BLITGRID_RECORD": str(self.recording), "BLITGRID_DATA_DIR": str(self.folder)}
        desktop.xdo("mousemove", 0, 0)
        self.started = time.perf_counter()
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [BINARIES / (name if name == ARCADE else f"examples/{name}"), *arguments],
                env={**desktop.env, **own, "BLITGRID_MUTE": "1", **env},
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        self.enter_context(self.process)
        self.callback(stop, self.process)

    def wait(self, what: str, look: Callable[[], T | None]) -> T:
        def while_running() -> T | None:
            assert self.process.poll() is None, f"it quit before {what}: {self.log.read_text()}"
            return look()

        return wait_for(what, while_running)

    def opened(self) -> "Program":
        """Waits until the window has the keyboard and the game is ticking."""
        search = ["search", "--onlyvisible", "--pid", self.process.pid]
        self.window = self.wait("its window", lambda: self.desktop.xdo(*search, check=False))
        self.focus()
        self.run_on()
        return self

    def focus(self) -> None:
        self.desktop.xdo("windowactivate", self.window)
        self.wait("the focus", lambda: self.desktop.xdo("getwindowfocus", "-f") == self.window)

    def replay(self) -> str:
        """The recording so far. Reading it twice rules out a write in between."""

        def steady() -> str | None:
            text = self.recording.read_text(errors="replace")
            same = text == self.recording.read_text(errors="replace")
            return text if same and text.endswith(" end\n") else None

        return wait_for("a whole recording", steady)

    def ticks(self) -> int:
        return int(self.replay().split()[-2])

    def run_on(self, ticks: int = 3) -> None:
        goal = self.ticks() + ticks
        self.wait("more ticks", lambda: self.ticks() >= goal)

    def count(self, event: str) -> int:
        return len(re.findall(rf"^\d+ {event}$", self.replay(), re.MULTILINE))

    def expect(self, event: str, times: int = 1) -> None:
        """Waits until ticks have seen an event, given as a pattern for its replay line."""
        self.wait(f"{times} x `{event}`", lambda: self.count(event) >= times)

    def key(self, name: str) -> None:
        self.desktop.xdo("key", name)

    def point(self, x: int, y: int) -> None:
        self.desktop.xdo("mousemove", "--window", self.window, x, y)

    def click(self, x: int, y: int) -> None:
        clicks = self.count("mouse Left up")
        self.desktop.xdo("mousemove", "--window", self.window, x, y, "click", 1)
        self.expect("mouse Left up", clicks + 1)

    def choose(self, label: str) -> None:
        """Clicks the arcade's button with this label, in a window at twice the frame's size."""
        x, y, _, _ = dict(self.status()["state"]["buttons"])[label]
        self.click(2 * x + 20, 2 * y + 10)

    def geometry(self) -> tuple[int, int]:
        found = re.search(r"(\d+)x(\d+)", self.desktop.xdo("getwindowgeometry", self.window))
        assert found
        return int(found[1]), int(found[2])

    def resize(self, width: int, height: int) -> None:
        self.desktop.xdo("windowsize", self.window, width, height)
        self.wait("the new size", lambda: self.geometry() == (width, height))

    def title(self) -> str:
        return self.desktop.xdo("getwindowname", self.window)

    def screen(self) -> Picture:
        command = ["import", "-silent", "-window", self.window, "-depth", 8, "ppm:-"]
        return Picture.from_ppm(self.desktop.run(*command))

    def shows(self, picture: Picture) -> None:
        self.wait("the screen to equal the frame", lambda: self.screen() == picture)

    def saves(self, key: str) -> Path:
        """Presses a key that saves a file, and returns that."""
        before = len(self.saved())
        self.key(key)
        return self.folder / self.wait("a saved file", lambda: self.saved()[before:])[0]

    def saved(self) -> list[str]:
        return re.findall(r"saved (.+)\n", self.log.read_text())

    def frame(self) -> Picture:
        return Picture.load(self.saves("F12"))

    def status(self, *arguments: str | Path) -> dict[str, Any]:
        """The arcade's status now, from a headless replay of what it has recorded."""
        copy = self.folder / "so-far.replay"
        copy.write_text(self.replay())
        return arcade_status("--replay", copy, *arguments)

    def close_window(self) -> dict[str, Any]:
        """Closes the arcade as its title bar would, and returns its status line."""
        self.key("alt+F4")
        output, _ = self.process.communicate(timeout=PATIENCE)
        assert self.process.returncode == 0, self.log.read_text()
        status: dict[str, Any] = json.loads(output)
        return status

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


class DesktopTest(unittest.TestCase):
    desktop: Desktop

    @classmethod
    def setUpClass(cls) -> None:
        cls.desktop = cls.enterClassContext(Desktop())

    def start(self, name: str, *arguments: str, **env: str) -> Program:
        return self.enterContext(Program(self.desktop, name, *arguments, **env)).opened()

    def arcade(self, *arguments: str, **env: str) -> Program:
        return self.start(ARCADE, "--seed", "1", "--status", *arguments, **env)
