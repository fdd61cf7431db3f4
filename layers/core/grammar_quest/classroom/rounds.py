"""A live round: one picture that the whole class writes about, and what of their work the wall may show."""

from collections.abc import Sequence
from enum import StrEnum

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import Mistake

LONGEST_SECONDS = 7_200
"""A round that its teacher forgets ends by itself."""


class Round(Value):
    """A class has one at a time. Each pupil's part in it is an ordinary game."""

    class_id: str
    version: str
    """Of the edition of one panel that was made for it."""
    quest: str
    idempotency_key: str | None = None
    started_at: float


class RoundTask(Value):
    prompt: str
    cues: tuple[str, ...]
    points: tuple[str, ...] = Field(description="The grammar points that it calls for.")
    image_url: str


class Showing(StrEnum):
    SHOWN = "shown"
    WAITING = "waiting"
    HELD_BACK = "held_back"

    @classmethod
    def of(cls, *, has_additions: bool, is_picked: bool, is_held_back: bool) -> "Showing":
        if is_picked:
            return cls.SHOWN
        if is_held_back:
            return cls.HELD_BACK
        return cls.WAITING if has_additions else cls.SHOWN


class RoundSentence(Value):
    turn_id: str
    text: str
    mistakes: tuple[Mistake, ...]
    shown_at: float | None = Field(description="When the teacher put it on the wall.")


class RoundEntry(Value):
    pupil_id: str
    picture_id: str = Field(description="Names this very picture: a rewrite that changes it gets another.")
    image_url: str
    showing: Showing
    sentences: tuple[RoundSentence, ...] = Field(description="Oldest first. None that was turned back.")


class RoundView(Value):
    id: str
    quest: str = Field(description="Where its picture is from.")
    task: RoundTask
    entries: tuple[RoundEntry, ...] = Field(description="One for each pupil who has written, first to last.")


class WallSentence(Value):
    text: str
    image_url: str | None = Field(description="What it drew, while that is on the wall.")


class Wall(Value):
    """All that the class sees. It has no names, and no marks, which would give corrections away."""

    task: RoundTask
    written: int
    pictures: tuple[str, ...]
    sentences: tuple[WallSentence, ...]

    @classmethod
    def of(cls, task: RoundTask, entries: Sequence[RoundEntry]) -> "Wall":
        def drawn_by(entry: RoundEntry, sentence: RoundSentence) -> str | None:
            is_up = entry.showing is Showing.SHOWN and sentence == entry.sentences[-1]
            return entry.image_url if is_up else None

        picked = [
            (sentence.shown_at, WallSentence(text=sentence.text, image_url=drawn_by(entry, sentence)))
            for entry in entries
            for sentence in entry.sentences
            if sentence.shown_at
        ]
        return cls(
            task=task,
            written=len(entries),
            pictures=tuple(entry.image_url for entry in entries if entry.showing is Showing.SHOWN),
            sentences=tuple(sentence for _, sentence in sorted(picked, key=lambda pair: pair[0])),
        )


class Part(Value):
    """A pupil's, in the round that is on."""

    game_id: str | None = Field(None, description="None until they join in.")
    finished: bool = False
