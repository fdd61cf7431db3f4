"""The course as homework: what to set a pupil after placement, and what it is called."""

from pathlib import Path

from grammar_quest.classroom.mastery import PointRecord, Standing
from grammar_quest.classroom.records import Record
from grammar_quest.common.errors import InvalidError
from grammar_quest.common.phrasebook import Language, Phrasebook
from grammar_quest.course.lessons import PLACEMENT, PRACTICE, TODAY
from grammar_quest.language.points import points

_PHRASES = Phrasebook(Path(__file__).with_name("phrases"))


def after_placement(record: Record, level: str | None) -> list[str]:
    """Ids to start: their weak points up to their level, and then the course from that level on."""
    if level is None:
        return [PLACEMENT]
    standing = {point: record.points.get(point, PointRecord()).standing for point in points()}
    weak = [each for each in standing if standing[each] is Standing.WEAK and points()[each].level <= level]
    ahead = [
        each for each in standing if standing[each] is not Standing.STRONG and points()[each].level >= level
    ]
    return [PRACTICE + point for point in dict.fromkeys([*weak, *ahead])]


def title(quest_id: str, language: Language) -> str:
    if quest_id == TODAY:
        raise InvalidError("not-assignable", "Today is different every day. Assign its points instead.")
    if quest_id == PLACEMENT:
        return _PHRASES.say(language, "placement_title")
    return points()[quest_id.removeprefix(PRACTICE)].titles[language]
