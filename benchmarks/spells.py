"""How long `grammar-quest spells` takes, start-up included, and how that grows with the transcript.

python -m benchmarks.spells [EPISODE.srt]

Without a file it makes up a four-hour game from the lines of the evaluation's cases.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path

import srt

from grammar_quest.files import decode

CASES = Path(__file__).parents[1] / "evals/spells/dataset.jsonl"
COMMAND = [sys.executable, "-c", "from grammar_quest.cli.main import main; main()", "spells", "--json"]
CUES = 4800
SECONDS_A_CUE = 3
ROUNDS = 3


def made_up_game() -> list[srt.Subtitle]:
    cases = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
    lines = [line for case in cases for line in case["transcript"].splitlines() if ": " in line]
    rulings = [line for line in lines if line.startswith("Owen") and "cast" not in line]
    said = random.Random(1).choices(lines + rulings * 10, k=CUES)
    starts = (timedelta(seconds=cue * SECONDS_A_CUE) for cue in range(CUES))
    return [
        srt.Subtitle(0, start, start + timedelta(seconds=SECONDS_A_CUE), text)
        for start, text in zip(starts, said, strict=True)
    ]


def repeated(game: list[srt.Subtitle], times: int) -> str:
    shifts = (game[-1].end * n for n in range(times))
    cues = (srt.Subtitle(0, cue.start + by, cue.end + by, cue.content) for by in shifts for cue in game)
    return str(srt.compose(cues))


def quickest(path: Path) -> float:
    def once() -> float:
        started = time.perf_counter()
        subprocess.run([*COMMAND, str(path)], check=True, capture_output=True)
        return time.perf_counter() - started

    return min(once() for _ in range(ROUNDS))


def main(episode: str | None = None) -> None:
    game = list(srt.parse(decode(Path(episode).read_bytes(), episode))) if episode else made_up_game()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.srt")
        seconds = []
        for label, cues, times in (("one cue", game[:1], 1), ("the game", game, 1), ("ten games", game, 10)):
            path.write_text(repeated(cues, times), "utf-8")
            seconds.append(quickest(path))
            print(f"{label:10} {path.stat().st_size / 1e6:5.2f} MB {seconds[-1]:6.2f} s")
    start_up, one, ten = seconds
    print(f"The game lasts {game[-1].end.total_seconds() / 3600:.1f} hours.")
    print(f"Ten times the text takes {ten / one:.1f} times as long", end=", ")
    print(f"or {(ten - start_up) / (one - start_up):.1f} times without the start-up.")


if __name__ == "__main__":
    main(*sys.argv[1:])
