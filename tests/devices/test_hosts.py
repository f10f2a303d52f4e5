"""The examples of embedding, each in a real window."""

from desktop import DesktopTest, Picture, Program

BALL = bytes.fromhex("f08c2e")


class Hosts(DesktopTest):
    def with_ball_at(self, name: str, size: tuple[int, int], x: int, y: int) -> Picture:
        """What an example with a loop of its own shows, once its ball has followed the pointer."""
        with Program(self.desktop, name) as host:
            search = ["search", "--onlyvisible", "--pid", host.process.pid]
            host.window = host.wait("its window", lambda: self.desktop.xdo(*search, check=False))
            host.focus()
            host.resize(*size)

            def followed() -> Picture | None:
                host.point(x, y)
                screen = host.screen()
                return screen if screen.pixel(x, y) == BALL and screen == host.screen() else None

            picture = host.wait("the ball under the pointer", followed)
            host.key("alt+F4")
            self.assertEqual(host.process.wait(60), 0, host.log.read_text())
            return picture

    def test_pixels_and_softbuffer_show_the_same_frame(self) -> None:
        frame = self.with_ball_at("in_softbuffer", (320, 240), 250, 60)
        scaled = self.with_ball_at("in_pixels", (960, 720), 751, 181)
        self.assertTrue(scaled == frame.shown((960, 720), (960, 720)))

    def test_the_emulator_has_wide_pixels_and_its_own_rate(self) -> None:
        game = self.start("emulator")
        game.resize(1000, 735)
        still = game.frame()
        self.assertEqual((still.width, still.height), (256, 240))
        # 256 by 240 pixels of 8:7 are 896 by 735.
        game.shows(still.shown((1000, 735), (896, 735)))
        self.assertIn("\nrate 60.0988\n", game.replay())

        self.desktop.xdo("keydown", "Right")
        game.run_on()
        self.desktop.xdo("keyup", "Right")
        game.run_on()
        self.assertFalse(game.frame() == still)
