"""The sprites that a quest's players are most likely to need first."""

from collections import defaultdict
from collections.abc import Mapping

from grammar_quest.comic.blame import NEEDS_A_TARGET
from grammar_quest.comic.engines import SpriteOrder
from grammar_quest.comic.quests import Entity, QuestPackage, Role
from grammar_quest.comic.wording import effects_of
from grammar_quest.ink.effects import Band, Effect
from grammar_quest.ink.stage import Figure, Stage
from grammar_quest.language.mistakes import DIRECTIONS, MistakeType

SHARES: Mapping[MistakeType, int] = {
    MistakeType.ARTICLE: 20,
    MistakeType.PREPOSITION: 12,
    MistakeType.SPELLING: 12,
    MistakeType.WORD_CHOICE: 10,
    MistakeType.PUNCTUATION: 9,
    MistakeType.TENSE: 8,
    MistakeType.AGREEMENT: 7,
    MistakeType.NUMBER: 6,
    MistakeType.VERB_FORM: 5,
    MistakeType.CAPITALIZATION: 4,
    MistakeType.PRONOUN: 3,
    MistakeType.WORD_ORDER: 2,
    MistakeType.FRAGMENT: 1,
    MistakeType.RUN_ON: 1,
}
"""Of a hundred mistakes by learners. An estimate, not a count."""
ON_NOUNS = {MistakeType.ARTICLE, MistakeType.NUMBER, MistakeType.SPELLING, MistakeType.WORD_CHOICE}
_NAMED = {Role.ESSENTIAL: 1.0, Role.SECONDARY: 0.5, Role.TINY_PROP: 0.05}


def exposure(entity: Entity, kind: MistakeType) -> float:
    """How likely such a mistake is to fall on this entity rather than another. Things seldom do the verb."""
    acts = entity.pronoun != "it"
    return _NAMED[entity.role] * (1 if acts or kind in ON_NOUNS else 0.1)


def likely_orders(package: QuestPackage) -> list[SpriteOrder]:
    """Single mild effects, the likeliest first. Those with a target have too many forms to guess."""
    quest = package.quest
    weights: defaultdict[tuple[str, str, MistakeType], float] = defaultdict(float)
    entities = {}
    for number, panel in enumerate(quest.panels, 1):
        # One that a sentence staged is posed at play time, so its plain drawing is seldom the one shown.
        for entity in (each for each in panel.entities if not each.is_loose):
            entities[entity.id, entity.sprite] = entity
            for kind in (kind for kind in SHARES if kind not in NEEDS_A_TARGET):
                # The further the story goes, the more players bring older effects along.
                weights[entity.id, entity.sprite, kind] += SHARES[kind] * exposure(entity, kind) / number

    def order(entity_id: str, sprite: str, kind: MistakeType) -> SpriteOrder:
        entity = entities[entity_id, sprite]
        signature = (Effect(type=kind, band=Band.MILD, direction=DIRECTIONS.get(kind, (None,))[0]),)
        figure = Figure(entity.id, package.art[sprite], entity.box, entity.z, signature=signature)
        return SpriteOrder(quest.meta.scope, entity, effects_of(signature), figure, Stage((figure,), floor=0))

    return [order(*choice) for choice in sorted(weights, key=weights.__getitem__, reverse=True)]
