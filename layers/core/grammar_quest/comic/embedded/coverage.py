"""Embedded Scene Coverage: what a sentence names, whether it is about the panel, and how it is judged."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from grammar_quest.comic.coverage import CoverageRequest
from grammar_quest.comic.embedded.echoes import echoed
from grammar_quest.comic.engines import Coverage, Objection, UntrueKind
from grammar_quest.comic.judging.events import events_of
from grammar_quest.comic.judging.facts import doing_of, qualities_in
from grammar_quest.comic.judging.judge import Examination, PictureJudge
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.comic.parts import owner_of
from grammar_quest.comic.quests import Panel, Role
from grammar_quest.common.phrasebook import Phrasebook
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.reading import Force, Reading
from grammar_quest.language.reading.references import is_a_slip
from grammar_quest.language.reading.vocabulary import vocabulary
from grammar_quest.language.safety import Concern, kind_answer
from grammar_quest.language.screening import is_english
from grammar_quest.language.words import words_of

FEWEST_WORDS = 3

_HINTS = Phrasebook(Path(__file__).parent / "objections")
_SAYS_NOTHING = frozenset({"be", "have", "do", "go", "like"})


@dataclass(frozen=True)
class EmbeddedCoverage:
    judge: PictureJudge

    def __call__(self, request: CoverageRequest) -> Coverage:
        objection = _objection(request)
        if objection and not (objection is Objection.TOO_SHORT and self._answers_in_short(request)):
            return turned_back(objection, request)
        panel, understanding = request.scene.remaining, request.understood()
        coverage = coverage_of(panel, understanding.reading.named, None, None, EMBEDDED)
        if panel.is_free:
            return coverage
        examination = self.judge.examine(request.text, understanding, request.scene)
        answers = self.judge.answers(examination, understanding.corrected)
        if (
            answers
            or _is_about(panel, understanding.reading)
            or _has_a_part(understanding.reading, examination)
            or echoed(request.text, panel.answers)
        ):
            return coverage.model_copy(update={"answers": answers, "untrue": examination.untrue})
        return turned_back(Objection.OFF_TOPIC, request)

    def _answers_in_short(self, request: CoverageRequest) -> bool:
        """A subject and its verb can be the whole answer, as in "They dance"."""
        understanding = request.understood()
        is_whole = any(each.subjects and not each.is_implied for each in understanding.reading.stated())
        if request.scene.panel.is_free or not is_whole:
            return False
        return self.judge.examine(request.text, understanding, request.scene).answers is True


def turned_back(objection: Objection, request: CoverageRequest) -> Coverage:
    return coverage_of(request.scene.remaining, (), objection, hint(objection, request), EMBEDDED)


def flagged(concern: Concern, request: CoverageRequest) -> Coverage:
    coverage = turned_back(Objection.UNFIT, request)
    advice = kind_answer(request.language) if concern is Concern.SELF_HARM else coverage.hint
    return coverage.model_copy(update={"concern": concern, "hint": advice})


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
    names = [word for entity in panel.entities for word in entity.words]
    slips = [word.text for word in words_of(text) if is_a_slip(word.text, names)]
    if not (is_english(text, names=[*names, *slips]) or echoed(text, panel.answers)):
        return Objection.NOT_ENGLISH
    if len({word.text.lower() for word in words_of(text) if word.text[:1].isalnum()}) < FEWEST_WORDS:
        return Objection.TOO_SHORT
    return None


def _is_about(panel: Panel, reading: Reading) -> bool:
    """One name is enough, unless the writer is the subject. A pronoun needs some other tie to the story."""
    present = {entity.id for entity in panel.entities}
    found = [thing for thing in reading.things if present.intersection(map(owner_of, thing.ids))]
    named = {key for thing in found if not thing.is_pronoun for key in thing.ids}
    is_about_the_writer = _is_about_the_writer(reading)
    if len(named) > (1 if is_about_the_writer else 0):
        return True
    # A short answer takes up the prompt's pronoun, and "it" can't always be traced to anything.
    refers = bool(found) or any(thing.head.text.lower() == "it" for thing in reading.things)
    tells_of_two = len({key for thing in found for key in thing.ids}) > 1
    is_as_asked = not set(panel.points).isdisjoint(reading.points)
    if refers and not is_about_the_writer and (tells_of_two or is_as_asked):
        return True
    said = {clause.verb.lemma.split()[0] for clause in reading.clauses}
    said |= {thing.head.lemma for thing in reading.things if not thing.is_pronoun and thing not in found}
    said |= {each.lemma for thing in reading.things for each in thing.qualities}
    said |= {each.lemma for clause in reading.clauses for each in clause.qualities}
    story = words_of(" ".join([panel.context, panel.prompt["en"], *panel.answers]).lower())
    echoes = (said - _SAYS_NOTHING) & {
        form for word in story for form in (word.text, *lexicon().forms(word.text))
    }
    return len(echoes) >= (1 if refers else 2)


def _has_a_part(reading: Reading, examination: Examination) -> bool:
    """It names what an inset shows, or gives somebody a deed or a mood that the panel bears or rules out."""
    facts = examination.facts
    if _is_about_the_writer(reading):
        return False
    if any(not reading.named.isdisjoint(each.facts.scene.actors) for each in facts.insets):
        return True
    if any(each.kind in (UntrueKind.ACTION, UntrueKind.ACTOR) for each in examination.untrue):
        return True
    for event in events_of(reading):
        if event.moves and any(told.moves for told in facts.events_by(facts.meant(event.doers))):
            return True  # The story's own traveller goes somewhere else.
        doings = {event.name, *(doing_of(quality) for _, quality in qualities_in(event))} - _SAYS_NOTHING
        known = facts.doings(facts.meant(event.doers)) | {told.name for told in facts.answered}
        if any(knowledge().is_like(doing, known - _SAYS_NOTHING) for doing in doings):
            return True
    return False


def _is_about_the_writer(reading: Reading) -> bool:
    """Not so "I think that…", "I can see…" and "If I were…", which are ways into the picture."""
    first = min(reading.things, key=lambda thing: (thing.start, thing.end), default=None)
    is_a_way_in = any(
        opening.leads_on or opening.verb.lemma == "see" or opening.force in (Force.SUPPOSED, Force.ASKED)
        for opening in reading.clauses[:1]
    )
    pronoun = vocabulary().pronouns.get(first.head.text.lower()) if first else None
    return pronoun in ("i", "we") and not is_a_way_in
