"""One generated panel, with the wrong sentences that go with it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

from grammar_quest.common.errors import InvalidError
from grammar_quest.common.phrasebook import Phrasebook
from grammar_quest.course.practice.slots import Slots, vocabulary
from grammar_quest.language.points import Point
from grammar_quest.language.points.teaching import Drawn, Exercise

PHRASES = Phrasebook(Path(__file__).with_name("phrases"))

_SENTENCE_START = re.compile(r"(?:^|(?<=[.!?] ))[a-z]")
_NOT_SENTENCES = ("background", "clock")


@dataclass(frozen=True)
class Task:
    entry: dict[str, Any]
    """A manifest's panel, but for its cues."""
    cues: list[str]
    fault: str
    miss: str

    def panel(self, *, cued: bool) -> dict[str, Any]:
        return self.entry | ({"cues": self.cues} if cued else {})


def tasks(point: Point, seed: int) -> Iterator[Task]:
    """Without end. The exercises take turns, so that each is met with cues before it comes without."""
    random = Random(f"{point.id} {seed}")
    slots = Slots(vocabulary() | point.practice.words, random)
    exercises = list(enumerate(point.practice.exercises, 1))
    random.shuffle(exercises)
    for number, exercise in cycle(exercises):
        try:
            slots.choose(exercise.slots)
            yield _task(point, exercise, slots)
        except ValueError as error:
            raise InvalidError("faulty-file", f"{point.id}.yaml, exercise {number}: {error}") from None


def picture_fields(drawn: Drawn) -> dict[str, Any]:
    return drawn.model_dump(mode="json", include=set(Drawn.model_fields), exclude_defaults=True)


def _task(point: Point, exercise: Exercise, slots: Slots) -> Task:
    def sentence(template: str) -> str:
        return _SENTENCE_START.sub(lambda letter: letter[0].upper(), slots.fill(template))

    def filled(value: Any, field: str = "") -> Any:
        if isinstance(value, dict):
            return {slots.fill(key): filled(each, key) for key, each in value.items()}
        if isinstance(value, list):
            return [filled(each) for each in value]
        return slots.fill(value) if field in _NOT_SENTENCES else sentence(value)

    def prompt(language: str) -> str:
        parts = [slots.fill(exercise.prompt[language])]
        if exercise.start:
            parts.append(PHRASES.say(language, "start", words=sentence(exercise.start)))
        if exercise.use:
            parts.append(PHRASES.say(language, "use", words=slots.fill(exercise.use)))
        return ("" if language == "zh" else " ").join(parts)

    entry = {
        "prompt": {language: prompt(language) for language in exercise.prompt},
        "points": [point.id],
        "answers": list(dict.fromkeys(map(sentence, exercise.answers))),
        **filled(picture_fields(exercise)),
        **({"tense": slots.fill(exercise.tense)} if exercise.tense else {}),
        **({"context": sentence(exercise.context)} if exercise.context else {}),
    }
    cues = list(dict.fromkeys(map(slots.fill, exercise.cues)))
    return Task(entry, cues, sentence(exercise.fault), sentence(exercise.miss))
