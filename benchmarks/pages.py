"""The requests that the pupils' and the teacher's pages make, in this version or in release 1.0.

They go through `http.client`, since the players share the server's cores and httpx would take much of one.
"""

import json
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from threading import Event
from typing import Any

from benchmarks.host import Host, faulty, quests
from grammar_quest.comic.quests import Quest

PUPILS = 30
OVERVIEW_SECONDS = 2


class Line:
    """One of a browser's connections."""

    def __init__(self, host: Host, token: str = "") -> None:
        self.token, self.requests = token, 0
        self._connection = HTTPConnection("127.0.0.1", host.port, timeout=120)

    def __call__(self, method: str, path: str, body: object = None) -> Any:
        self.requests += 1
        request = (
            method,
            path,
            json.dumps(body).encode() if body else None,
            {"Authorization": f"Bearer {self.token}"},
        )
        try:
            self._connection.request(*request)
            response = self._connection.getresponse()
        except ConnectionError:  # The server had closed it as idle, and a browser would open another.
            self._connection.close()
            self._connection.request(*request)
            response = self._connection.getresponse()
        answer = response.read()
        if response.status >= HTTPStatus.BAD_REQUEST:
            raise RuntimeError(f"{method} {path}: {answer.decode()}")
        return json.loads(answer) if "json" in response.getheader("Content-Type", "") else answer


@cache
def lets_pages_wait(host: Host) -> bool:
    return "/v1/pupils/me/news" in Line(host)("GET", "/openapi.json")["paths"]


class GamePage:
    def __init__(self, host: Host, card: str = "") -> None:
        self.ask, self._host, self._card = Line(host), host, card
        self._cached: set[str] = set()

    def start(self, quest: Quest) -> None:
        self.ask.token, self.quest, self.panel = self._card, quest, 1
        if self._card:
            game = self.ask("POST", "/v1/pupils/me/games", {"quest": quest.meta.id})
        else:
            game = self.ask("POST", "/v1/games", {"quest": quest.meta.id, "level": "A2"})
        self.ask.token, self.path = game["token"], f"/v1/games/{game['id']}"
        self._look()

    def say(self, text: str) -> float | None:
        """Seconds from sending the sentence to holding its picture, if it was accepted."""
        started = time.perf_counter()
        if not self.ask("POST", f"{self.path}/turns", {"text": text})["accepted"]:
            return None
        self._look()
        took = time.perf_counter() - started
        self.ask("GET", self.path)
        return took

    def write(self, chance: random.Random) -> float:
        while (took := self.say(faulty(self.quest, self.panel, chance))) is None:
            pass
        return took

    def advance(self) -> None:
        """After the last panel, to the next quest."""
        game = self.ask("POST", f"{self.path}/advance")
        if game["status"] == "finished":
            self.start(quests()[(quests().index(self.quest) + 1) % len(quests())])
        else:
            self.panel = game["panel"]
            self._look()

    def save(self) -> None:
        self.ask("GET", f"{self.path}/comic")

    def listen(self, stopping: Event) -> None:
        """For a live round or a ruling, on a connection of its own. Release 1.0's page did not."""
        line, seen = Line(self._host, self._card), ""
        with suppress(OSError, HTTPException, RuntimeError):  # The server's end is the end of this.
            while lets_pages_wait(self._host) and not stopping.is_set():
                seen = line("GET", f"/v1/pupils/me/news?seen={seen}&wait=20")["version"]

    def _look(self) -> None:
        waits = lets_pages_wait(self._host)
        path = f"{self.path}/panels/{self.panel}{'?wait=1.5' * waits}"
        for pause in _pauses(0.4, 1.5, 2) if waits else _pauses(0.06, 1.3, 1):
            asked = time.perf_counter()
            if (panel := self.ask("GET", path))["status"] != "mutating":
                break
            time.sleep(max(0, asked + pause - time.perf_counter()) if waits else pause)
        if panel["status"] == "sprite_failed":
            raise RuntimeError("A picture failed.")
        if panel["image_url"] not in self._cached:
            self.ask("GET", panel["image_url"])
            self._cached.add(panel["image_url"])


class Lesson:
    """A teacher's page, and those of a class that has begun its quests."""

    def __init__(self, host: Host) -> None:
        self._teacher = Line(host)
        created = self._teacher("POST", "/v1/classes", {"name": "7b", "level": "A2"})
        self._teacher.token, self._path = created["token"], f"/v1/classes/{created['id']}"
        joining = ({"code": created["code"], "nickname": f"Pupil {number}"} for number in range(PUPILS))
        door = Line(host)
        self.pages = [GamePage(host, door("POST", "/v1/pupils", each)["token"]) for each in joining]
        self.start_games()

    def start_games(self) -> None:
        for number, page in enumerate(self.pages):
            page.start(quests()[number % len(quests())])

    def overview_seconds(self) -> float:
        started = time.perf_counter()
        self._teacher("GET", self._path)
        return time.perf_counter() - started

    def watch(self, stopping: Event) -> None:
        while not stopping.wait(OVERVIEW_SECONDS):
            self.overview_seconds()


def _pauses(first: float, growth: float, longest: float) -> Iterator[float]:
    while True:
        yield first
        first = min(first * growth, longest)
