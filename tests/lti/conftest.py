import time
from types import SimpleNamespace

import pytest

from tests.platforms.canvas import Canvas
from tests.platforms.moodle import Moodle
from tests.support import marker
from tests.support.launching import OPERATOR_KEY, Administrator
from tests.support.school import TEACHER_KEY


@pytest.fixture
def start(launch, database_url):
    """Each call is a restart on the same data."""
    keys = {"operator_key": OPERATOR_KEY, "teacher_key": TEACHER_KEY}
    marked = {"engines.embedded.analyze": marker.analyze}
    return lambda workflow: launch(database_url=database_url, replacing=marked, workflow=workflow, **keys)


@pytest.fixture
def services(start):
    return start("inline")


@pytest.fixture
def administrator(site):
    return Administrator(site)


@pytest.fixture
def moodle():
    with Moodle(shares_names=True) as platform:
        yield platform


@pytest.fixture
def canvas():
    with Canvas() as platform:
        yield platform


@pytest.fixture
def course(administrator, moodle):
    return administrator.register(moodle)


@pytest.fixture
def clock(monkeypatch):
    """`clock(module).now += 60` moves that module's time, which otherwise stands still."""

    def stop(module):
        stopped = SimpleNamespace(now=time.time(), monotonic=time.monotonic)
        stopped.time = lambda: stopped.now
        monkeypatch.setattr(module, "time", stopped)
        return stopped

    return stop
