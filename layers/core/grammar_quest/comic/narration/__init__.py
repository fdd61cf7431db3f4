"""What happened to the picture, told from templates in the player's language."""

from collections.abc import Iterable
from pathlib import Path

from grammar_quest.comic.blame import Blame
from grammar_quest.comic.engines import Change, MutationRequest, SceneState
from grammar_quest.comic.wording import label
from grammar_quest.common.phrasebook import Phrasebook

say = Phrasebook(Path(__file__).parent).say


def of_turn(request: MutationRequest, changes: Iterable[Change], state: SceneState, blame: Blame) -> str:
    sentences = [_of_change(request, change, blame) for change in changes]
    if state is SceneState.COLLAPSED:
        sentences.append(say(request.language, "collapsed"))
    return " ".join(sentences) or say(request.language, "clean")


def _of_change(request: MutationRequest, change: Change, blame: Blame) -> str:
    entity, language = request.panel.entity(change.game_entity_id), request.language
    mistakes = [mistake for mistake in request.mistakes if mistake.id in change.applied_errors]
    events = [label(blame.effect(mistake, entity)) for mistake in mistakes]
    if change.deleted:
        events = ["deleted"]
    elif any(omission.entity_id == entity.id for omission in request.unmentioned):
        events.append("dimmed")
    if change.fallen:
        events.append("fallen")
    *first, last = (say(language, event) for event in dict.fromkeys(events))
    happened = say(language, "and", first=say(language, "comma").join(first), last=last) if first else last
    subject = entity.in_a_sentence
    if entity.pronoun == "they":
        subject = f"the picture of {subject}"  # The templates' verbs are singular.
    subject = subject[0].upper() + subject[1:]
    return say(language, "sentence", name=entity.name, subject=subject, happened=happened)
