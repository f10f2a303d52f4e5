"""A real window on X11: what is on the screen, and what the mouse and keys do."""

import signal
import subprocess
import time
from pathlib import Path

from desktop import ARCADE, BINARIES, CLEAN_ENV, DesktopTest, Picture, Program
from virtual_pad import Bench

CARD_BORDER = bytes.fromhex("30507b")
NO_DRIVERS = {
    "VK_ICD_FILENAMES": "/nonexistent",
    "VK_DRIVER_FILES": "/nonexistent",
    "__EGL_VENDOR_LIBRARY_FILENAMES": "/nonexistent",
}


def check_clicks(test: DesktopTest, game: Program, scale: int, window: tuple[int, int]) -> None:
    """In memory, a card's corner pixel turns it, and the pixel beside that does nothing."""
    size = (640 * scale, 360 * scale)
    game.shows(game.frame().shown(window, size))
    x, y, width, height = game.status()["state"]["cells"][6]
    left = (window[0] - size[0]) // 2 + x * scale
    top = (window[1] - size[1]) // 2 + y * scale
    right, bottom = left + width * scale, top + height * scale
    for miss in [(left - 1, top), (right, bottom - 1), (left, bottom), (1, window[1] // 2)]:
        game.click(*miss)
    test.assertEqual(game.status()["state"]["face_up"], [])
    game.click(right - 1, bottom - 1)
    game.run_on(20)
    test.assertEqual(game.status("--screenshot", game.folder / "a.png")["state"]["face_up"], [6])
    game.shows(Picture.load(game.folder / "a.png").shown(window, size))


def check_no_spin(test: DesktopTest, game: Program) -> None:
    game.run_on(15)
    cpu, wall = game.cpu_seconds(), time.monotonic()
    game.run_on(30)
    # A spinning loop takes all of a core, and other work can only lower this share.
    test.assertLess((game.cpu_seconds() - cpu) / (time.monotonic() - wall), 0.3)


class CpuPresenter(DesktopTest):
    presenter = "cpu"

    def memory(self, **env: str) -> Program:
        return self.arcade("memory", "--presenter", self.presenter, **env)

    def test_a_click_turns_the_card_under_it(self) -> None:
        game = self.memory(WINIT_X11_SCALE_FACTOR="1")
        check_clicks(self, game, 2, (1280, 720))
        self.assertEqual(game.close_window()["presenter"], self.presenter)

    def test_a_click_turns_the_card_under_it_on_a_dense_screen(self) -> None:
        check_clicks(self, self.memory(WINIT_X11_SCALE_FACTOR="1.5"), 3, (1920, 1080))

    def test_a_click_turns_the_card_under_it_in_a_letterbox(self) -> None:
        game = self.memory()
        game.resize(1501, 933)
        check_clicks(self, game, 2, (1501, 933))

    def test_120_quick_resizes_leave_it_responsive(self) -> None:
        game = self.memory()
        sizes = [(300 + step * 37 % 900, 200 + step * 53 % 600) for step in range(120)]
        self.desktop.xdo(*(word for size in sizes for word in ("windowsize", game.window, *size)))
        game.resize(700, 400)
        check_clicks(self, game, 1, (700, 400))

    def test_a_tiny_window_shows_the_whole_picture(self) -> None:
        game = self.memory()
        frame = game.frame()
        for window, size in [((1, 1), (1, 1)), ((400, 301), (400, 225)), ((640, 360), (640, 360))]:
            game.resize(*window)
            game.shows(frame.shown(window, size))

    def test_full_screen_comes_and_goes(self) -> None:
        game = self.arcade("memory", "--presenter", self.presenter, "--fullscreen")
        frame = game.frame()
        game.shows(frame.shown((2200, 1400), (1920, 1080)))
        game.key("alt+Return")
        game.shows(frame.shown((1280, 720), (1280, 720)))
        self.assertEqual(game.count("key Enter down"), 0)
        game.expect("windowed")
        game.key("F11")
        game.expect("fullscreen")

    def test_the_settings_change_the_window_and_the_next_one(self) -> None:
        game = self.arcade("--presenter", self.presenter)
        game.choose("Settings")
        game.choose("Picture")
        game.resize(1600, 900)
        game.shows(game.frame().shown((1600, 900), (1600, 900)))
        game.key("Up")
        game.key("Return")
        game.wait("full screen", lambda: game.geometry() == (2200, 1400))
        game.close_window()
        again = self.arcade("--presenter", self.presenter, "--data-dir", str(game.folder))
        again.wait("full screen", lambda: again.geometry() == (2200, 1400))

    def test_ramps_border_wide_pixels_and_a_new_resolution_are_exact(self) -> None:
        card = self.start("test_card", BLITGRID_PRESENTER=self.presenter)
        card.resize(1001, 601)
        frame = card.frame()
        self.assertEqual([frame.pixel(x, 20)[0] for x in range(256)], list(range(256)))
        card.shows(frame.shown((1001, 601), (785, 601), CARD_BORDER))
        card.key("Return")
        card.expect("key Enter up")
        frame = card.frame()
        self.assertEqual((frame.width, frame.height), (320, 200))
        card.shows(frame.shown((1001, 601), (1001, 547), CARD_BORDER))

    def test_a_minimised_game_ticks_on_without_spinning(self) -> None:
        game = self.start("players", BLITGRID_PRESENTER=self.presenter)
        self.desktop.xdo("windowminimize", "--sync", game.window)
        game.expect("blur")
        check_no_spin(self, game)
        game.focus()
        game.shows(game.frame().shown((1280, 720), (1280, 720)))


class GpuPresenter(CpuPresenter):
    presenter = "gpu"


class Starting(DesktopTest):
    def test_it_plays_with_no_vulkan_or_gl_driver(self) -> None:
        game = self.arcade("memory", **NO_DRIVERS)
        check_clicks(self, game, 2, (1280, 720))
        self.assertEqual(game.close_window()["presenter"], "cpu")

    def test_drawing_with_no_vsync_does_not_spin(self) -> None:
        game = self.start("players", BLITGRID_PRESENTER="cpu")
        game.resize(320, 180)
        check_no_spin(self, game)

    def test_with_no_gpu_no_driver_is_loaded(self) -> None:
        game = self.with_device_nodes()
        self.assertNotIn("vulkan", Path(f"/proc/{game.process.pid}/maps").read_text())
        self.assertEqual(game.close_window()["presenter"], "cpu")

    def test_a_software_adapter_is_passed_over(self) -> None:
        game = self.with_device_nodes("renderD128", VK_LOADER_DEBUG="driver")
        self.assertEqual(game.close_window()["presenter"], "cpu")
        self.assertIn("lvp", game.log.read_text(), "the driver was asked")

    def with_device_nodes(self, *nodes: str, **env: str) -> Program:
        """The arcade, with these files alone in a mock /dev/dri."""
        bench = Bench()
        self.addCleanup(bench.close)
        folder = Path(bench.env["UMOCKDEV_DIR"], "dev", "dri")
        folder.mkdir(parents=True)
        for node in nodes:
            (folder / node).touch()
        return self.arcade(**bench.env, **env)

    def refusal(self, *arguments: str, **env: str) -> str:
        command = [str(BINARIES / ARCADE), *arguments]
        done = subprocess.run(command, env={**CLEAN_ENV, **env}, capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr.count("\n")), (1, 1), done.stderr)
        return done.stderr

    def test_no_display_is_one_clear_line(self) -> None:
        for env in [{}, {"WAYLAND_DISPLAY": str(self.desktop.folder / "none")}]:
            self.assertRegex(self.refusal(**env), r"no display[^/]*--headless")

    def test_a_gpu_that_is_demanded_and_missing_is_one_clear_line(self) -> None:
        line = self.refusal("--presenter", "gpu", **self.desktop.env, **NO_DRIVERS)
        self.assertIn("gpu presenter", line)

    def test_a_broken_keyboard_library_is_one_clear_line(self) -> None:
        folder = self.desktop.folder / "lib"
        folder.mkdir()
        for name in ["libxkbcommon-x11.so", "libxkbcommon-x11.so.0"]:
            (folder / name).touch()
        line = self.refusal(**self.desktop.env, LD_LIBRARY_PATH=str(folder))
        self.assertIn("libxkbcommon-x11", line)

    def test_a_gamepad_system_that_fails_is_a_warning(self) -> None:
        shim = self.desktop.folder / "no-udev.so"
        source = b"void *udev_new(void) { return 0; }"
        subprocess.run(["cc", "-shared", "-xc", "-", "-o", shim], input=source, check=True)
        game = self.arcade("memory", "--presenter", "cpu", LD_PRELOAD=str(shim))
        game.key("Return")
        game.expect("key Enter up")
        self.assertEqual(game.close_window()["state"]["face_up"], [0])
        self.assertRegex(game.log.read_text(), r"\Awarning: no gamepads: .*\n\Z")

    def test_a_save_that_fails_is_shown_over_the_picture(self) -> None:
        game = self.arcade("--data-dir", "/dev/null/saves")
        game.choose("Settings")
        game.choose("Screen shake")
        game.wait("a red strip", lambda: game.screen().pixel(0, 0).hex() == "8c1c1c")
        self.assertIn("was not saved", game.log.read_text())
        game.shows(game.frame().shown((1280, 720), (1280, 720)))

    def test_breakout_opens_running_and_pauses_behind_another_window(self) -> None:
        game = self.arcade("breakout", "--set", "mode=practice")
        self.assertFalse(game.status()["state"]["paused"])
        self.start("hello")
        game.expect("blur")
        self.assertTrue(game.status()["state"]["paused"])

    def test_a_window_that_opens_under_the_mouse_keeps_its_cursor(self) -> None:
        game = self.arcade("memory")
        self.desktop.xdo("mousemove", 1500, 1100, "windowmove", game.window, 800, 700)
        game.expect(r"resting \d+ \d+")
        self.assertEqual(game.status()["state"]["cursor"], 0)


class Keyboard(DesktopTest):
    def test_keys_go_by_position_and_text_by_layout(self) -> None:
        game = self.start("players")
        game.key("shift")  # The layout is set on the keyboard that was used last.
        self.desktop.run("setxkbmap", "fr")
        self.addCleanup(self.desktop.run, "setxkbmap", "us")
        self.desktop.xdo("keydown", 25)  # The keycode above S.
        game.expect('text "z"', 3)
        self.desktop.xdo("keyup", 25)
        game.expect("key W up")
        self.assertEqual(game.count("key W down"), 1, "the system's repeats are text only")

    def test_losing_focus_releases_a_held_key(self) -> None:
        game = self.start("players")
        self.desktop.xdo("keydown", "Right")
        self.addCleanup(self.desktop.xdo, "keyup", "Right")
        game.expect("key Right down")
        other = self.start("hello")
        game.expect("blur")
        self.desktop.xdo("keyup", "Right")
        other.close()
        game.focus()
        before = game.frame()
        game.run_on(10)
        self.assertEqual(game.frame(), before, "the ring has stopped")

    def test_frames_are_drawn_between_ticks(self) -> None:
        game = self.start("players")
        game.resize(320, 180)
        self.desktop.xdo("keydown", "Right")
        self.addCleanup(self.desktop.xdo, "keyup", "Right")

        def between_steps() -> bool:
            """A tick moves the ring's top, which starts at x = 70, by four pixels."""
            screen = game.screen()
            top = [x for x in range(320) if screen.pixel(x, 82) == b"\xff\x55\x55"]
            return bool(top) and 0 < top[0] < top[-1] < 319 and (top[0] + top[-1]) // 2 % 4 != 2

        game.wait("a frame between two ticks", between_steps)

    def test_the_wheel_turns(self) -> None:
        game = self.start("players")
        self.desktop.xdo("mousemove", "--window", game.window, 50, 50, "click", 5)
        game.expect("wheel 0 1")

    def test_a_stall_brings_no_burst_of_ticks(self) -> None:
        game = self.start("hello")
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(1.5)  # The stall itself.
        ticks, start = game.ticks(), time.monotonic()
        game.process.send_signal(signal.SIGCONT)
        game.run_on()
        self.assertLessEqual(game.ticks() - ticks, (time.monotonic() - start) * 60 + 6)

    def test_pause_and_single_step(self) -> None:
        game = self.start("hello")
        game.key("F5")
        game.wait("the pause", lambda: game.title() == "hello [paused]")
        ticks = game.ticks()
        game.key("F6")
        game.frame()  # Keys are taken in order, so the step is done by now.
        self.assertEqual(game.ticks(), ticks + 1)
        game.key("F5")
        game.run_on()

    def test_the_overlay_is_on_the_screen_and_in_no_frame(self) -> None:
        game = self.arcade("memory", "--scale", "1")
        frame = game.frame()
        x, y, _, height = game.status()["state"]["cells"][0]
        game.key("F3")
        game.wait("the focus mark", lambda: game.screen().pixel(x, y + height - 1) == b"\xff\0\xff")
        self.assertEqual(game.frame(), frame)
        game.key("F3")
        game.shows(frame)

    def test_the_gif_key_streams_to_disk(self) -> None:
        game = self.arcade("breakout", "--demo")
        game.key("F9")
        path = game.wait("a GIF", lambda: next(game.folder.glob("*.gif"), None))
        game.wait("frames on disk", lambda: path.stat().st_size > 20_000)
        self.assertEqual(game.saves("F9"), path)
        self.assertGreater(len(self.desktop.run("identify", path).splitlines()), 1)

    def test_any_game_replays_in_a_window_and_after_a_kill(self) -> None:
        game = self.start("drag")
        game.point(400, 500)
        self.desktop.xdo("mousedown", 1)
        game.point(300, 100)
        self.desktop.xdo("mouseup", 1)
        game.expect("mouse Left up")
        game.run_on(61)
        game.process.kill()
        game.process.wait()
        again = self.enterContext(
            Program(self.desktop, "drag", BLITGRID_REPLAY=str(game.recording))
        )
        self.assertEqual(again.process.wait(), 0, again.log.read_text())
        self.assertEqual(again.count("mouse Left up"), 1)
        self.assertGreaterEqual(again.count("hash .*"), 2)
