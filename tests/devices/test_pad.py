"""Virtual pads through the real gilrs."""

import signal

from desktop import DesktopTest, Program, arcade_status
from virtual_pad import GUID, Bench, Pad


class Pads(DesktopTest):
    def setUp(self) -> None:
        self.bench = Bench()
        self.addCleanup(self.bench.close)
        self.first, self.second, self.third, self.fourth = self.bench.pads

    def start(self, name: str, *arguments: str, **env: str) -> Program:
        env = {"BLITGRID_PRESENTER": "cpu", **self.bench.env, **env}
        return super().start(name, *arguments, **env)

    def tap(self, game: Program, pad: Pad, control: str, seen_as: str, value: int = 1) -> None:
        taps = game.count(f"pad {seen_as} up")
        pad.tap(control, value)
        game.expect(f"pad {seen_as} up", taps + 1)

    def test_a_pad_goes_from_the_menu_to_a_turned_card(self) -> None:
        self.first.plug()
        for presenter in ["cpu", "gpu"]:
            game = self.arcade("--presenter", presenter)
            self.tap(game, self.first, "HAT_X", "0 Right")
            self.tap(game, self.first, "A", "0 South")
            self.tap(game, self.first, "A", "0 South")  # New game.
            game.run_on(30)
            self.tap(game, self.first, "HAT_Y", "0 Down")
            self.tap(game, self.first, "A", "0 South")
            status = game.close_window()
            self.assertEqual((status["game"], status["state"]["face_up"]), ("memory", [4]))

    def test_the_stick_moves_the_paddle_and_drift_does_not(self) -> None:
        self.first.plug()
        game = self.arcade("breakout")
        self.first.set("LX", 3000)
        game.expect(r"axis 0 LeftX \d+")
        game.run_on(10)
        self.assertEqual(game.status()["state"]["paddle_x"], 320)
        self.first.set("LX", -32768)
        game.wait("the paddle", lambda: game.status()["state"]["paddle_x"] < 280)

    def test_a_lost_ball_rumbles(self) -> None:
        self.first.plug()
        game = self.arcade("breakout")
        self.tap(game, self.first, "A", "0 South")
        game.wait("rumble", lambda: any(self.first.motor))

    def test_a_late_pad_wakes_a_table_at_rest(self) -> None:
        game = self.start("cards")
        before, size = game.frame(), game.geometry()
        game.shows(before.shown(size, size))
        self.first.plug()
        game.expect("plug 0")
        self.first.tap("A")
        game.wait("a turned card", lambda: game.screen() != before.shown(size, size))

    def test_two_pads_unplug_replug_and_rumble(self) -> None:
        game = self.start("players")
        for seat, pad in enumerate([self.first, self.second]):
            pad.plug()
            game.expect(f"plug {seat}")
        idle = game.frame()
        rims = [(74, 90), (134, 90)]

        def boosting() -> list[bool]:
            frame = game.frame()
            return [frame.pixel(*rim) != idle.pixel(*rim) for rim in rims]

        self.second.set("A", 1)
        game.wait("rumble", lambda: any(self.second.motor))
        game.wait("its end", lambda: self.second.motor[-1] == 0)
        self.assertAlmostEqual(max(self.second.motor), 0x8000, delta=2)
        self.assertFalse(any(self.first.motor))

        self.first.set("A", 1)
        game.expect("pad 0 South down")
        self.assertEqual(boosting(), [True, True])
        self.first.unplug()
        game.expect("unplug 0")
        self.assertEqual(boosting(), [False, True])

        self.first.motor.clear()
        self.first.plug()
        game.expect("plug 0", 2)
        self.tap(game, self.first, "A", "0 South")
        game.wait("rumble after the replug", lambda: any(self.first.motor))
        self.assertEqual(game.count("unplug 1"), 0)

    def test_hot_plugs_between_two_polls_all_arrive(self) -> None:
        game = self.start("players")
        self.first.plug()
        game.expect("plug 0")
        game.process.send_signal(signal.SIGSTOP)
        for pad in [self.second, self.third, self.fourth]:
            pad.plug()
        game.process.send_signal(signal.SIGCONT)
        game.expect("plug [123]", 3)
        for seat, pad in enumerate(self.bench.pads):
            self.tap(game, pad, "Y", f"{seat} North")

    def test_a_trigger_has_a_value_from_its_first_event(self) -> None:
        self.first.plug()
        game = self.start("players")
        for value, seen_as in [(255, "32767"), (128, r"16\d\d\d"), (0, "0")]:
            self.first.set("RT", value)
            game.expect(f"axis 0 RightTrigger {seen_as}")
        self.assertEqual(game.count("axis 0 RightTrigger .*"), 3)

    def test_sdl_mappings_come_from_the_environment(self) -> None:
        self.first.plug()
        mapping = f"{GUID},Swapped,a:b1,b:b0,leftx:a0,lefty:a1,platform:Linux,"
        self.tap(
            self.start("players", SDL_GAMECONTROLLERCONFIG=mapping), self.first, "B", "0 South"
        )

    def test_unplugging_the_pad_in_use_pauses_the_arcade(self) -> None:
        self.first.plug()
        game = self.arcade("breakout")
        self.tap(game, self.first, "A", "0 South")
        self.first.unplug()
        game.expect("unplug 0")
        self.assertTrue(game.status()["state"]["paused"])
        self.first.plug()
        game.expect("plug 0", 2)
        self.tap(game, self.first, "A", "0 South")
        self.assertFalse(game.status()["state"]["paused"])

    def test_play_by_mouse_and_pad_replays_to_one_hash_at_every_simd_level(self) -> None:
        self.first.plug()
        game = self.arcade("--record", "run.replay")
        game.choose("Memory")
        game.choose("New game")
        game.run_on(30)
        self.tap(game, self.first, "HAT_X", "0 Right")
        self.tap(game, self.first, "A", "0 South")
        game.click(530, 570)
        game.wait("a turn", lambda: game.status()["state"]["turns"] == 1)
        self.tap(game, self.first, "START", "0 Start")
        for _ in range(2):  # Round past Quit, to Other games.
            self.tap(game, self.first, "HAT_Y", "0 Up", -1)
        self.tap(game, self.first, "A", "0 South")
        game.choose("Breakout")
        self.tap(game, self.first, "A", "0 South")  # New game.
        self.tap(game, self.first, "A", "0 South")
        self.first.set("LX", 20000)
        game.run_on(15)
        self.first.set("LX", 0)
        game.click(500, 600)
        game.run_on(60)
        played = game.close_window()
        self.assertEqual(played["game"], "breakout")
        levels = set()
        for level in ["scalar", "sse2", "avx2", "avx512", "neon"]:
            again = arcade_status("--replay", game.recording, "--simd", level)
            levels.add(again["simd"])
            for field in ["hash", "ticks", "state"]:
                self.assertEqual(again[field], played[field], level)
        self.assertLessEqual({"scalar", played["simd"]}, levels)
