"""From sentence to finished picture, for one player over HTTP, and the server's memory.

python -m benchmarks.turn [--against CHECKOUT] [--adding]

Every quest is played to its end with slips in every sentence, so effects pile up as in a weak learner's game.
With `--against`, another version's server is sent each sentence too, so that both meet the same load.
With `--adding`, each sentence also brings in something of the player's own, which this version draws.
"""

import argparse
import random
import statistics
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from benchmarks.host import Host, faulty, hosted, quests
from benchmarks.pages import GamePage

ROUNDS = 4
COLOURS = ("red", "blue", "green", "yellow", "black", "white", "pink", "brown")
THINGS = ("cat", "dog", "ball", "frog", "horse", "bicycle", "duck", "kite", "rabbit", "drum", "pig", "box")


def play(hosts: Sequence[Host], *, adding: bool) -> list[tuple[float, ...]]:
    """For each sentence that all accepted, the seconds that each took."""
    chance, turns, pages = random.Random(2), [], [GamePage(host) for host in hosts]
    for page in pages:
        page.start(quests()[0])
    for _ in range(ROUNDS * sum(len(quest.panels) for quest in quests())):
        seconds: tuple[float, ...] = ()
        while len(seconds) < len(pages):
            text = faulty(pages[0].quest, pages[0].panel, chance)
            if adding:
                text = f"{text.rstrip('.')} near a {chance.choice(COLOURS)} {chance.choice(THINGS)}."
            seconds = tuple(filter(None, (page.say(text) for page in pages)))
        turns.append(seconds)
        for page in pages:
            page.advance()
    return turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--adding", action="store_true")
    options = parser.parse_args()
    checkouts = [Path(), *filter(None, [options.against])]
    with ExitStack() as stack:
        hosts = [stack.enter_context(hosted(checkout)) for checkout in checkouts]
        times = list(zip(*play(hosts, adding=options.adding), strict=True))
        for checkout, host, seconds in zip(checkouts, hosts, times, strict=True):
            median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=10)[-1]
            print(
                f"{checkout}: {len(seconds)} turns, median {median * 1000:.0f} ms, "
                f"nine in ten within {slow * 1000:.0f} ms, {host.megabytes():.0f} MB resident"
            )
    for other in times[1:]:
        print(f"The median is {statistics.median(times[0]) / statistics.median(other):.2f} times the other's")


if __name__ == "__main__":
    main()
