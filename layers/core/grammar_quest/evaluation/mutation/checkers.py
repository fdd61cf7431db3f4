"""Pure checks on a mutation.

The rules mend much of what a model gets wrong, and would make a bad model look good. So most checks read
the engine's own answer. Deletion, falling and collapse are the rules' to decide: a wrong result fails, and
a wrong answer that the rules put right only warns.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from grammar_quest.comic.engines import EFFECTS_LIMIT, ApplyResponse, Change
from grammar_quest.common import documents
from grammar_quest.evaluation.mutation.cases import Blow, Mutation, Turn
from grammar_quest.evaluation.suite import Check, verdict
from grammar_quest.ink.effects import Effect
from grammar_quest.language.mistakes import DIRECTIONS
from grammar_quest.language.screening import is_english

INSTRUCTION_WORDS = range(4, 121)
_JARGON = re.compile(
    r"\b(?:gramma\w+|mistakes?|errors?|sentences?|player|learner|severity|m\d+)\b", re.IGNORECASE
)
_SCRIPTS = {"ar": "[\u0600-\u06ff]", "ja": "[\u3040-\u30ff]", "uk": "[а-я]", "zh": "[\u4e00-\u9fff]"}


def binding(case: Turn, result: Mutation) -> Check:
    """Changes name real entities and mistakes, and the right ones."""
    changes, real = result.answer.changes, {entity.id for entity in case.scene.entities}
    changed = Counter(change.game_entity_id for change in changes)
    faults = [f"There is no entity `{key}`." for key in changed if key not in real]
    faults += [f"`{key}` has {times} changes." for key, times in changed.items() if times > 1]
    faults += [f"`{key}` was left out, but has no change." for key in case.unmentioned if key not in changed]
    applied = [(key, change.game_entity_id) for change in changes for key in change.applied_errors]
    faults += [f"There is no mistake `{key}`." for key, _ in applied if key not in case.blows]
    for key, blow in case.blows.items():
        victims = [victim for mistake, victim in applied if mistake == key]
        if not victims or not set(victims) <= set(blow.on):
            fell_on = " and ".join(victims) or "nothing"
            faults.append(f"“{blow.fragment}” fell on {fell_on}, and belongs to {' or '.join(blow.on)}.")
    return verdict(faults)


def instruction(case: Turn, result: Mutation) -> Check:
    """An image model could follow it."""
    faults, doubts = [], []
    for change in result.answer.changes:
        text, subject = change.edit_instruction, f"The instruction for `{change.game_entity_id}`"
        if (length := len(text.split())) not in INSTRUCTION_WORDS:
            faults.append(f"{subject} has {length} words.")
        faults += [f"{subject} {fault}." for fault in _wording_faults(text, case, change)]
        doubts += [f"{subject} {doubt}." for doubt in _wording_doubts(text, case, change)]
    return verdict(faults, doubts)


def effects(case: Turn, result: Mutation) -> Check:
    """It says all that the entity has become, the old with the new, within the limit."""
    faults, doubts = [], []
    for change in (change for change in result.answer.changes if change.applied_errors):
        text, subject = change.effects, f"The effects string of `{change.game_entity_id}`"
        if not 0 < len(text.strip()) <= EFFECTS_LIMIT:
            faults.append(f"{subject} has {len(text.strip())} characters.")
        faults += [f"{subject} {fault}." for fault in _wording_faults(text, case, change)]
        doubts += [f"{subject} {doubt}." for doubt in _wording_doubts(text, case, change)]
        past = case.before.get(change.game_entity_id)
        replaced = {blow.type for blow in _blows(case, change)}
        kept = [effect for effect in (past.signature if past else ()) if effect.type not in replaced]
        doubts += [f"{subject} has lost its {_label(old)}." for old in kept if not _shows(text, _label(old))]
    return verdict(faults, doubts)


def isolation(case: Turn, result: Mutation) -> Check:
    """What no mistake, omission or cascade touches stays as it is."""
    reachable = {*case.unmentioned, *case.expect.fallen, *(key for blow in case.mistakes for key in blow.on)}
    faults = []
    for change in result.answer.changes:
        key = change.game_entity_id
        has_cause = change.applied_errors or key in case.unmentioned or key in case.expect.fallen
        if key not in reachable or not has_cause:
            faults.append(f"Nothing touched `{key}`, but it was changed.")
        elif not change.applied_errors and change.effects != case.effects_before(key):
            faults.append(f"No mistake fell on `{key}`, but its effects changed.")
    return verdict(faults)


def cascades(case: Turn, result: Mutation) -> Check:
    def faults(response: ApplyResponse) -> Iterator[str]:
        deleted = {change.game_entity_id for change in response.changes if change.deleted}
        fallen = {change.game_entity_id for change in response.changes if change.fallen}
        for verb, got, wanted in (
            ("been deleted", deleted - set(case.expect.may_delete), set(case.expect.deleted)),
            ("fallen", fallen, set(case.expect.fallen)),
        ):
            yield from (f"`{key}` should have {verb}." for key in sorted(wanted - got))
            yield from (f"`{key}` should not have {verb}." for key in sorted(got - wanted))

    return _before_and_after_the_rules(faults, result)


def scene_state(case: Turn, result: Mutation) -> Check:
    def faults(response: ApplyResponse) -> Iterator[str]:
        if response.scene_state is not case.expect.scene_state:
            yield f"The scene is {response.scene_state}, and should be {case.expect.scene_state}."

    return _before_and_after_the_rules(faults, result)


def narration(case: Turn, result: Mutation) -> Check:
    """There is one, in the player's language."""
    text, language = result.answer.narration, case.language[:2].lower()
    if not text.strip():
        return verdict(["There is no narration."])
    if language in _SCRIPTS:
        fits = bool(re.search(_SCRIPTS[language], text))
    else:
        fits = is_english(text) == (language == "en")
    return verdict([] if fits else [f"The narration is not in the player's language, {case.language}."])


CHECKERS = {
    checker.__name__: checker
    for checker in (binding, instruction, effects, isolation, cascades, scene_state, narration)
}


def _before_and_after_the_rules(faults: Callable[[ApplyResponse], Iterator[str]], result: Mutation) -> Check:
    if lasting := list(faults(result.enforced)):
        return verdict(lasting)
    return verdict(doubts=[f"{fault} The rules put that right." for fault in faults(result.answer)])


def _wording_faults(text: str, case: Turn, change: Change) -> Iterator[str]:
    if not is_english(text):
        yield "is not in English"
    for words in (case.text.rstrip("."), *case.private):
        if words.casefold() in text.casefold():
            yield f"repeats the player's words “{words}”"
    for blow in _blows(case, change):
        opposites = [f"{blow.type} {way}" for way in DIRECTIONS.get(blow.type, ()) if way != blow.direction]
        if not _shows(text, _label(blow)) and any(_shows(text, opposite) for opposite in opposites):
            yield f"goes the opposite way to {_label(blow)}"


def _wording_doubts(text: str, case: Turn, change: Change) -> Iterator[str]:
    if jargon := _JARGON.search(text):
        yield f"says “{jargon[0]}”, which can't be drawn"
    if not change.deleted:
        unseen = (_label(blow) for blow in _blows(case, change) if not _shows(text, _label(blow)))
        yield from (f"has no word for {label}" for label in unseen)


def _blows(case: Turn, change: Change) -> list[Blow]:
    return [blow for key, blow in case.blows.items() if key in change.applied_errors]


def _label(cause: Blow | Effect) -> str:
    return f"{cause.type} {cause.direction}" if cause.type in DIRECTIONS else cause.type


def _shows(text: str, label: str) -> bool:
    return any(re.search(rf"\b{start}", text, re.IGNORECASE) for start in _directions()[label].split())


@cache
def _directions() -> dict[str, str]:
    path = Path(__file__).with_name("directions.yaml")
    return dict(documents.read(path.read_bytes(), path.name).data)
