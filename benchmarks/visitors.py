"""What visitors leave on the disk, and what a flood of them does to a class.

python -m benchmarks.visitors storage | flood [--without-quota]
"""

import argparse
import random
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from benchmarks.host import Host, faulty, quests
from benchmarks.pages import GamePage, Line, lets_pages_wait
from grammar_quest.adapters.database.engine import SQLITE_FILE
from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

TURNS = 500
PUPILS, FLOODERS = 10, 16
PAUSE_SECONDS = 8
PERIODS, PERIOD_SECONDS = 5, 30
"""The flood begins with the second."""


def storage(folder: Path) -> None:
    """Each panel gets one to three sentences with slips."""
    chance, turns = random.Random(1), 0
    with Host(folder, {}) as host, closing(Services(Settings(data_dir=folder))) as services:

        def megabytes() -> tuple[float, float]:
            services.platform.database.scrub()
            pictures = sum(path.stat().st_size for path in folder.glob("**/*.webp"))
            return pictures / 1e6, (folder / SQLITE_FILE).stat().st_size / 1e6

        empty = megabytes()
        page = GamePage(host)
        page.start(quests()[0])
        while turns < TURNS:
            for _ in range(chance.randint(1, 3)):
                page.write(chance)
                turns += 1
            page.advance()
        for moment in ("Before", "After"):
            pictures, rows = (
                (now - then) * 1000 / turns for now, then in zip(megabytes(), empty, strict=True)
            )
            print(f"{moment} expiry, for 1,000 turns: {pictures:.1f} MB of pictures, {rows:.1f} MB of rows")
            for _ in range(2):
                services.platform.pictures.sweep()


def flood(folder: Path, environment: dict[str, str]) -> None:
    """The flooders send new games and sentences as fast as they are answered, and ignore `Retry-After`."""
    waits: list[list[float]] = [[] for _ in range(PERIODS)]
    answers: list[Counter[int]] = [Counter() for _ in range(PERIODS)]
    counting, quest = threading.Lock(), quests()[0]
    with Host(folder, environment) as host, ThreadPoolExecutor(PUPILS + FLOODERS) as threads:
        code = host.client().post("/v1/classes", json={"name": "7B", "level": "A2"}).json()["code"]
        lets_pages_wait(host)  # Asked once, before the clock starts.
        began = time.monotonic()

        def period() -> int:
            return int((time.monotonic() - began) / PERIOD_SECONDS)

        def attend(number: int) -> None:
            card = Line(host)("POST", "/v1/pupils", {"code": code, "nickname": f"Pupil {number}"})["token"]
            page, chance = GamePage(host, card), random.Random(number)
            page.start(quest)
            while (now := period()) < PERIODS:
                waits[now].append(page.write(chance))
                time.sleep(chance.uniform(0, 2 * PAUSE_SECONDS))

        def pester(number: int) -> None:
            client, chance = host.client(), random.Random(-number)
            time.sleep(PERIOD_SECONDS)
            while (now := period()) < PERIODS:
                answer = client.post("/v1/games", json={"quest": quest.meta.id})
                if answer.is_success:
                    game, body = answer.json(), {"text": faulty(quest, 1, chance)}
                    token = {"Authorization": f"Bearer {game['token']}"}
                    answer = client.post(f"/v1/games/{game['id']}/turns", json=body, headers=token)
                with counting:
                    answers[now][answer.status_code] += 1

        runs = [threads.submit(attend, n) for n in range(PUPILS)]
        for run in runs + [threads.submit(pester, n) for n in range(FLOODERS)]:
            run.result()
    for number, (seconds, statuses) in enumerate(zip(waits, answers, strict=True)):
        drawn = f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s" if seconds else ""
        print(f"{number * PERIOD_SECONDS} s on: {len(seconds)} class turns, {drawn}. Flood: {dict(statuses)}")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("what", choices=["storage", "flood"])
    options.add_argument("--without-quota", action="store_true")
    chosen = options.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if chosen.what == "storage":
            storage(Path(folder))
        else:
            flood(Path(folder), {"VISITOR_TURNS_PER_MINUTE": "1e9"} if chosen.without_quota else {})


if __name__ == "__main__":
    main()
