"""From sentence to finished picture, for one player over HTTP, and the server's memory.

python -m benchmarks.turn [--against CHECKOUT]

Every quest is played to its end with slips in every sentence, so effects pile up as in a weak learner's game.
With `--against`, another version's server is sent each sentence too, so that both meet the same load.
"""

import argparse
import random
import statistics
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from benchmarks.host import Host, Player, faulty, quests

ROUNDS = 4


def play(hosts: Sequence[Host]) -> list[tuple[float, ...]]:
    """For each sentence that all accepted, the seconds that each took."""
    chance, turns = random.Random(2), []
    for quest in quests() * ROUNDS:
        players = [Player.start(host.client(), quest, level="A2") for host in hosts]
        for number in range(1, len(quest.panels) + 1):
            for player in players:
                player.look()
            seconds: tuple[float, ...] = ()
            while len(seconds) < len(players):
                text = faulty(quest, number, chance)
                seconds = tuple(filter(None, (player.say(text) for player in players)))
            turns.append(seconds)
            for player in players:
                player.advance()
    return turns


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--against", type=Path)
    checkouts = [Path(), *filter(None, [options.parse_args().against])]
    with ExitStack() as stack:
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in checkouts]
        hosts = [
            stack.enter_context(Host(folder, {"PYTHONPATH": str(checkout / "layers/core")}))
            for folder, checkout in zip(folders, checkouts, strict=True)
        ]
        times = list(zip(*play(hosts), strict=True))
        for checkout, host, folder, seconds in zip(checkouts, hosts, folders, times, strict=True):
            median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=10)[-1]
            largest = max(path.stat().st_size for path in folder.glob("**/*.webp"))
            memory = host.process.memory_info().rss
            print(
                f"{checkout}: {len(seconds)} turns, median {median * 1000:.0f} ms, "
                f"nine in ten within {slow * 1000:.0f} ms, "
                f"{memory / 1e6:.0f} MB resident, largest picture {largest / 1e3:.0f} kB"
            )
    for other in times[1:]:
        print(f"The median is {statistics.median(times[0]) / statistics.median(other):.2f} times the other's")


if __name__ == "__main__":
    main()
