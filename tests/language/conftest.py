import pytest

from tests.support import remembering


@pytest.fixture(autouse=True)
def networks_run_every_time(monkeypatch):
    remembering.forget(monkeypatch)
