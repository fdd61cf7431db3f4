import pytest

from grammar_quest.classroom.records import TREND_SENTENCES, Record, Writing, with_writing
from tests.support.marker import mark

FAULTY, CLEAN = "The detective examine the desk.", "The detective examines the desk."


def record_of(texts):
    record, newest_first = Record(), []
    for text in texts:
        ids = dict.fromkeys(("turn_id", "game_id", "pupil_id"), "x")
        writing = Writing(
            **ids,
            activity="comic",
            text=text,
            level="B1",
            mistakes=mark(text),
            counts=True,
            unfit=False,
            written_at=0,
        )
        newest_first = [writing, *newest_first][:TREND_SENTENCES]
        record = with_writing(record, newest_first, writing, ())
    return record


@pytest.mark.parametrize(
    ("texts", "trend"),
    [
        ([FAULTY] * 5, None),
        ([FAULTY] * 4 + [CLEAN] * 4, "better"),
        ([CLEAN] * 4 + [FAULTY] * 4, "worse"),
        ([FAULTY, CLEAN] * 4, "steady"),
        ([CLEAN] * 7 + [FAULTY], "steady"),
        ([FAULTY] * 10 + [CLEAN] * 20, "steady"),
    ],
)
def test_the_trend_compares_recent_sentences_with_those_before(texts, trend):
    record = record_of(texts)
    assert record.overall.trend == record.types["agreement"].trend == trend
