"""How long `grammar-quest spells` takes, start-up included, on a game, ten games and nothing but casts.

python -m benchmarks.spells [EPISODE.srt]

Without a file it makes up a four-hour game from the lines of the evaluation's cases. That has
many more casts than a real one, and is slower.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

import srt

from grammar_quest.common.files import decode

CASES = Path(__file__).parents[1] / "evals/spells/dataset.jsonl"
COMMAND = [sys.executable, "-c", "from grammar_quest.cli.main import main; main()", "spells", "--json"]
CUES = 4800
SECONDS_A_CUE = 3
ROUNDS = 3


def made_up_game() -> list[srt.Subtitle]:
    cases = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
    lines = [line for case in cases for line in case["transcript"].splitlines() if ": " in line]
    rulings = [line for line in lines if line.startswith("Owen") and "cast" not in line]
    said = random.Random(1).choices(lines + rulings * 100, k=CUES)
    starts = (timedelta(seconds=cue * SECONDS_A_CUE) for cue in range(CUES))
    return [
        srt.Subtitle(0, start, start + timedelta(seconds=SECONDS_A_CUE), text)
        for start, text in zip(starts, said, strict=True)
    ]


def repeated(game: list[srt.Subtitle], times: int) -> str:
    shifts = (game[-1].end * n for n in range(times))
    cues = (srt.Subtitle(0, cue.start + by, cue.end + by, cue.content) for by in shifts for cue in game)
    return str(srt.compose(cues))


class Timing(NamedTuple):
    cpu: float
    """Steadier than the wall clock on a busy machine. Windows does not report it."""
    wall: float


def timed(path: Path, status: int = 0) -> Timing:
    before, started = os.times(), time.perf_counter()
    finished = subprocess.run([*COMMAND, str(path)], check=False, capture_output=True, text=True)
    assert finished.returncode == status, finished.stderr
    after, wall = os.times(), time.perf_counter() - started
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Timing(cpu or wall, wall)


def main(episode: str | None = None) -> None:
    game = list(srt.parse(decode(Path(episode).read_bytes(), episode))) if episode else made_up_game()
    print(f"The game lasts {game[-1].end.total_seconds() / 3600:.1f} hours.")
    timings = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.srt")
        for label, cues, times in (("one cue", game[:1], 1), ("the game", game, 1), ("ten games", game, 10)):
            path.write_text(repeated(cues, times), "utf-8")
            timings.append(best := min(timed(path) for _ in range(ROUNDS)))
            print(
                f"{label:10} {path.stat().st_size / 1e6:5.2f} MB {best.wall:6.2f} s, {best.cpu:6.2f} s of CPU"
            )
        size, turn = path.stat().st_size, "Priya: I cast Fire Bolt at ogre {}.\n"
        path.write_text("".join(map(turn.format, range(size // len(turn))))[:size], "utf-8")
        refusal = timed(path, status=2)
    _, one, ten = timings
    print(f"Ten times the text takes {ten.wall / one.wall:.1f} times as long.")
    print(f"It takes {ten.cpu / one.cpu:.1f} times the CPU.")
    print(f"As many bytes of nothing but casts are refused after {refusal.cpu / ten.cpu:.2f} times the CPU.")


if __name__ == "__main__":
    main(*sys.argv[1:])
