"""A seeded run of faults during play. It exits with 1 if any promise to a player was broken.

python -m benchmarks.faults [--kills 50] [--seed 1] [--database sqlite|postgresql] [--disk FOLDER]

FOLDER is on a small file system of its own, such as a tmpfs, which the run fills. Without one, the server is
given a file size limit of zero instead. Linux only.
"""

import argparse
import random
import shutil
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx
import psutil

from benchmarks.host import Host, faulty, quests
from grammar_quest.players.tokens import new_id
from tests.support.postgres import Postgres
from tests.support.provider import Provider, Stall

PUPILS = 4
PATIENCE_SECONDS = 180
SMALL_DISK_BYTES = 2e9


@dataclass
class Pupil:
    """Resends whatever was not answered, under the same key, as the page does."""

    client: httpx.Client
    chance: random.Random
    sheet: Callable[[str], Any]
    """What their teacher sees of a game, by its id."""
    acknowledged: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    panels: dict[str, int] = field(default_factory=dict)
    answers: Counter[int] = field(default_factory=Counter)

    def call(self, method: str, path: str, body: dict[str, str] | None = None) -> Any:
        key, deadline = new_id(), time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                response = self.client.request(method, path, json=body, headers={"Idempotency-Key": key})
                self.answers[response.status_code] += 1
                if response.status_code < 500 and response.json().get("code") != "still-mutating":
                    return response.raise_for_status().json()
            time.sleep(0.1)
        raise TimeoutError(f"{method} {path} was never answered")

    def play(self, stop: threading.Event) -> None:
        while not stop.is_set():
            quest = self.chance.choice(quests())
            path = f"/v1/games/{self.call('POST', '/v1/pupils/me/games', {'quest': quest.meta.id})['id']}"
            self.acknowledged[path], self.panels[path] = [], 1
            while self.panels[path] < len(quest.panels) and not stop.is_set():
                text = faulty(quest, self.panels[path], self.chance)
                turn = self.call("POST", f"{path}/turns", {"text": text})
                self.acknowledged[path].append((turn["id"], text))
                if turn["accepted"] and self.chance.random() < 0.5:
                    self.call("POST", f"{path}/advance")
                    self.panels[path] += 1
                time.sleep(self.chance.uniform(0, 0.5))

    def broken_promises(self, statuses: Counter[str]) -> list[str]:
        broken, mistakes = [], 0
        for path, acknowledged in self.acknowledged.items():
            game = self.call("GET", path)
            sheet = self.sheet(game["id"])
            mistakes += sheet["counted"]["mistakes"]
            if sorted(each["turn_id"] for each in sheet["sentences"]) != sorted(dict(acknowledged)):
                broken.append(f"{path}: the teacher doesn't see each turn once")
            if [(turn["id"], turn["text"]) for turn in game["turns"]] != acknowledged:
                broken.append(f"{path}: a turn was lost or stored twice")
            if game["panel"] != self.panels[path]:
                broken.append(f"{path}: an advance was lost or made twice")
            for number in range(1, game["panel"] + 1):
                panel = self._settled(f"{path}/panels/{number}")
                statuses[panel["status"]] += 1
                causes = [
                    (e["id"], c["turn_id"], c["mistake_id"]) for e in panel["entities"] for c in e["causes"]
                ]
                if panel["status"] == "mutating" or not self.client.get(panel["image_url"]).is_success:
                    broken.append(f"{path}: panel {number} is {panel['status']} or has no picture")
                if len(set(causes)) < len(causes):
                    broken.append(f"{path}: a mistake was applied twice in panel {number}")
        if self.call("GET", "/v1/pupils/me")["record"]["overall"]["mistakes"] != mistakes:
            broken.append("a record doesn't match the turns")
        return broken

    def _settled(self, path: str) -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (panel := self.call("GET", path))["status"] == "mutating" and time.monotonic() < deadline:
            time.sleep(0.2)
        return panel


@dataclass
class Saboteur:
    host: Host
    provider: Provider
    postgres: Postgres | None
    disk: Path | None

    def kill_server(self) -> None:
        self.host.kill()
        self.host.start()

    def restart_postgresql(self) -> None:
        assert self.postgres
        self.postgres.crash()
        self.postgres.start()

    def fill_disk(self) -> None:
        if self.disk is None:
            unlimited = self.host.process.rlimit(psutil.RLIMIT_FSIZE)
            self.host.process.rlimit(psutil.RLIMIT_FSIZE, (0, unlimited[1]))
            time.sleep(2)
            self.host.process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
            return
        with tempfile.TemporaryFile(dir=self.disk, buffering=0) as ballast:
            for _ in range(20):
                with suppress(OSError):
                    ballast.write(bytes(shutil.disk_usage(self.disk).free))
                time.sleep(0.1)

    def stall_provider(self) -> None:
        self.provider.script("mutation", Stall())
        time.sleep(2)
        behave(self.provider)

    def plan(self, kills: int, chance: random.Random) -> list[Callable[[], None]]:
        others = [self.fill_disk, self.stall_provider, *([self.restart_postgresql] if self.postgres else [])]
        faults = [self.kill_server] * kills + others * max(1, kills // 10)
        return chance.sample(faults, len(faults))


def behave(provider: Provider) -> None:
    """A Mutation Engine that answers, and leaves the rest to the rules."""
    provider.script("mutation", {"changes": [], "scene_state": "degraded", "narration": "Something shifts."})


def enrol(host: Host, seed: int) -> list[Pupil]:
    made = host.client().post("/v1/classes", json={"name": "7b", "level": "A2"}).raise_for_status().json()
    code, key = made["code"], {"Authorization": f"Bearer {made['token']}"}

    def sheet(game_id: str) -> Any:
        answer = host.client().get(f"/v1/classes/{made['id']}/sheet", params={"game": game_id}, headers=key)
        return answer.raise_for_status().json()

    pupils = [Pupil(host.client(), random.Random(f"{seed} {number}"), sheet) for number in range(PUPILS)]
    for number, pupil in enumerate(pupils):
        card = pupil.call("POST", "/v1/pupils", {"code": code, "nickname": f"Pupil {number}"})["token"]
        pupil.client.headers["Authorization"] = f"Bearer {card}"
    return pupils


def run(kills: int, seed: int, postgres: Postgres | None = None, disk: Path | None = None) -> list[str]:
    """The promises that were broken."""
    chance, stop = random.Random(seed), threading.Event()
    with ExitStack() as stack:
        provider = stack.enter_context(Provider())
        behave(provider)
        environment = provider.environment("embedded", mutation_model="own_server:default", lease_seconds=2)
        environment["DATABASE_URL"] = postgres.new_database() if postgres else ""
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=disk)))
        host = stack.enter_context(Host(folder, environment, quiet=True))
        pupils = enrol(host, seed)
        faults = Saboteur(host, provider, postgres, disk).plan(kills, chance)
        with ThreadPoolExecutor(PUPILS) as pool:
            playing = [pool.submit(pupil.play, stop) for pupil in pupils]
            try:
                for fault in faults:
                    time.sleep(chance.uniform(0.5, 2.5))
                    fault()
            finally:
                stop.set()
        for each in playing:
            each.result()
        statuses: Counter[str] = Counter()
        broken = [promise for pupil in pupils for promise in pupil.broken_promises(statuses)]
        print("Faults:", dict(Counter(fault.__name__ for fault in faults)))
        print(
            "Acknowledged turns:",
            sum(len(turns) for pupil in pupils for turns in pupil.acknowledged.values()),
        )
        print(
            "Answers:",
            dict(sum((pupil.answers for pupil in pupils), Counter[int]())),
            "Panels:",
            dict(statuses),
        )
        print("Calls to the provider:", len(provider.requests))
        return broken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="postgresql")
    parser.add_argument("--disk", type=Path)
    options = parser.parse_args()
    if options.disk and shutil.disk_usage(options.disk).total > SMALL_DISK_BYTES:
        parser.error("--disk will be filled, so it must be a file system of its own, under 2 GB")
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True)) if options.database == "postgresql" else None
        broken = run(options.kills, options.seed, postgres, options.disk)
    print("\n".join(broken) or "No turn was lost or applied twice, and no panel stayed mutating.")
    sys.exit(bool(broken))


if __name__ == "__main__":
    main()
