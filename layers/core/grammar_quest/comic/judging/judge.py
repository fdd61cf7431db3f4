"""The embedded judge."""

from grammar_quest.comic.coverage import Understanding
from grammar_quest.comic.engines import Untrue
from grammar_quest.comic.scene import Scene


def judge(understanding: Understanding, scene: Scene) -> tuple[bool, tuple[Untrue, ...]]:
    said = {clause.verb.lemma for clause in understanding.reading.stated()}
    return any(
        clause.verb.lemma in said for answer in understanding.answers for clause in answer.stated()
    ), ()
