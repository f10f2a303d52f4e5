"""The sound example through cpal and ALSA, and its saves in the user's data folder."""

import os
import struct
import tempfile
import threading
import time
from array import array
from itertools import pairwise
from pathlib import Path

from desktop import DesktopTest, Program

# The length of the header that ALSA writes before the samples.
WAV_HEADER = 44


class Microphone:
    """Reads what ALSA's file plugin writes to a pipe, at about the pace of a sound card."""

    def __init__(self, pipe: Path) -> None:
        os.mkfifo(pipe)
        self.heard = bytearray()
        # Opened only for reading it would wait for a writer, and under umockdev an open
        # that waits holds up every other open in the process.
        descriptor = os.open(pipe, os.O_RDWR)
        threading.Thread(target=self.listen, args=[descriptor], daemon=True).start()

    def listen(self, descriptor: int) -> None:
        with open(descriptor, "rb", buffering=0) as source:
            while piece := source.read(4096):
                self.heard += piece
                time.sleep(0.005)

    def rate(self) -> int:
        channels, rate, _, _, bits = struct.unpack_from("<HIIHH", self.heard, 22)
        assert (channels, bits) == (2, 32), (channels, bits)
        return int(rate)

    def finished_sound(self) -> tuple[list[float], list[float]] | None:
        """The left and right of all that was not silence, once silence has followed."""
        data = bytes(self.heard[WAV_HEADER:])
        samples = array("f", data[: len(data) // 8 * 8])
        loud = [index // 2 for index, value in enumerate(samples) if value]
        if not loud or loud[-1] + 4800 > len(samples) // 2:
            return None
        sound = samples[2 * loud[0] : 2 * loud[-1] + 2]
        return list(sound[0::2]), list(sound[1::2])


class SoundTest(DesktopTest):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def board(self, alsa: str, **env: str) -> Program:
        config = self.folder / "alsa.conf"
        config.write_text(alsa)
        env = {"ALSA_CONFIG_PATH": str(config), "BLITGRID_MUTE": "0", **env}
        return self.start("sound", BLITGRID_PRESENTER="cpu", **env)

    def test_a_tone_has_its_pitch_level_pan_and_length(self) -> None:
        pipe = self.folder / "pipe"
        microphone = Microphone(pipe)
        board = self.board(
            f'pcm.!default {{ type file; slave.pcm {{ type null }}; file "{pipe}"; format "wav" }}'
        )
        board.key("Return")
        left, right = board.wait("the tone", microphone.finished_sound)
        rate = microphone.rate()
        rises = [index for index, (a, b) in enumerate(pairwise(left)) if a < 0 <= b]
        self.assertAlmostEqual((len(rises) - 1) * rate / (rises[-1] - rises[0]), 440, delta=0.2)
        self.assertAlmostEqual(len(left) / rate, 0.505, delta=0.003)
        self.assertAlmostEqual(max(left), 0.25, delta=0.001)
        self.assertAlmostEqual(max(right), 0.125, delta=0.001)
        self.assertEqual(board.log.read_text(), "")

    def test_with_no_device_the_game_plays_on_after_one_warning(self) -> None:
        board = self.board("")
        board.wait("the warning", board.log.read_text)
        board.key("Return")
        board.expect("key Enter up")
        board.run_on(30)
        self.assertRegex(board.log.read_text(), r"\Awarning: playing without sound: .+\n\Z")

    def test_saves_go_to_the_data_folder_by_default(self) -> None:
        board = self.board("", BLITGRID_DATA_DIR="", XDG_DATA_HOME=str(self.folder))
        board.key("Up")
        board.expect("key Up up")
        board.key("Left")
        save = self.folder / "blitgrid-sound" / "volume.save"
        board.wait("the save", save.exists)
        self.assertIn('"value": 9', save.read_text())
