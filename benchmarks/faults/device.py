"""What pupils and teachers have in common: a way to ask until they are answered."""

import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import httpx

from benchmarks.faults.saboteur import Saboteur
from grammar_quest.players.tokens import new_id

PATIENCE_SECONDS = 180


class BrokenPromiseError(Exception):
    """One after which somebody can't go on."""


class Device:
    """Resends whatever was not answered, under the same key, as the pages do."""

    def __init__(self, saboteur: Saboteur, seed: str, token: str = "none") -> None:
        self.token = token
        self.chance = random.Random(seed)
        self.answers: Counter[int] = Counter()
        self._saboteur = saboteur
        # With a new connection each time, one that breaks had a request in flight.
        self._client = httpx.Client(
            base_url=saboteur.server.address,
            headers={"Connection": "close"},
            timeout=60,
            trust_env=False,
            verify=False,
        )

    def get(self, path: str) -> Any:
        return self.call(None, "GET", path)

    def call(
        self,
        kind: str | None,
        method: str,
        path: str,
        body: object = None,
        *,
        look: Callable[[], Any] = lambda: None,
    ) -> Any:
        """The saboteur aims at requests that have a `kind`.

        `look` is for a request that no page repeats by itself. Its sender looks whether it has happened,
        and what they find stands for the lost answer.
        """
        headers = {"Authorization": f"Bearer {self.token}", "Idempotency-Key": new_id()}
        deadline = time.monotonic() + PATIENCE_SECONDS
        with self._saboteur.watching(kind) as doom:
            response = self._send(kind, method, path, body, headers | doom)
        while response is None or response.is_server_error or _code(response) == "still-mutating":
            if time.monotonic() > deadline:
                raise BrokenPromiseError(f"Stuck: {method} {path} was never answered")
            time.sleep(0.15)
            if found := look():
                return found
            response = self._send(kind, method, path, body, headers)
        if not response.is_success:
            raise BrokenPromiseError(f"Refused: {method} {path} got {response.text}")
        return response.json() if "json" in response.headers.get("content-type", "") else response.content

    def think(self) -> None:
        time.sleep(self.chance.uniform(0, 0.3))

    def _send(
        self, kind: str | None, method: str, path: str, body: object, headers: dict[str, str]
    ) -> httpx.Response | None:
        next_kill, started = self._saboteur.kills, time.monotonic()
        try:
            response = self._client.request(method, path, json=body, headers=headers)
        except (httpx.ConnectError, httpx.TimeoutException):
            return None
        except httpx.TransportError:
            if kind:
                self._saboteur.kinds[kind].cut_off_by.add(next_kill)
            return None
        self.answers[response.status_code] += 1
        if kind and response.is_success and next_kill == self._saboteur.kills:
            self._saboteur.kinds[kind].usual_seconds = time.monotonic() - started
        return response


def differences(what: str, found: object, acknowledged: object) -> Iterator[str]:
    if found != acknowledged:
        yield f"{what}: found {found}, and not {acknowledged}"


def _code(response: httpx.Response) -> str | None:
    return response.json().get("code") if response.is_client_error else None
