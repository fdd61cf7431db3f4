"""Whether a learner's text needs a teacher's eye, and why. Comics and the adventure ask this first."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from pathlib import Path

from grammar_quest.common.phrasebook import Phrasebook

_REPLIES = Phrasebook(Path(__file__).parent / "replies")


class Concern(StrEnum):
    """The most urgent first. `self_harm` is also given when writers tell of harm that is done to them."""

    SELF_HARM = "self_harm"
    THREAT = "threat"
    SEX = "sex"
    DRUGS = "drugs"
    HATE = "hate"
    BULLYING = "bullying"
    SWEARING = "swearing"


Screen = Callable[[str, Sequence[str]], Concern | None]
"""Takes a text, and the words for who and what is in its story."""


def kind_answer(language: str) -> str:
    """For words of self-harm. It promises nothing of a teacher, since the writer may have none."""
    return _REPLIES.say(language, Concern.SELF_HARM)
