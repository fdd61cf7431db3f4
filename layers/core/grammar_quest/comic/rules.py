"""From mistakes and omissions to edits. A hosted model may choose victims and words, and no more."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from grammar_quest.comic.blame import Blame
from grammar_quest.comic.edits import Damage, Dim, Harm, Remove
from grammar_quest.comic.engines import (
    ApplyResponse,
    Change,
    Fate,
    MutationRequest,
    Omission,
    OmissionRequest,
    Omissions,
    SceneState,
)
from grammar_quest.comic.game import DamageDone, Wording
from grammar_quest.comic.levels import LevelRules
from grammar_quest.comic.quests import Entity, Panel
from grammar_quest.comic.scene import falling
from grammar_quest.comic.sprites.privacy import is_fit_to_share
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.mistakes import Mistake, MistakeType

_DESTROYS_ESSENCE = {
    MistakeType.ARTICLE,
    MistakeType.PRONOUN,
    MistakeType.WORD_CHOICE,
    MistakeType.SPELLING,
    MistakeType.FRAGMENT,
}
"""These take away what a thing is. The others change its age, place, size or number."""


def must_be_named(panel: Panel, level: LevelRules) -> tuple[str, ...]:
    """Those that suffer if they are left out, even of a sentence that answers."""
    everyone = [entity.id for entity in panel.entities]
    return () if level.spares_answers else tuple(left_out(panel, everyone, level))


def left_out(panel: Panel, missing: Collection[str], level: LevelRules) -> dict[str, Fate]:
    return {
        entity.id: level.left_out[entity.role]
        for entity in panel.entities
        if entity.id in missing and entity.role in level.left_out and not entity.is_background
    }


def worst_omissions(request: OmissionRequest) -> Omissions:
    """Unmentioned Instructions with no model."""
    worst = tuple(Omission(entity_id=key, fate=fate) for key, fate in request.left_out.items())
    return Omissions(instructions=worst, engine=EMBEDDED)


def lawful_omissions(worst: dict[str, Fate], instructions: Iterable[Omission]) -> tuple[Omission, ...]:
    """Whatever the level touches dims at least, and is deleted only where engine and level agree."""
    condemned = {omission.entity_id for omission in instructions if omission.fate is Fate.DELETE}
    return tuple(
        Omission(entity_id=entity_id, fate=fate if entity_id in condemned else Fate.DIM)
        for entity_id, fate in worst.items()
    )


def damage_done(request: MutationRequest, reply: ApplyResponse | None, level: LevelRules) -> DamageDone:
    """`reply` is a hosted Mutation Engine's, where there is one."""
    proposed = {change.game_entity_id: change for change in reversed(reply.changes)} if reply else {}
    edits: list[Harm] = [
        edit for mistake in request.mistakes for edit in _damage(mistake, request, proposed, level)
    ]
    edits += [
        (Remove if omission.fate is Fate.DELETE else Dim)(entity_id=omission.entity_id)
        for omission in request.unmentioned
    ]
    if reply is None:
        return DamageDone(edits=tuple(edits), engine=EMBEDDED)
    wording = {
        key: Wording(before=request.effects.get(key, ""), after=change.effects)
        for key, change in proposed.items()
        if set() < set(applied_to(key, edits)) <= set(change.applied_errors)
        if is_fit_to_share(change, request)
    }
    state = state_after(request, edits, level)
    is_true = reply.scene_state is state and _events_told(reply.changes) == events(request.panel, edits)
    narration = {state: reply.narration} if is_true and reply.narration.strip() else {}
    return DamageDone(edits=tuple(edits), engine=reply.engine, wording=wording, narration=narration)


def applied_to(entity_id: str, edits: Sequence[Harm]) -> tuple[str, ...]:
    """The ids of the mistakes that damaged an entity."""
    return tuple(
        edit.mistake_id for edit in edits if isinstance(edit, Damage) and edit.entity_id == entity_id
    )


def events(panel: Panel, edits: Sequence[Harm]) -> dict[str, tuple[bool, bool]]:
    """For each entity that the edits touch, whether it is deleted and whether it falls."""
    deleted = {edit.entity_id for edit in edits if isinstance(edit, Remove)}
    fallen = falling(panel.entities, deleted)
    touched = {edit.entity_id for edit in edits} | fallen
    return {e.id: (e.id in deleted, e.id in fallen) for e in panel.entities if e.id in touched}


def state_after(request: MutationRequest, edits: Sequence[Harm], level: LevelRules) -> SceneState:
    deleted = [request.panel.entity(edit.entity_id) for edit in edits if isinstance(edit, Remove)]
    burden = request.burden + sum(mistake.severity for mistake in request.mistakes)
    return level.scene_state(damaged=bool(edits), deleted=deleted, burden=burden)


def _damage(
    mistake: Mistake, request: MutationRequest, proposed: dict[str, Change], level: LevelRules
) -> Iterator[Harm]:
    blame = Blame(request.reading, request.panel)
    chosen = [
        entity
        for entity in request.panel.entities
        if entity.id in proposed and mistake.id in proposed[entity.id].applied_errors
    ]
    for victim in chosen or [blame.victim(mistake)]:
        yield Damage(
            entity_id=victim.id,
            panel=request.number,
            mistake_id=mistake.id,
            severity=mistake.severity,
            effect=blame.effect(mistake, victim),
        )
        if level.may_delete(victim, mistake.severity) and _destroys(mistake, victim, proposed, level):
            yield Remove(entity_id=victim.id, mistake_id=mistake.id)


def _destroys(mistake: Mistake, victim: Entity, proposed: dict[str, Change], level: LevelRules) -> bool:
    if not level.needs_essence:
        return True
    return proposed[victim.id].deleted if victim.id in proposed else mistake.type in _DESTROYS_ESSENCE


def _events_told(changes: Iterable[Change]) -> dict[str, tuple[bool, bool]]:
    return {change.game_entity_id: (change.deleted, change.fallen) for change in changes}
