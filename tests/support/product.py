"""The whole product, wired as an operator's would be."""

import time
from contextlib import contextmanager
from operator import attrgetter

from grammar_quest.settings import Settings
from grammar_quest.wiring.services import Services

UNHURRIED_SECONDS = 60


@contextmanager
def product(data_dir, *, replacing=None, prepared=True, **settings):
    """`replacing` puts fakes in the place of parts of `Services`, such as `engines.analyzer`."""
    services = Services(Settings(data_dir=data_dir, **settings))
    for path, fake in (replacing or {}).items():
        owner, _, name = path.rpartition(".")
        setattr(attrgetter(owner)(services), name, fake)
    try:
        if prepared:
            services.prepare()
        yield services
    finally:
        services.close()


def eventually(probe):
    """The first answer of `probe` that is truthy."""
    deadline = time.monotonic() + UNHURRIED_SECONDS
    while not (answer := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return answer


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Player:
    """Plays a comic over HTTP."""

    def __init__(self, client, game_id, token):
        self.client, self.id, self.token = client, game_id, token

    @classmethod
    def start(cls, client, quest="detective", level="B2", **more):
        game = (
            client.post("/v1/games", json={"quest": quest, "level": level, **more}).raise_for_status().json()
        )
        return cls(client, game["id"], game["token"])

    def request(self, method, path="", *, key=None, **options):
        headers = bearer(self.token) | ({"Idempotency-Key": key} if key else {})
        return self.client.request(method, f"/v1/games/{self.id}{path}", headers=headers, **options)

    def game(self):
        return self.request("GET").raise_for_status().json()

    def send(self, text, *, key=None, **more):
        return self.request("POST", "/turns", key=key, json={"text": text, **more})

    def peek(self, number):
        return self.request("GET", f"/panels/{number}").raise_for_status().json()

    def panel(self, number):
        """Once it is drawn."""
        return eventually(lambda: (panel := self.peek(number))["status"] != "mutating" and panel)

    def say(self, text, **more):
        """The panel as the sentence leaves it."""
        return self.panel(self.send(text, **more).raise_for_status().json()["panel"])

    def advance(self):
        return self.panel(self.request("POST", "/advance").raise_for_status().json()["panel"])


def entity(panel, entity_id):
    return next(each for each in panel["entities"] if each["id"] == entity_id)
