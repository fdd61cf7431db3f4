"""How hard each level is on the scene."""

import math
from collections.abc import Iterable

from grammar_quest.comic.engines import Fate, SceneState
from grammar_quest.comic.quests import Entity, Role
from grammar_quest.common.values import Value
from grammar_quest.language.levels import Level

GRAVE_SEVERITY = 0.7
"""A mistake must be above this to delete anything."""


class LevelRules(Value):
    left_out: dict[Role, Fate] = {}
    """The worst that happens to an entity which the player doesn't mention."""
    spares_answers: bool = False
    """Nothing happens to those who are left out of a sentence that answers the panel."""
    deletable: frozenset[Role] = frozenset()
    needs_essence: bool = True
    """A grave mistake deletes only if the engine finds that it destroys the entity's essence."""
    collapses_past: float | None = None

    def may_delete(self, entity: Entity, severity: float) -> bool:
        return severity > GRAVE_SEVERITY and entity.role in self.deletable and not entity.is_background

    def scene_state(self, *, damaged: bool, deleted: Iterable[Entity], burden: float) -> SceneState:
        """Only damage collapses a scene, so a rewrite that does none is always a way on."""
        if not damaged:
            return SceneState.NORMAL
        limit = self.collapses_past
        overloaded = limit is not None and burden > limit and not math.isclose(burden, limit)
        if overloaded or any(entity.role is Role.ESSENTIAL for entity in deleted):
            return SceneState.COLLAPSED
        return SceneState.DEGRADED


_DIM_BOTH = {Role.ESSENTIAL: Fate.DIM, Role.SECONDARY: Fate.DIM}

LEVELS = {
    Level.A2: LevelRules(spares_answers=True),
    Level.B1: LevelRules(left_out={Role.ESSENTIAL: Fate.DIM}, spares_answers=True, collapses_past=8),
    Level.B2: LevelRules(left_out=_DIM_BOTH, deletable=frozenset({Role.TINY_PROP}), collapses_past=6),
    Level.C1: LevelRules(
        left_out=_DIM_BOTH,
        deletable=frozenset({Role.TINY_PROP, Role.SECONDARY}),
        needs_essence=False,
        collapses_past=5,
    ),
    Level.C2: LevelRules(
        left_out=_DIM_BOTH | {Role.SECONDARY: Fate.DELETE}, deletable=frozenset(Role), collapses_past=4
    ),
}
