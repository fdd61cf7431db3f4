"""Scene coverage without a model: what a sentence names, and whether it describes the panel at all."""

from collections.abc import Collection
from pathlib import Path

from grammar_quest.comic.coverage import CoverageRequest
from grammar_quest.comic.engines import Coverage, Objection
from grammar_quest.comic.judging.judge import judge
from grammar_quest.comic.parts import owner_of
from grammar_quest.comic.quests import Panel, Role
from grammar_quest.common.phrasebook import Phrasebook
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.reading import Reading
from grammar_quest.language.reading.references import PRONOUNS
from grammar_quest.language.screening import is_english, is_unfit
from grammar_quest.language.words import words_of

FEWEST_WORDS = 3

_HINTS = Phrasebook(Path(__file__).parent / "objections")
_SAYS_NOTHING = frozenset({"be", "have", "do", "go", "like"})


def cover(request: CoverageRequest) -> Coverage:
    panel, objection = request.scene.remaining, _objection(request)
    if objection is None:
        understanding = request.understood()
        coverage = coverage_of(panel, understanding.reading.named, None, None, EMBEDDED)
        if panel.is_free:
            return coverage
        answers, untrue = judge(understanding, request.scene)
        if answers or _is_about(panel, understanding.reading):
            return coverage.model_copy(update={"answers": answers, "untrue": untrue})
    objection = objection or Objection.OFF_TOPIC
    return coverage_of(panel, (), objection, hint(objection, request), EMBEDDED)


def coverage_of(
    panel: Panel, named: Collection[str], objection: Objection | None, advice: str | None, engine: str
) -> Coverage:
    """A sentence that is turned away covers nothing."""
    covered = tuple(
        entity.id for entity in panel.entities if entity.id in map(owner_of, named) and not objection
    )
    missing = tuple(each.id for each in panel.entities if each.id not in covered and not each.is_background)
    return Coverage(covered=covered, missing=missing, objection=objection, hint=advice, engine=engine)


def hint(objection: Objection, request: CoverageRequest) -> str:
    """Why the turn was not accepted, with a word from the panel to start again from."""
    star = min(
        request.scene.remaining.entities, key=lambda e: (list(Role).index(e.role), e.pronoun == "it", -e.z)
    )
    return _HINTS.say(request.language, objection, name="cat" if star.is_background else star.name)


def _objection(request: CoverageRequest) -> Objection | None:
    text, panel = request.text, request.scene.remaining
    if is_unfit(text):
        return Objection.UNFIT
    if not is_english(text, names=[word for entity in panel.entities for word in entity.words]):
        return Objection.NOT_ENGLISH
    if len({word.text.lower() for word in words_of(text) if word.text[:1].isalnum()}) < FEWEST_WORDS:
        return Objection.TOO_SHORT
    return None


def _is_about(panel: Panel, reading: Reading) -> bool:
    """One name is enough, unless the writer is the subject. A pronoun needs a word of the story too."""
    present = {entity.id for entity in panel.entities}
    found = [thing for thing in reading.things if present.intersection(map(owner_of, thing.ids))]
    named = {key for thing in found if not thing.is_pronoun for key in thing.ids}
    if len(named) > (1 if _is_about_the_writer(reading) else 0):
        return True
    said = {clause.verb.lemma.split()[0] for clause in reading.clauses}
    said |= {thing.head.lemma for thing in reading.things if not thing.is_pronoun and thing not in found}
    said |= {each.lemma for thing in reading.things for each in thing.qualities}
    said |= {each.lemma for clause in reading.clauses for each in clause.qualities}
    story = words_of(" ".join([panel.context, panel.prompt["en"], *panel.answers]).lower())
    echoes = (said - _SAYS_NOTHING) & {
        form for word in story for form in (word.text, *lexicon().forms(word.text))
    }
    return len(echoes) >= (1 if found else 2)


def _is_about_the_writer(reading: Reading) -> bool:
    opening = next((clause for clause in reading.clauses if clause.subjects), None)
    if opening is None or opening.leads_on:
        return False
    subject = opening.subjects[0]
    return PRONOUNS.get((subject.owner or subject).head.text.lower()) in ("i", "we")
