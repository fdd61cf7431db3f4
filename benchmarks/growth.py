"""What stored turns cost: twelve times as many in a class, and a poll late in one long game.

python -m benchmarks.growth
"""

import random
import statistics
import time
from pathlib import Path

from benchmarks.host import Host, hosted
from benchmarks.pages import PUPILS, GamePage, Lesson
from grammar_quest.common.concurrency import in_parallel
from tests.support.postgres import Postgres

TURNS_A_GAME = 5
LONG_GAME = 199
POLLS = 500


def in_a_class(host: Host) -> str:
    """The timed turns are rewrites whose pictures are already drawn."""
    lesson = Lesson(host)

    def one_game(page: GamePage) -> None:
        for seed in range(TURNS_A_GAME):
            page.write(random.Random(seed))

    def measured_after(rounds: int) -> tuple[float, float]:
        for _ in range(rounds):
            in_parallel(one_game, lesson.pages, at_most=4)
            lesson.start_games()
        turns = [page.write(random.Random(0)) for page in lesson.pages]
        return statistics.median(turns), statistics.median(lesson.overview_seconds() for _ in range(50))

    (turn, page), (later_turn, later_page) = measured_after(1), measured_after(11)
    return (
        f"from {PUPILS * TURNS_A_GAME} to {12 * PUPILS * TURNS_A_GAME} stored turns, a turn takes "
        f"{later_turn / turn:.2f} times as long, and the teacher's page {later_page / page:.2f} times"
    )


def in_a_game(host: Host) -> str:
    page = Lesson(host).pages[0]

    def poll_seconds() -> float:
        started = time.perf_counter()
        for _ in range(POLLS):
            page.ask("GET", f"{page.path}/panels/1")
        return (time.perf_counter() - started) / POLLS

    early = poll_seconds()
    for _ in range(LONG_GAME):
        page.write(random.Random(0))
    late = poll_seconds()
    return f"an unchanged poll takes {early * 1000:.1f} ms, and {late * 1000:.1f} ms at turn {LONG_GAME}"


def main() -> None:
    with Postgres(durable=True) as postgres:
        for name, url in (("SQLite", ""), ("PostgreSQL", postgres.new_database())):
            with hosted(Path(), url) as host:
                print(f"{name}: {in_a_game(host)}; {in_a_class(host)}", flush=True)


if __name__ == "__main__":
    main()
