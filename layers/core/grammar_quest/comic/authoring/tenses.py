"""Tenses: by the names that teachers give them, and as their answers use them."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from grammar_quest.comic.referents import cast_of
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.stages import empty_stage
from grammar_quest.language.analysis import Tense
from grammar_quest.language.parse import Parser
from grammar_quest.language.reading import forces
from grammar_quest.language.reading.reader import read


class NamedTense(NamedTuple):
    time: Tense
    point: str | None = None


_TENSES = {
    "past": NamedTense(Tense.PAST),
    "present": NamedTense(Tense.PRESENT),
    "future": NamedTense(Tense.FUTURE),
    "past simple": NamedTense(Tense.PAST, "past_simple"),
    "past continuous": NamedTense(Tense.PAST, "past_continuous"),
    "past perfect": NamedTense(Tense.PAST, "past_perfect"),
    "past perfect continuous": NamedTense(Tense.PAST),
    "used to": NamedTense(Tense.PAST, "used_to"),
    "present simple": NamedTense(Tense.PRESENT, "present_simple"),
    "present continuous": NamedTense(Tense.PRESENT, "present_continuous"),
    "present perfect": NamedTense(Tense.PRESENT, "present_perfect"),
    "present perfect continuous": NamedTense(Tense.PRESENT, "present_perfect_continuous"),
    "future simple": NamedTense(Tense.FUTURE, "will"),
    "will": NamedTense(Tense.FUTURE, "will"),
    "going to": NamedTense(Tense.FUTURE, "going_to"),
    "future continuous": NamedTense(Tense.FUTURE),
    "future perfect": NamedTense(Tense.FUTURE),
}
_IDLE = {"the", "tense", "be", "with"}


def tense_named(name: str) -> NamedTense | None:
    """The order of the words doesn't matter: "simple past" is "past simple"."""
    spaced = (
        unicodedata.normalize("NFKC", name)
        .lower()
        .rstrip(".")
        .replace("progressive", "continuous")
        .replace("_", " ")
        .replace("-", " ")
    )
    words = set(spaced.split()) - _IDLE
    if "perfect" in words:
        words.discard("simple")
    if words & {"will", "going"}:
        words.discard("future")
    return next((tense for known, tense in _TENSES.items() if set(known.split()) == words), None)


def tense_of(answer: str, parse: Parser) -> Tense:
    """That of its main verb."""
    times = (forces.time_of(tree, tree.child(tree.root, "xcomp") or tree.root) for tree in parse(answer))
    return next(filter(None, times), Tense.PRESENT)


def uses(point: str, answers: Iterable[str], parse: Parser) -> bool:
    cast = cast_of(Scene.of(empty_stage()))
    return any(point in read(answer, (), cast, parse).points for answer in answers)
