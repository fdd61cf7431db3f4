"""Chooses a word for each slot of an exercise, and fills its templates with them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import TypeVar

from pydantic import TypeAdapter

from grammar_quest.common.documents import did_you_mean, read
from grammar_quest.course.practice.forms import FORMS
from grammar_quest.language.points.teaching import Choices, Fields

VOCABULARY = Path(__file__).with_name("vocabulary.yaml")

_SLOT = re.compile(r"\{([^{}]*)\}")

_Known = TypeVar("_Known")


@cache
def vocabulary() -> dict[str, Choices]:
    document = read(VOCABULARY.read_bytes(), VOCABULARY.name)
    return TypeAdapter(dict[str, Choices]).validate_python(document.data)


class Slots:
    """The words of one panel after another. Raises `ValueError` for a fault in what it is given."""

    def __init__(self, lists: Mapping[str, Choices], random: Random) -> None:
        self._lists, self._random = lists, random
        self._chosen: dict[str, Fields] = {}
        self._times = Counter[tuple[str, object]]()

    def choose(self, slots: Mapping[str, Choices]) -> None:
        """No two slots get the same word, and a slot repeats one only when it has had all the others."""
        self._chosen = {}
        for name, choices in slots.items():
            taken = [each["word"] for each in self._chosen.values()]
            free = [each for each in self._entries(choices) if each["word"] not in taken]
            if not free:
                raise ValueError(f"The earlier slots leave no word for `{name}`.")
            fewest = min(self._times[name, each["word"]] for each in free)
            chosen = self._random.choice([each for each in free if self._times[name, each["word"]] == fewest])
            self._chosen[name] = chosen
            self._times[name, chosen["word"]] += 1

    def fill(self, template: str) -> str:
        return _SLOT.sub(lambda slot: self._text(slot[1]), template)

    def _text(self, slot: str) -> str:
        path, *forms = slot.split(":")
        text = self._field(path)
        if not isinstance(text, str):
            raise ValueError(f"`{path}` is a list. Give it a slot of its own.")
        text = self.fill(text)
        for form in forms:
            text = _known(form, FORMS, "form")(text)
        return text

    def _field(self, path: str) -> Choices:
        slot, _, field = path.partition(".")
        return _known(field or "word", _known(slot, self._chosen, "slot"), f"field of `{slot}` called")

    def _entries(self, choices: Choices) -> Iterator[Fields]:
        if isinstance(choices, str):
            for name in choices.split():
                named = self._field(name) if "." in name else _known(name, self._lists, "list")
                yield from self._entries(named)
        else:
            for each in choices:
                yield {"word": each} if isinstance(each, str) else each


def _known(name: str, known: Mapping[str, _Known], kind: str) -> _Known:
    if name not in known:
        raise ValueError(f"There is no {kind} `{name}`.{did_you_mean(name, known)}")
    return known[name]
