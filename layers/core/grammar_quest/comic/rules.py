"""What may happen to a scene, whatever an engine answers."""

from collections.abc import Collection, Iterable, Sequence

from grammar_quest.comic import narration, wording
from grammar_quest.comic.blame import Blame
from grammar_quest.comic.engines import (
    EFFECTS_LIMIT,
    ApplyResponse,
    Change,
    Fate,
    MutationRequest,
    Omission,
    SceneState,
)
from grammar_quest.comic.levels import LEVELS, LevelRules
from grammar_quest.comic.quests import Entity, Panel, Role
from grammar_quest.language.mistakes import Mistake

_FATE_INSTRUCTIONS = {Fate.DIM: "Dim {}, which was left out.", Fate.DELETE: "Remove {}, which was left out."}


def left_out(panel: Panel, missing: Collection[str], rules: LevelRules) -> dict[str, Fate]:
    return {
        entity.id: rules.left_out[entity.role]
        for entity in panel.entities
        if entity.id in missing and entity.role in rules.left_out and not entity.is_background
    }


def lawful_omissions(worst: dict[str, Fate], instructions: Iterable[Omission]) -> tuple[Omission, ...]:
    """Whatever the level touches dims at least, and is deleted only where engine and level agree."""
    condemned = {omission.entity_id for omission in instructions if omission.fate is Fate.DELETE}
    return tuple(
        Omission(entity_id=entity_id, fate=fate if entity_id in condemned else Fate.DIM)
        for entity_id, fate in worst.items()
    )


def falling(entities: Sequence[Entity], deleted: Collection[str]) -> set[str]:
    """Those whose support was deleted or has itself fallen."""
    gone = set(deleted)
    while unsupported := {entity.id for entity in entities if entity.rests_on in gone} - gone:
        gone |= unsupported
    return gone - set(deleted)


def scene_state(*, damaged: bool, deleted: Iterable[Entity], burden: float, rules: LevelRules) -> SceneState:
    """Only damage collapses a scene, so a rewrite that does none is always a way on."""
    if not damaged:
        return SceneState.NORMAL
    if rules.collapses_under(burden) or any(entity.role is Role.ESSENTIAL for entity in deleted):
        return SceneState.COLLAPSED
    return SceneState.DEGRADED


def enforce(
    request: MutationRequest, response: ApplyResponse, rules: LevelRules | None = None
) -> ApplyResponse:
    """An engine chooses victims and words. The rest is decided here, and gaps are filled from templates."""
    rules = rules or LEVELS[request.level]
    entities, blame = request.panel.entities, Blame(request.text, request.panel)
    proposed = {change.game_entity_id: change for change in reversed(response.changes)}
    applied = _applied_mistakes(request, proposed, blame)
    changes = {
        entity.id: change
        for entity in entities
        if (
            change := _lawful_change(
                request, entity, applied[entity.id], proposed.get(entity.id), blame, rules
            )
        )
    }
    deleted = [entity for entity in entities if entity.id in changes and changes[entity.id].deleted]
    fallen = falling(entities, [entity.id for entity in deleted])
    changes |= {
        entity.id: _fall(entity, changes.get(entity.id), request)
        for entity in entities
        if entity.id in fallen
    }
    burden = request.burden + sum(mistake.severity for mistake in request.mistakes)
    state = scene_state(damaged=bool(changes), deleted=deleted, burden=burden, rules=rules)
    lawful = tuple(changes.values())
    still_true = response.narration.strip() and (state, _events(lawful)) == (
        response.scene_state,
        _events(response.changes),
    )
    told = response.narration if still_true else narration.of_turn(request, lawful, state, blame)
    return ApplyResponse(changes=lawful, scene_state=state, narration=told, engine=response.engine)


def _applied_mistakes(
    request: MutationRequest, proposed: dict[str, Change], blame: Blame
) -> dict[str, list[Mistake]]:
    applied: dict[str, list[Mistake]] = {entity.id: [] for entity in request.panel.entities}
    for mistake in request.mistakes:
        chosen = [key for key in applied if key in proposed and mistake.id in proposed[key].applied_errors]
        for victim in chosen or [blame.victim(mistake).id]:
            applied[victim].append(mistake)
    return applied


def _lawful_change(
    request: MutationRequest,
    entity: Entity,
    mistakes: list[Mistake],
    proposal: Change | None,
    blame: Blame,
    rules: LevelRules,
) -> Change | None:
    fate = next((omission.fate for omission in request.unmentioned if omission.entity_id == entity.id), None)
    before = request.effects.get(entity.id, "")
    if not mistakes:
        if fate is None:
            return None
        return Change(
            game_entity_id=entity.id,
            edit_instruction=_FATE_INSTRUCTIONS[fate].format(entity.in_a_sentence),
            effects=before,
            deleted=fate is Fate.DELETE,
        )
    ids = tuple(mistake.id for mistake in mistakes)
    destroyed = not rules.needs_essence or bool(proposal and proposal.deleted)
    deleted = fate is Fate.DELETE or (
        destroyed and any(rules.may_delete(entity, m.severity) for m in mistakes)
    )
    if proposal and set(ids) <= set(proposal.applied_errors) and _fit_to_share(proposal, request):
        instruction, effects = proposal.edit_instruction, proposal.effects
    else:
        added = [blame.effect(mistake, entity) for mistake in mistakes]
        names = {other.id: other.name for other in request.panel.entities}
        clauses = dict.fromkeys(wording.clause(effect, names) for effect in added)
        instruction = f"Redraw {entity.in_a_sentence}: {wording.SEPARATOR.join(clauses)}."
        effects = wording.extended(before, added, names)
    return Change(
        game_entity_id=entity.id,
        edit_instruction=instruction,
        applied_errors=ids,
        effects=effects,
        deleted=deleted,
    )


def _fit_to_share(change: Change, request: MutationRequest) -> bool:
    """Sprites are painted from these words and shown to other players."""
    return (
        0 < len(change.effects.strip()) <= len(change.effects) <= EFFECTS_LIMIT
        and change.effects.isprintable()
        and bool(change.edit_instruction.strip())
        and not wording.echoes_player(f"{change.effects} {change.edit_instruction}", request)
    )


def _fall(entity: Entity, change: Change | None, request: MutationRequest) -> Change:
    change = change or Change(
        game_entity_id=entity.id,
        edit_instruction=f"Let {entity.in_a_sentence} fall to the floor, now that its support is gone.",
        effects=request.effects.get(entity.id, ""),
    )
    return change.model_copy(update={"fallen": True})


def _events(changes: Iterable[Change]) -> set[tuple[str, bool, bool]]:
    return {(change.game_entity_id, change.deleted, change.fallen) for change in changes}
