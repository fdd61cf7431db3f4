"""With `JITTER=<seed>`, each answer to a page takes up to 300 ms longer, so answers overtake each other."""

import os
import time
from random import Random

import pytest

from tests.support.game_page import GamePage

MOST_JITTER_SECONDS = 0.3


class Jittery:
    def __init__(self, api, random):
        self._api, self.changes, self._random = api, api.changes, random

    def resolve(self, event, context):
        if "Mozilla" not in event["headers"].get("user-agent", "") or event["path"].endswith((".js", ".css")):
            return self._api.resolve(event, context)
        there, there_and_back = sorted(self._random.uniform(0, MOST_JITTER_SECONDS) for _ in range(2))
        time.sleep(there)
        answer = self._api.resolve(event, context)
        time.sleep(there_and_back - there)
        return answer


@pytest.fixture
def site(services, serve, request):
    seed = os.environ.get("JITTER")
    return serve(Jittery(services.api, Random(seed + request.node.name)) if seed else services.api)


@pytest.fixture
def address(site):
    return str(site.base_url).rstrip("/")


@pytest.fixture
def faults():
    """A script error or a breach of the content policy, on any page that is watched, fails the test."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def visit(browser, address, faults):
    """Opens a path on a device of its own: a phone, unless told otherwise."""
    devices = []

    def open_page(path="/", **options):
        phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "reduced_motion": "reduce"}
        devices.append(browser.new_context(base_url=address, **phone | options))
        page = devices[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.goto(path)
        return page

    yield open_page
    for device in devices:
        for page in device.pages:
            page.unroute_all(behavior="ignoreErrors")  # Or a route that is cut short fails the next test.
        device.close()


@pytest.fixture
def player(visit):
    return GamePage(visit())
