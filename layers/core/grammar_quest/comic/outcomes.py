"""Turns an engine's answer into what the game remembers of it."""

from grammar_quest.comic.blame import Blame
from grammar_quest.comic.engines import ApplyResponse, Change, MutationRequest
from grammar_quest.comic.game import Harm, Outcome, Wound
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.rules import enforce


def outcome_of(request: MutationRequest, answer: ApplyResponse, rules: LevelRules) -> Outcome:
    lawful = enforce(request, answer, rules)
    blame = Blame(request.text, request.panel)
    fates = {omission.entity_id: omission.fate for omission in request.unmentioned}

    def harm(change: Change) -> Harm:
        entity = request.panel.entity(change.game_entity_id)
        wounds = tuple(
            Wound(
                mistake_id=mistake.id,
                effect=blame.effect(mistake, entity),
                fatal=change.deleted and rules.may_delete(entity, mistake.severity),
            )
            for mistake in request.mistakes
            if mistake.id in change.applied_errors
        )
        return Harm(
            entity_id=entity.id,
            wounds=wounds,
            fate=fates.get(entity.id),
            effects_before=request.effects.get(entity.id, ""),
            effects=change.effects,
        )

    return Outcome(harms=tuple(map(harm, lawful.changes)), narration=lawful.narration, engine=lawful.engine)
