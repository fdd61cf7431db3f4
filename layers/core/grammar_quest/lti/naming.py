"""What to call a course and its people, with as little of their names as a teacher needs."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from grammar_quest.classroom.class_lists import Name
from grammar_quest.classroom.names import LONGEST_CLASS_NAME, LONGEST_NICKNAME, folded, without_invisible
from grammar_quest.common.phrasebook import Language, Phrasebook
from grammar_quest.lti.claims import CourseRole, Launch

MOST_FAMILY_LETTERS = 3
ROOM_FOR_A_NUMBER = 5

_PHRASES = Phrasebook(Path(__file__).with_name("phrases"))


def class_name(launch: Launch, language: Language) -> str:
    title = _plain(launch.context.title) or _plain(launch.context.label)
    return title[:LONGEST_CLASS_NAME] or _PHRASES.say(language, "class")


def is_named(launch: Launch) -> bool:
    return _name(launch) is not None


def names(launch: Launch, role: CourseRole, language: Language) -> Iterator[str]:
    """Without end, the best first: `Ana B.`, `Ana Br.` and so on to `Ana B. 2`, or `Pupil 1`, `Pupil 2`."""
    if (name := _name(launch)) is None:
        yield from (f"{_PHRASES.say(language, role)} {number}" for number in count(1))
    else:
        forms = [
            name.shortened(letters)[: LONGEST_NICKNAME - ROOM_FOR_A_NUMBER].strip()
            for letters in range(1, MOST_FAMILY_LETTERS + 1)
        ]
        yield from dict.fromkeys(forms)
        yield from (f"{forms[0]} {number}" for number in count(2))


def _name(launch: Launch) -> Name | None:
    if given := _personal(launch.given_name):
        return Name(given, _personal(launch.family_name))
    given, _, family = _personal(launch.name).partition(" ")
    return Name(given, family) if folded(given) else None


def _personal(name: str | None) -> str:
    """Canvas calls a person by their email address until they give a name."""
    return "" if "@" in (name or "") else _plain(name)


def _plain(text: str | None) -> str:
    plain = without_invisible(text or "")
    return plain if folded(plain) else ""
