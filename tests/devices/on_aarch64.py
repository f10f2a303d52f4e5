"""The arcade for aarch64, under qemu. .ci/cross builds it and runs this."""

import json
import subprocess
import tempfile
import unittest

from desktop import ARCADE, CLEAN_ENV, TARGET
from recordings import every_recording, hashes

QEMU = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]


class Replays(unittest.TestCase):
    def test_neon_draws_the_frames_of_this_machine(self) -> None:
        arcade = TARGET / "aarch64-unknown-linux-gnu" / "debug" / ARCADE
        for name, replay in every_recording():
            with self.subTest(name), tempfile.NamedTemporaryFile("w", buffering=1) as file:
                file.write(replay)
                # It fails at the first hash that differs.
                command = [*QEMU, str(arcade), "--headless", "--status", "--replay", file.name]
                status = json.loads(subprocess.check_output(command, env=CLEAN_ENV))
                self.assertEqual((status["simd"], status["hash"]), ("neon", hashes(replay)[-1]))
