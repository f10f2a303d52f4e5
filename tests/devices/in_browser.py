"""Games in headless Chromium. .ci/web builds their folders and runs this.

The pad is a mock of `navigator.getGamepads`. All other input is the browser's own.
"""

import gzip
import html
import json
import re
import subprocess
import time
import unittest
from typing import Any

from browser import ALT, CONTROL, Browser, Tab
from desktop import BINARIES, ROOT, TARGET, Picture, arcade_status, wait_for
from recordings import every_recording, hashes, record

SITE = TARGET / "web"
ARCADE = "blitgrid-arcade/"
MARKUP = '</title><b>bold</b> & "龍"'
SEED_ZERO = "Math.random = () => 0;"
# The pads are polled on every tick, so `polls` is also the game's pulse.
PADS = """
var polls = 0, pad = null;
navigator.getGamepads = () => (polls++, [structuredClone(pad), null]);
const plug = () => pad = {
    id: "Mock", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
    buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
};
"""
MICROPHONE = """
var contexts = [], peaks = [];
AudioContext = class extends AudioContext {
    constructor(options) { super(options); contexts.push(this); }
};
const copy = AudioBuffer.prototype.copyToChannel;
AudioBuffer.prototype.copyToChannel = function (samples, channel) {
    peaks.push(Math.max(...samples));
    copy.call(this, samples, channel);
};
"""
FAST_CLOCK = """
let now = 0;
performance.now = () => now += 20;
const post = scheduler.postTask.bind(scheduler);
scheduler.postTask = (task, options) => post(task, {...options, delay: 0});
"""


class Page(Tab):
    """A game in a tab."""

    def start(self, path: str) -> "Page":
        self.visit(path)
        self.run_on()
        return self

    def run_on(self, ticks: int = 5) -> None:
        self.wait(f"polls >= {self.js('polls') + ticks}")

    def notice(self) -> str:
        text: str = self.wait("document.querySelector('div#blitgrid')?.firstChild.textContent")
        return text

    def hold(self, control: str, value: object) -> None:
        self.js(f"pad.{control} = {json.dumps(value)}")
        self.run_on(2)

    def tap(self, button: int) -> None:
        for pressed in [True, False]:
            self.hold(f"buttons[{button}]", {"pressed": pressed, "value": int(pressed)})


class Twin:
    """The native arcade, headless, given the same input as the page."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.events: list[str] = []
        # A mouse that comes into the page has not moved yet.
        self.move = "resting"
        self.size: tuple[tuple[int, int], tuple[int, int]] = ((1280, 720), (1280, 720))

    def state(self) -> Any:
        script, self.png = (self.page.browser.folder / name for name in ["twin", "twin.png"])
        lines = [f"{60 * index} {event}" for index, event in enumerate([*self.events, "end"], 1)]
        script.write_text("\n".join(["blitgrid-replay 1", *lines]))
        return arcade_status("--replay", script, "--screenshot", self.png)["state"]

    def agrees(self) -> Any:
        state = self.state()
        self.page.shows(Picture.load(self.png).shown(*self.size))
        return state

    def key(self, code: str) -> None:
        self.page.key(code)
        self.events.append(f"key {code.removeprefix('Arrow')} press")
        self.page.run_on(20)

    def click(self, x: int, y: int, by_touch: bool = False) -> None:
        """Clicks the middle of a pixel of the frame."""
        (window, picture), density = self.size, self.page.js("devicePixelRatio")
        left, top = ((window[axis] - picture[axis]) // 2 for axis in [0, 1])
        scale = picture[0] / 640
        at = (left + (x + 0.5) * scale) / density, (top + (y + 0.5) * scale) / density
        if by_touch:
            self.page.touch(*at)
        else:
            # The arcade tells a mouse from a finger by its hovering first.
            for shift in [2, 0]:
                self.page.point(at[0] - shift * scale / density, at[1])
                self.events.append(f"{self.move} {x - shift} {y}")
                self.move = "pointer"
                self.page.run_on()
            self.page.click(*at)
        self.events.append(f"click {x} {y}" if by_touch else "mouse Left press")
        self.page.run_on(20)

    def choose(self, label: str) -> None:
        x, y, width, height = dict(self.state()["buttons"])[label]
        self.click(x + width // 2, y + height // 2)

    def deal(self) -> Any:
        """Goes from the menu to a new game of memory."""
        for key in ["ArrowRight", "Enter", "Enter"]:
            self.key(key)
        return self.state()


class BrowserTest(unittest.TestCase):
    browser: Browser
    density = 1.0

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = cls.enterClassContext(Browser(SITE, cls.density))

    def tab(self, first: str = "") -> Page:
        page = self.enterContext(Page(self.browser, PADS + first))
        page.resize(1280, 720)
        return page

    def arcade(self) -> tuple[Page, Twin]:
        page = self.tab(SEED_ZERO).start(ARCADE)
        return page, Twin(page)

    def own_page(self, game: str, markup: str) -> str:
        """Writes a page beside a game's folder, where the folder is known as `game`."""
        path = SITE / "own.html"
        head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
        path.write_text(head + markup.replace('"game/', f'"{game}/'))
        self.addCleanup(path.unlink, missing_ok=True)
        return f"{path.name}?{time.monotonic_ns()}"

    def check_clicks(self, page: Page, twin: Twin) -> None:
        """A card's corner pixel turns it, and the pixels beside that do nothing."""
        x, y, width, height = twin.deal()["cells"][6]
        twin.click(x + width, y + height - 1)
        twin.click(x + width - 1, y + height)
        self.assertEqual(twin.agrees()["face_up"], [])
        twin.click(x + width - 1, y + height - 1)
        self.assertEqual(twin.agrees()["face_up"], [6])
        self.assertEqual(page.console(), [])


class Arcade(BrowserTest):
    def test_a_click_turns_the_card_under_it(self) -> None:
        page, twin = self.arcade()
        page.resize(1501, 933)
        twin.size = (1501, 933), (1280, 720)
        self.check_clicks(page, twin)
        self.assertEqual(page.js("document.title"), "blitgrid arcade")

    def test_a_touch_turns_a_card_in_a_page_smaller_than_the_frame(self) -> None:
        page, twin = self.arcade()
        page.resize(400, 701)
        twin.size = (400, 701), (400, 225)
        x, y, width, height = twin.deal()["cells"][6]
        twin.click(x + width // 2, y + height // 2, by_touch=True)
        self.assertEqual(twin.agrees()["face_up"], [6])

    def test_a_pad_comes_plays_and_goes(self) -> None:
        page, twin = self.arcade()
        twin.deal()
        page.js("plug()")
        page.run_on()
        page.tap(15)
        page.hold("axes[1]", 1)
        page.hold("axes[1]", 0)
        page.tap(0)
        twin.events += ["plug 0", "pad 0 Right press", "pad 0 Down press", "pad 0 South press"]
        self.assertEqual(twin.agrees()["face_up"], [5])
        page.js("pad = null")
        twin.events.append("unplug 0")
        twin.agrees()
        page.js("plug()")
        page.run_on()
        page.tap(9)
        twin.events += ["plug 0", "pad 0 Start press"]
        twin.agrees()

    def test_a_setting_survives_a_reload(self) -> None:
        page, twin = self.arcade()
        twin.choose("Settings")
        twin.choose("Language / 言語")
        twin.key("Escape")
        twin.agrees()
        page.start(ARCADE)
        arcade_status("--ticks", "60", "--lang", "ja", "--screenshot", twin.png)
        page.shows(Picture.load(twin.png).shown(*twin.size))

    def test_the_folder_is_under_2_mb_gzipped(self) -> None:
        size = sum(len(gzip.compress(file.read_bytes())) for file in (SITE / ARCADE).iterdir())
        print(f"{size} bytes", end=" ", flush=True)
        self.assertLess(size, 2_000_000)

    def test_the_folder_has_the_fonts_licences(self) -> None:
        self.assertIn("/efont/", (SITE / ARCADE / "japanese-fonts-notice.txt").read_text())
        self.assertIn("winit", (SITE / ARCADE / "THIRD-PARTY-NOTICES.txt").read_text())


class DenseScreen(BrowserTest):
    density = 1.5

    def test_a_click_turns_the_card_under_it(self) -> None:
        page, twin = self.arcade()
        page.resize(900, 500)
        twin.size = (1350, 750), (1280, 720)
        self.check_clicks(page, twin)

    def test_a_page_with_no_canvas_gets_one_that_keeps_its_size(self) -> None:
        path = self.own_page("hello", '<body><script type="module" src="game/start.js"></script>')
        page = self.tab().start(path)
        page.run_on(20)
        sizes = page.js("[blitgrid.clientWidth, blitgrid.width]")
        self.assertEqual(sizes, [960, 1440])


class Replays(BrowserTest):
    def play(self, replay: str) -> Page:
        markup = f"""<canvas id="blitgrid" data-replay="run"></canvas>
            <pre id="run" hidden>{html.escape(replay)}</pre>
            <script type="module" src="game/start.js"></script>"""
        page = self.tab(FAST_CLOCK)
        page.visit(self.own_page("blitgrid-arcade", markup))
        return page

    def test_wasm_draws_the_frames_of_this_machine(self) -> None:
        for name, replay in every_recording():
            with self.subTest(name), self.play(replay) as page:
                self.assertEqual(page.notice(), "The game has ended.")
                self.assertNotRegex(str(page.console()), "without SIMD|not checked")

    def test_a_wrong_last_hash_is_shown(self) -> None:
        replay = record("breakout", demo=True)
        last = hashes(replay)[-1]
        page = self.play(("0" * 16).join(replay.rsplit(last, 1)))
        self.assertIn(f"differs at tick 1800: its hash is {last}", page.notice())


class AnyGame(BrowserTest):
    def test_the_smallest_game_shows_its_text(self) -> None:
        page = self.tab().start("hello/")
        wait_for("white on black, with no grey", lambda: set(page.screen().rgb) == {0, 255})
        self.assertEqual((page.js("document.title"), page.console()), ("hello", []))

    def test_in_the_manuals_page_keys_do_not_scroll_and_shortcuts_are_left(self) -> None:
        snippet = re.search(r"```html\n(.*?)```", (ROOT / "docs/embedding.md").read_text(), re.S)
        assert snippet
        tall = "<title>Mine</title>" + snippet[1] + '<p style="height: 300vh"><a href="#">Link</a>'
        spy = "var left = []; onkeydown = e => { if (!e.defaultPrevented) left.push(e.code) };"
        page = self.tab(spy).start(self.own_page("hello", tall))
        self.assertEqual(page.js("[document.title, blitgrid.width]"), ["Mine", 640])
        for key in ["ArrowDown", "Space", "F5"]:
            page.key(key)
        page.key("KeyR", CONTROL)
        page.call("Input.dispatchMouseEvent", type="mouseWheel", x=99, y=99, deltaX=0, deltaY=99)
        page.run_on(20)
        page.key("Tab")
        self.assertEqual(page.js("[scrollY, left]"), [0, ["F5", "KeyR", "Tab"]])
        page.key("ArrowDown")
        page.wait("scrollY > 0")

    def test_alt_and_enter_take_the_whole_screen(self) -> None:
        page = self.tab().start("hello/")
        page.key("AltLeft", ALT)
        page.key("Enter", ALT)
        page.wait("document.fullscreenElement == blitgrid")

    def test_sound_waits_for_a_gesture_and_then_has_only_the_music(self) -> None:
        page = self.tab(MICROPHONE).start("faulty/")
        page.run_on(30)
        self.assertEqual(page.js("contexts.length"), 0)
        page.touch(9, 9)
        page.wait("peaks.length > 12 && contexts[0].state == 'running'")
        self.assertAlmostEqual(page.js("Math.max(...peaks)"), 0.125, delta=0.01)

    def test_a_hidden_game_rests_and_is_silent(self) -> None:
        page = self.tab(MICROPHONE).start("faulty/")
        page.click(9, 9)
        page.wait("contexts[0]?.state == 'running'")
        page.hide(True)
        page.wait("contexts[0].state == 'suspended'")
        polls = page.js("polls")
        time.sleep(1.5)  # Longer than a hidden page's timers are held back.
        self.assertEqual(page.js("polls"), polls)
        page.hide(False)
        page.run_on()
        page.wait("contexts[0].state == 'running'")

    def test_any_bytes_are_saved_and_can_be_downloaded(self) -> None:
        page = self.tab().start("faulty/")
        page.key("KeyS")
        page.wait("localStorage.length")
        page.start("faulty/")
        place = {"behavior": "allow", "downloadPath": str(self.browser.folder), **page.context}
        self.browser.call("Browser.setDownloadBehavior", **place)
        page.key("KeyE")
        file = self.browser.folder / "bytes.bin"
        wait_for("the download", lambda: file.exists() and file.stat().st_size)
        self.assertEqual(file.read_bytes(), bytes(range(256)) * 2)

    def test_each_visit_has_its_own_seed(self) -> None:
        page, draws = self.tab(), set()
        for _ in range(2):
            page.start("faulty/").key("KeyR")
            draws.add(page.wait("Object.values(localStorage)[0]"))
            page.js("localStorage.clear()")
        self.assertEqual(len(draws), 2)

    def test_a_full_storage_is_a_warning(self) -> None:
        page = self.tab().start("faulty/")
        page.js("""for (let size = 1 << 23; size > 8; size /= 2)
            try { localStorage[size] = "x".repeat(size) } catch {}""")
        page.key("KeyS")
        self.assertRegex(wait_for("a warning", page.console)[0], "bytes was not saved.*quota")
        wait_for("a strip over the game", lambda: page.screen().pixel(161, 1).hex() == "8c1c1c")
        wait_for("the strip to go", lambda: page.screen().pixel(161, 1).hex() == "ff0000")

    def test_quitting_offers_another_game(self) -> None:
        page = self.tab(MICROPHONE).start("faulty/")
        page.click(9, 9)
        page.wait("peaks.length > 4")
        page.key("KeyQ")
        self.assertEqual(page.notice(), "The game has ended.")
        page.wait("contexts[0].state == 'closed'")
        page.key("Enter")
        wait_for("a reload", lambda: page.heard("Page.loadEventFired")[1:])
        page.run_on()
        self.assertEqual(page.console(), [])

    def test_a_panic_and_a_title_are_shown_as_text(self) -> None:
        page = self.tab(MICROPHONE).start("faulty/")
        page.click(9, 9)
        page.wait("peaks.at(-1) > 0")
        page.key("KeyP")
        self.assertRegex(page.notice(), rf"faulty.rs:\d+:\d+:\n{re.escape(MARKUP)}")
        self.assertIn(MARKUP, page.console()[0])
        self.assertEqual(page.js("[document.title, document.querySelector('b')]"), [MARKUP, None])
        page.wait("peaks.at(-1) == 0")

    def test_an_error_from_main_is_on_the_console(self) -> None:
        markup = """<canvas id="blitgrid" data-headless="1"></canvas>
            <script type="module" src="game/start.js"></script>"""
        page = self.tab()
        page.visit(self.own_page("faulty", markup))
        self.assertIn("did not start", page.notice())
        self.assertEqual(page.console(), ["main gave up"])


class Tool(unittest.TestCase):
    def test_a_game_that_does_not_build_is_a_failure(self) -> None:
        command = [str(BINARIES / "blitgrid-web"), "--example", "no-such-game"]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"(?s)no-such-game.*\nblitgrid-web: cargo could not")
