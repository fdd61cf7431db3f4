"""From sentence to finished picture, for one player over HTTP, and the server's memory.

Every quest is played to its end with slips in every sentence, so effects pile up as in a weak learner's game.
"""

import random
import statistics
import tempfile
from pathlib import Path

from benchmarks.host import Host, Player, faulty, quests

ROUNDS = 4
GOAL_SECONDS = 0.3


def main() -> None:
    chance = random.Random(2)
    seconds, memory = [], []
    with tempfile.TemporaryDirectory() as folder, Host(Path(folder), {}) as host:
        for quest in quests() * ROUNDS:
            player = Player.start(host.client(), quest, level="A2")
            for number in range(1, len(quest.panels) + 1):
                player.look()
                while (took := player.say(faulty(quest, number, chance))) is None:
                    pass
                seconds.append(took)
                memory.append(host.process.memory_info().rss)
                player.advance()
        pictures = [path.stat().st_size for path in Path(folder).glob("**/*.webp")]
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=10)[-1]
    print(f"{len(seconds)} turns: median {median * 1000:.0f} ms, nine in ten within {slow * 1000:.0f} ms")
    print(f"The median is {median / GOAL_SECONDS:.2f} times the goal of {GOAL_SECONDS * 1000:.0f} ms")
    print(
        f"Memory: {max(memory) / 1e6:.0f} MB resident at most. Largest picture: {max(pictures) / 1e3:.0f} kB"
    )


if __name__ == "__main__":
    main()
