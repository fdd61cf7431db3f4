"""From the changes to a sentence, to mistakes that a learner can read."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from grammar_quest.common.phrasebook import Phrasebook
from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Change
from grammar_quest.language.mistakes import Mistake, MistakeType, corrected
from grammar_quest.language.points.attribution import needs_a_parse, with_points
from grammar_quest.language.words import is_readable, plain

_EXPLANATIONS = Phrasebook(Path(__file__).with_name("explanations"))


def report(changes: Iterable[Change], passage: Passage) -> tuple[Mistake, ...]:
    real = (change for change in changes if _is_real(change, passage.text))
    mistakes = tuple(_mistake(f"m{number}", change, passage) for number, change in enumerate(real, 1))
    if any(map(needs_a_parse, mistakes)):
        mistakes = with_points(mistakes, parse(corrected(passage.text, mistakes)), passage.language)
    # A correction that is not good enough to offer still shows which point the writer was trying.
    return tuple(
        each.model_copy(update={"correction": each.fragment}) if each.hint_only else each for each in mistakes
    )


def _is_real(change: Change, text: str) -> bool:
    """Edits can cancel out, and one that joins words must not swallow an emoji between them."""
    fragment = plain(text[change.start : change.end])
    differs = change.doubt is not None or fragment != plain(change.correction)
    return differs and all(map(is_readable, "".join(fragment.split())))


def _mistake(id: str, change: Change, passage: Passage) -> Mistake:
    fragment = passage.text[change.start : change.end]
    faults = sorted(_as_one_step(change, fragment), key=lambda fault: -fault.reason.severity)
    gravest = faults[0]
    others = (fault.reason for fault in faults if fault.reason.type != gravest.reason.type)
    if change.doubt:
        explanations = [_EXPLANATIONS.say(passage.language, f"hint.{gravest.reason.type}", written=fragment)]
    else:
        explanations = [
            _EXPLANATIONS.say(passage.language, fault.reason.phrase, written=fault.written, meant=fault.meant)
            for fault in faults
        ]
    return Mistake(
        id=id,
        type=gravest.reason.type,
        start=change.start,
        end=change.end,
        fragment=fragment,
        correction=change.correction,
        severity=round(min(1, gravest.reason.severity + sum(each.severity / 2 for each in others)), 2),
        explanation=" ".join(explanations),
        direction=gravest.direction,
        hint_only=change.doubt is not None,
    )


def _as_one_step(change: Change, fragment: str) -> list[Fault]:
    """A verb may be mended in several steps, and what lies between them is wrong English."""
    if change.doubt:
        return [*change.faults[:1]] or [change.doubt]
    steps = [fault for fault in change.faults if fault.reason.is_of_a_verb]
    if len(steps) < 2:
        return list(change.faults)
    tenses = [fault for fault in steps if fault.reason.type is MistakeType.TENSE]
    whole = tenses[-1] if tenses else Fault(Reason.WRONG_HELPER, "", "")
    rest = (fault for fault in change.faults if fault not in steps)
    return [replace(whole, written=fragment, meant=change.correction), *rest]
