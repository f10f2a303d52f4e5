"""Ten minutes of resizes, focus changes and replugging, on X11 and on Wayland. For .ci/long."""

import os
import random
import re
import signal
import time
from pathlib import Path

from desktop import ARCADE, DesktopTest, Program, wait_for
from virtual_pad import Bench, Pad

SECONDS = 600
# What the allocator and the presenter's buffers vary by, between two looks at one size.
SLACK_KB = 4096


def resources(game: Program) -> dict[str, int]:
    process = Path(f"/proc/{game.process.pid}")
    status = dict(re.findall(r"(\w+):\s+(\d+)", (process / "status").read_text()))
    files = len(list((process / "fd").iterdir()))
    return {"kB": int(status["RssAnon"]), "threads": int(status["Threads"]), "files": files}


class X11(DesktopTest):
    presenter = "cpu"
    least = 1

    def open(self, **env: str) -> Program:
        self.other = self.start("hello", BLITGRID_PRESENTER="cpu")
        return self.arcade("breakout", "--demo", "--presenter", self.presenter, **env)

    def resize(self, game: Program) -> None:
        for _ in range(self.dice.randint(1, 8)):
            size = self.dice.randint(self.least, 1600), self.dice.randint(self.least, 1000)
            self.desktop.xdo("windowsize", game.window, *size)

    def check_it_still_draws(self, game: Program) -> None:
        game.key("F5")
        game.resize(1280, 720)
        game.shows(game.frame().shown((1280, 720), (1280, 720)))

    def toggle_fullscreen(self, game: Program) -> None:
        for event in ["fullscreen", "windowed"]:
            seen = game.count(event)
            game.key("F11")
            game.expect(event, seen + 1)
            game.run_on(10)

    def turn_away(self, game: Program) -> None:
        blurs = game.count("blur")
        self.other.focus()
        game.expect("blur", blurs + 1)
        game.focus()

    def replug(self, game: Program, pad: Pad) -> None:
        """As a player would; or as a loose cable does, twice between two ticks."""
        game.run_on()
        if self.dice.random() < 0.5:
            pad.unplug()
            game.run_on(10)
            pad.plug()
        else:
            game.process.send_signal(signal.SIGSTOP)
            os.waitid(os.P_PID, game.process.pid, os.WSTOPPED)
            pad.unplug()
            pad.plug()
            game.process.send_signal(signal.SIGCONT)
        game.run_on(10)
        taps = game.count("pad 0 Start up")
        pad.set("LX", self.dice.randint(-32768, 32767))
        pad.tap("START")
        game.expect("pad 0 Start up", taps + 1)

    def test_soak(self) -> None:
        self.dice, bench = random.Random(1), Bench()
        self.addCleanup(bench.close)
        pad = bench.pads[0]
        pad.plug()
        game = self.open(**bench.env)
        start, looks = time.monotonic(), []
        while time.monotonic() < start + SECONDS:
            self.resize(game)
            self.turn_away(game)
            self.replug(game, pad)
            self.toggle_fullscreen(game)
            looks.append(resources(game))
        # The least of a stretch, as a large window holds more than a small one.
        quarter = len(looks) // 4
        early, late = (
            {name: min(look[name] for look in stretch) for name in looks[0]}
            for stretch in (looks[quarter : 2 * quarter], looks[-quarter:])
        )
        print(f"{len(looks)} rounds, {game.ticks()} ticks: {early}, then {late}", flush=True)
        self.check_it_still_draws(game)
        self.assertNotRegex(game.log.read_text(), "panicked|warning")
        self.assertLess(late.pop("kB"), early.pop("kB") + SLACK_KB)
        self.assertEqual(late, early)


class X11OnGpu(X11):
    presenter = "gpu"


class Wayland(X11):
    """The game is maximised in Weston, whose X window thus gives it its size and keys."""

    least = 128

    def open(self, **env: str) -> Program:
        # Not --use-pixman, with which Weston 10 crashes as windows change.
        options = "--backend=x11-backend.so --no-config --idle-time=0 --socket=soak"
        self.desktop.start("weston", *options.split(), "--width=1400", "--height=900")
        search = ["search", "--onlyvisible", "--class", "weston"]
        window = wait_for("weston", lambda: self.desktop.xdo(*search, check=False))
        wait_for("its socket", (self.desktop.folder / "soak").exists)
        # The protocol's trace shows the sizes that the game was given, and its frames.
        wayland = {"DISPLAY": "", "WAYLAND_DISPLAY": "soak", "WAYLAND_DEBUG": "client"}
        other = self.enterContext(Program(self.desktop, "hello", **wayland))
        other.wait("another window", lambda: self.traced(other, "wl_surface", "enter"))
        arguments = ["breakout", "--demo", "--scale", "1", "--presenter", self.presenter]
        game = self.enterContext(Program(self.desktop, ARCADE, *arguments, **wayland, **env))
        game.window = window
        game.focus()
        game.wait("the keyboard", lambda: self.traced(game, "wl_keyboard", "enter"))
        game.key("super+shift+m")
        game.wait("a maximised window", lambda: self.traced(game, "xdg_toplevel", "configure")[2:])
        return game

    def traced(self, game: Program, interface: str, message: str) -> list[str]:
        return re.findall(rf"{interface}[@#]\d+\.{message}\((.*)\)", game.log.read_text())

    def turn_away(self, game: Program) -> None:
        for way in ["leave", "enter"]:
            self.switch(game, way)

    def switch(self, game: Program, way: str) -> None:
        seen = len(self.traced(game, "wl_keyboard", way))
        game.key("super+Tab")
        game.wait(f"the keyboard to {way}", lambda: self.traced(game, "wl_keyboard", way)[seen:])
        game.run_on(10)

    def check_it_still_draws(self, game: Program) -> None:
        sizes = {
            tuple(each.split(",")[:2]) for each in self.traced(game, "xdg_toplevel", "configure")
        }
        print(f"{len(sizes)} sizes", flush=True)
        self.assertGreater(len(sizes), SECONDS / 20)
        frames = len(self.traced(game, "wl_surface", "frame"))
        game.key("F3")
        game.wait("frames", lambda: len(self.traced(game, "wl_surface", "frame")) > frames + 9)
