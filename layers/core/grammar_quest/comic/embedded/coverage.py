"""Scene coverage without a model: what a sentence names, and whether it describes the panel at all."""

from collections.abc import Collection
from pathlib import Path

from grammar_quest.comic.engines import Coverage, Description, Objection
from grammar_quest.comic.mentions import Mention, mentions
from grammar_quest.comic.quests import Panel, Role
from grammar_quest.common.phrasebook import Phrasebook
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.screening import is_english, is_unfit
from grammar_quest.language.words import listed, words_of

FEWEST_WORDS = 3

_HINTS = Phrasebook(Path(__file__).parent / "objections")
_ABOUT_THE_WRITER = frozenset({"i", "i'm", "i've", "my", "we", "our"})
_LOOKING_ON = frozenset({"see", "saw", "think", "guess", "believe", "notice", "picture"})
_SAYS_NOTHING = frozenset(
    listed(
        "about after and are because been but can did does for from going had has have her here him his how "
        "into its like next not now she some that the their them then there they this too very was were what "
        "when where who why will with"
    )
)


def cover(description: Description) -> Coverage:
    panel = description.panel
    found = mentions(description.text, panel.entities)
    objection = _objection(description.text, panel, found)
    advice = hint(objection, description) if objection else None
    return coverage_of(panel, {mention.entity_id for mention in found}, objection, advice, EMBEDDED)


def coverage_of(
    panel: Panel, named: Collection[str], objection: Objection | None, advice: str | None, engine: str
) -> Coverage:
    """A sentence that is turned away covers nothing."""
    covered = tuple(entity.id for entity in panel.entities if entity.id in named and not objection)
    missing = tuple(each.id for each in panel.entities if each.id not in covered and not each.is_background)
    return Coverage(covered=covered, missing=missing, objection=objection, hint=advice, engine=engine)


def hint(objection: Objection, description: Description) -> str:
    """Why the turn was not accepted, with a word from the panel to start again from."""
    star = min(description.panel.entities, key=lambda e: (list(Role).index(e.role), e.pronoun == "it", -e.z))
    return _HINTS.say(description.language, objection, name=star.name)


def _objection(text: str, panel: Panel, found: list[Mention]) -> Objection | None:
    words = [word.text.lower() for word in words_of(text) if word.text[:1].isalnum()]
    if is_unfit(text):
        return Objection.UNFIT
    if not is_english(text, names=[text[mention.start : mention.end] for mention in found]):
        return Objection.NOT_ENGLISH
    if len(set(words)) < FEWEST_WORDS:
        return Objection.TOO_SHORT
    return None if _is_about(panel, text, words, found) else Objection.OFF_TOPIC


def _is_about(panel: Panel, text: str, words: list[str], found: list[Mention]) -> bool:
    """One name is enough, unless the writer is the subject. A pronoun needs a word of the story too."""
    named = {mention.entity_id for mention in found if not mention.is_pronoun}
    personal = words[0] in _ABOUT_THE_WRITER and _LOOKING_ON.isdisjoint(words)
    if len(named) > (1 if personal else 0):
        return True
    story = _roots(" ".join([panel.context, panel.prompt["en"], *panel.answers]))
    names = _roots(" ".join(text[mention.start : mention.end] for mention in found))
    echoes = len(story & _roots(text) - names)
    return echoes >= (1 if found else 2)


def _roots(text: str) -> set[str]:
    """Enough of each telling word for `examines` to meet `examining`."""
    words = {word.text.lower() for word in words_of(text) if len(word.text) > 2} - _SAYS_NOTHING
    return {_root(word) for word in words}


def _root(word: str) -> str:
    for ending in ("ing", "ed", "es", "e", "s"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            break
    return word[:-1] if word[-1] == word[-2] else word
