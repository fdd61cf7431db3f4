import pytest

from grammar_quest.adapters.database.register import SqlMisses
from grammar_quest.classroom.guessing import (
    TRIES_PER_CLASS_FOR_A_GUESSER,
    TYPOS_PER_ADDRESS,
    TYPOS_PER_CLASS,
    Guess,
)
from grammar_quest.common.errors import TooManyError

pytestmark = pytest.mark.usefixtures("one_long_window")


def join(site, code, nickname="Ana"):
    return site.post("/v1/pupils", json={"code": code, "nickname": nickname}).status_code


def test_a_guesser_is_throttled_and_the_school_still_gets_in(teacher, site):
    answers = [join(site, f"0{number:03}0000") for number in range(TYPOS_PER_ADDRESS + 5)]
    assert answers == [404] * TYPOS_PER_ADDRESS + [429] * 5
    assert join(site, teacher.code) == 201

    for number in range(TRIES_PER_CLASS_FOR_A_GUESSER):
        join(site, f"{teacher.code[:3]}0{number:04}")
    assert join(site, teacher.code, "Bo") == 429


def test_a_class_can_be_tried_only_so_often_from_one_address(database):
    misses = SqlMisses(database)
    for number in range(TYPOS_PER_CLASS):
        typo = Guess(misses, "school", f"ABC2-{number:04}")
        typo.admit()
        typo.miss()
    with pytest.raises(TooManyError):
        Guess(misses, "school", "ABCD-EFGH").admit()
    Guess(misses, "home", "ABCD-EFGH").admit()
    Guess(misses, "school", "XYZD-EFGH").admit()
