"""A class at once, ten classes at a human pace, and ten times the stored turns, on both databases.

python -m benchmarks.classroom [burst] [pace] [growth]
"""

import random
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import httpx

from benchmarks.host import Host, Player, faulty, quests
from grammar_quest.common.concurrency import in_parallel
from tests.support.postgres import Postgres

PUPILS = 30
PAGE_POLL_SECONDS = 0.25
THINKING_SECONDS = (30, 90)
PACE_SECONDS = 120
TURNS_A_GAME = 5


class Lesson:
    def __init__(self, host: Host) -> None:
        self.teacher = host.client()
        created = (
            self.teacher.post("/v1/classes", json={"name": "7b", "level": "A2"}).raise_for_status().json()
        )
        self.teacher.headers["Authorization"] = f"Bearer {created['token']}"
        self.path = f"/v1/classes/{created['id']}"
        self.phones = [host.client() for _ in range(PUPILS)]
        for number, phone in enumerate(self.phones):
            joined = phone.post("/v1/pupils", json={"code": created["code"], "nickname": f"Pupil {number}"})
            phone.headers["Authorization"] = f"Bearer {joined.raise_for_status().json()['token']}"

    def new_games(self) -> list[Player]:
        return [
            Player.start(phone, quests()[number % len(quests())], "/v1/pupils/me/games")
            for number, phone in enumerate(self.phones)
        ]

    def overview_seconds(self) -> float:
        started = time.perf_counter()
        self.teacher.get(self.path).raise_for_status()
        return time.perf_counter() - started


def write(player: Player, chance: random.Random, poll_seconds: float = PAGE_POLL_SECONDS) -> float:
    while (took := player.say(faulty(player.quest, player.panel, chance), poll_seconds)) is None:
        pass
    return took


def burst(host: Host) -> str:
    players, together = Lesson(host).new_games(), threading.Barrier(PUPILS)

    def submit(number: int) -> float:
        together.wait()
        return write(players[number], random.Random(f"{number} {players[number].panel}"))

    slowest = []
    for _ in range(3):
        slowest.append(max(in_parallel(submit, range(PUPILS), at_most=PUPILS)))
        for player in players:
            player.advance()
            player.look()
    panels = ", ".join(f"{seconds:.1f} s" for seconds in slowest)
    megabytes = host.process.memory_info().rss / 1e6
    return f"the last of {PUPILS} pictures, in panels 1 to 3: {panels}; {megabytes:.0f} MB"


def pace(host: Host) -> str:
    lessons = [Lesson(host) for _ in range(10)]
    players = [player for lesson in lessons for player in lesson.new_games()]
    end, seconds, errors = time.monotonic() + PACE_SECONDS, [], []

    def attend(number: int) -> None:
        player, chance = players[number], random.Random(number)
        wait = chance.uniform(0, statistics.mean(THINKING_SECONDS))
        while time.monotonic() + wait < end:
            time.sleep(wait)
            try:
                seconds.append(write(player, chance))
                player.advance()
                player.look(PAGE_POLL_SECONDS)
                lessons[number // PUPILS].overview_seconds()
            except (httpx.HTTPError, RuntimeError) as error:
                errors.append(error)
            wait = chance.uniform(*THINKING_SECONDS)

    in_parallel(attend, range(len(players)), at_most=len(players))
    return (
        f"{len(players)} pupils, {len(seconds)} turns, {len(errors)} errors; to the picture "
        f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"
    )


def growth(host: Host) -> str:
    """All the turns are in one class. The timed ones are rewrites whose pictures are already drawn."""
    lesson = Lesson(host)

    def fill(rounds: int) -> None:
        def one_game(player: Player) -> None:
            for seed in range(TURNS_A_GAME):
                write(player, random.Random(seed), 0.05)

        for _ in range(rounds):
            in_parallel(one_game, lesson.new_games(), at_most=4)

    def measure() -> tuple[float, float]:
        turns = [write(player, random.Random(0), 0.005) for player in lesson.new_games()]
        return statistics.median(turns), statistics.median(lesson.overview_seconds() for _ in range(50))

    fill(1)
    (turn, page), stored = measure(), PUPILS * TURNS_A_GAME
    fill(11)
    later_turn, later_page = measure()
    return (
        f"from {stored} to {12 * stored} stored turns: "
        f"a turn {turn * 1000:.0f} to {later_turn * 1000:.0f} ms ({later_turn / turn:.2f} times), "
        f"the teacher's page {page * 1000:.1f} to {later_page * 1000:.1f} ms "
        f"({later_page / page:.2f} times)"
    )


def main(names: list[str]) -> None:
    runs: list[Callable[[Host], str]] = [burst, pace, growth]
    with Postgres(durable=True) as postgres:
        for run in (run for run in runs if run.__name__ in names or not names):
            for name, url in (("SQLite", ""), ("PostgreSQL", postgres.new_database())):
                with (
                    tempfile.TemporaryDirectory() as folder,
                    Host(Path(folder), {"DATABASE_URL": url}) as host,
                ):
                    print(f"{run.__name__}, {name}: {run(host)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
