import pytest

from tests.support.school import TEACHER_KEY
from tests.support.writing import Author


@pytest.fixture
def services(launch):
    return launch(teacher_key=TEACHER_KEY)


@pytest.fixture
def author(site):
    return Author(site)
