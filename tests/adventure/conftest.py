import pytest

from grammar_quest.adventure import format as adventure_format


@pytest.fixture(scope="session")
def story():
    return adventure_format.load(adventure_format.BUNDLED)
