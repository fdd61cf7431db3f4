"""Which entity a mistake falls on, and what it does there."""

from collections.abc import Iterable
from dataclasses import dataclass

from grammar_quest.comic.quests import Entity, Panel, Role
from grammar_quest.ink.effects import Band, Effect
from grammar_quest.ink.places import PLACES, Placing
from grammar_quest.language.mistakes import DIRECTIONS, Mistake, MistakeType
from grammar_quest.language.reading import Clause, Place, Reading, Thing
from grammar_quest.language.reading.vocabulary import vocabulary

STRONG_SEVERITY = 0.6
NEEDS_A_TARGET = {MistakeType.PREPOSITION, MistakeType.PRONOUN, MistakeType.RUN_ON}

_ON_THE_DOER = {MistakeType.TENSE, MistakeType.AGREEMENT, MistakeType.VERB_FORM}


@dataclass(frozen=True)
class Blame:
    reading: Reading
    panel: Panel

    def victim(self, mistake: Mistake) -> Entity:
        things, clause = self.reading.things, self._clause(mistake)
        doers = clause.subjects if clause else ()
        before = [thing for thing in reversed(things) if thing.start < mistake.start]
        if mistake.type in _ON_THE_DOER:
            suspects = self._entities(doers)
        elif mistake.type is MistakeType.PREPOSITION:
            is_located = clause and _tells_a_place(mistake) and _place_at(clause, mistake)
            suspects = self._entities((*clause.objects, *doers) if clause and is_located else doers)
        elif mistake.type is MistakeType.RUN_ON:
            suspects = []
        else:
            inside = [thing for thing in things if thing.overlaps(mistake.start, mistake.end)]
            inside.sort(key=lambda thing: thing.end - thing.start)
            suspects = [*self._entities(inside, scenery=True), *self._entities(doers)]
        return next(iter([*suspects, *self._entities(before), *self._entities(things)]), None) or self._hero()

    def effect(self, mistake: Mistake, victim: Entity) -> Effect:
        target = self._target(mistake, victim)
        return Effect(
            type=mistake.type,
            band=Band.STRONG if mistake.severity >= STRONG_SEVERITY else Band.MILD,
            direction=_direction(mistake),
            target=target.id if target else None,
        )

    def _clause(self, mistake: Mistake) -> Clause | None:
        """The one with that preposition, or else the narrowest in which it lies."""
        clauses = self.reading.clauses
        if mistake.type is MistakeType.PREPOSITION:
            own = (clause for clause in clauses if _place_at(clause, mistake))
            if clause := next(own, None):
                return clause
        around = (c for c in clauses if c.overlaps(mistake.start, mistake.end) and not c.is_implied)
        return min(around, key=lambda clause: clause.end - clause.start, default=None)

    def _target(self, mistake: Mistake, victim: Entity) -> Entity | None:
        if mistake.type not in NEEDS_A_TARGET:
            return None
        if mistake.type is MistakeType.PREPOSITION:
            clause = self._clause(mistake) if _tells_a_place(mistake) else None
            place = _place_at(clause, mistake) if clause else None
            # A preposition that the correction dropped stood before the object.
            landmarks = place.landmarks if place else clause.objects if clause else ()
            return next((each for each in self._entities(landmarks) if each != victim), None)
        after = self._entities(thing for thing in self.reading.things if thing.end > mistake.start)
        figures = (entity for entity in self.panel.entities if not entity.is_background)
        nearest = sorted(figures, key=lambda other: abs(_centre(other) - _centre(victim)))
        others = [other for other in (*after, *nearest) if other != victim]
        if mistake.type is MistakeType.PRONOUN:
            others.sort(
                key=lambda other: other.pronoun != vocabulary().pronouns.get(mistake.fragment.lower())
            )
        return next(iter(others), None)

    def _entities(self, things: Iterable[Thing], *, scenery: bool = False) -> list[Entity]:
        present = {entity.id: entity for entity in self.panel.entities if scenery or not entity.is_background}
        return [present[key] for thing in things for key in thing.ids if key in present]

    def _hero(self) -> Entity:
        """Who pays when the sentence names nobody."""
        return max(
            self.panel.entities,
            key=lambda each: (not each.is_background, each.role is Role.ESSENTIAL, each.pronoun != "it"),
        )


def _place_at(clause: Clause, mistake: Mistake) -> Place | None:
    return next((p for p in clause.places if p.preposition.overlaps(mistake.start, mistake.end)), None)


def _tells_a_place(mistake: Mistake) -> bool:
    return PLACES.get(_direction(mistake) or "", Placing.NOWHERE) is not Placing.NOWHERE


def _direction(mistake: Mistake) -> str | None:
    written = (mistake.direction or "").lower()
    if mistake.type is MistakeType.PREPOSITION:
        # A direction reaches image prompts, so it is one of our own words and never the player's.
        return written if written in PLACES else None
    if known := DIRECTIONS.get(mistake.type):
        return written if written in known else known[0]
    return None


def _centre(entity: Entity) -> int:
    return entity.box.x + entity.box.width // 2
