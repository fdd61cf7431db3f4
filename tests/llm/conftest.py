import pytest

from grammar_quest.llm import gateway


@pytest.fixture
def no_backoff(monkeypatch):
    monkeypatch.setattr(gateway, "FIRST_BACKOFF_SECONDS", 0)
