import pytest

from grammar_quest.classroom import guessing
from tests.support import marker
from tests.support.school import TEACHER_KEY, Teacher


@pytest.fixture
def services(launch, database_url):
    return launch(
        database_url=database_url,
        teacher_key=TEACHER_KEY,
        replacing={"engines.embedded.analyze": marker.analyze},
    )


@pytest.fixture
def teacher(site):
    return Teacher(site)


@pytest.fixture
def one_long_window(monkeypatch):
    monkeypatch.setattr(guessing, "WINDOW_SECONDS", 10**12)
