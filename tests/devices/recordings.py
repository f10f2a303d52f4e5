"""Replays of every game, recorded by the native build for other targets to play."""

import random
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from desktop import arcade_status

GAMES = ["breakout", "memory", "hanafuda", "koikoi", "shogi", "tactics"]
TICKS = 1800


def random_input(dice: random.Random) -> Iterator[str]:
    for tick in range(1, TICKS, 5):
        choices = [
            f"key {dice.choice(['Up', 'Down', 'Left', 'Right', 'Enter'])} press",
            f"click {dice.randrange(640)} {dice.randrange(30, 330)}",
            f"axis 0 {dice.choice(['LeftX', 'LeftY'])} {dice.randint(-32767, 32767)}",
            "pad 0 South press",
        ]
        yield f"{tick} {dice.choice(choices)}"


def record(game: str, demo: bool) -> str:
    """Half a minute of the computer's play or of random input, with a hash every 20 ticks."""
    body = ["option demo on"] if demo else random_input(random.Random(game))
    lines = ["blitgrid-replay 1", "seed 7", f"option game {game}", *body, f"{TICKS} end"]
    with tempfile.TemporaryDirectory() as folder:
        script, recording = Path(folder, "script"), Path(folder, "recording")
        script.write_text("\n".join(lines))
        arcade_status("--replay", script, "--record", recording, BLITGRID_HASH_EVERY="20")
        text = recording.read_text()
    assert len(set(hashes(text))) > 10, f"little happens in {game}"
    return text


def hashes(replay: str) -> list[str]:
    return re.findall(r"^\d+ hash (\w+)$", replay, re.MULTILINE)


def every_recording() -> Iterator[tuple[str, str]]:
    for game in GAMES:
        yield f"{game}-demo", record(game, demo=True)
        yield f"{game}-played", record(game, demo=False)
