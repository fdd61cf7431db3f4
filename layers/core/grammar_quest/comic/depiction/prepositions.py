"""Draws a clause's prepositional phrases: places, journeys, company, clothes and instruments."""

from collections.abc import Sequence
from dataclasses import dataclass

from grammar_quest.art.library import named
from grammar_quest.comic.depiction.acting import SENT, Imagine
from grammar_quest.comic.depiction.casting import Caster, body_mark
from grammar_quest.comic.depiction.deeds import Deed, relation_of
from grammar_quest.comic.depiction.placing import Placer
from grammar_quest.comic.depiction.script import Script
from grammar_quest.comic.depiction.vocabulary import action_for
from grammar_quest.comic.edits import Pose
from grammar_quest.comic.relations import Relation
from grammar_quest.language.reading import Clause, Place, Thing

_DIRECTIONS = (Relation.THROUGH, Relation.ACROSS, Relation.UP, Relation.DOWN, Relation.INTO)


@dataclass(frozen=True)
class Prepositions:
    script: Script
    caster: Caster
    placer: Placer
    imagine: Imagine

    def draw(
        self, clause: Clause, deed: Deed, place: Place, doers: Sequence[str], objects: Sequence[str]
    ) -> None:
        action, relation = deed.action, relation_of(place, deed.action)
        is_of_objects = bool(objects) and (not doers or action is None or action.locates_object)
        if relation is None:
            self._association(clause, deed, place, doers)
        elif relation is Relation.IN and not is_of_objects and self._is_clothing(place, doers):
            self._dress(place.landmarks, doers[0])
        elif self._is_a_target(deed, place, relation) or self._is_searched(deed, place, relation, objects):
            self._face(place, doers)
        elif action and _is_done_to_something(deed) and not self._holds_a_doer(place, relation):
            # One cooks an egg in a pan, and plans a route on a map, without getting into either.
            self.placer.at(objects, relation, place.landmarks, place.preposition)
            self._face(place, () if objects else doers, Relation.TOUCHED)
        else:
            is_transport = action and action.moves and place.preposition.lemma == "by"
            if is_transport and not any(each.is_definite for each in place.landmarks):
                relation = Relation.RIDING
            is_of_objects |= bool(objects) and any(map(body_mark, place.landmarks))
            keys = objects if is_of_objects else doers or self._scenery_moved(clause, place)
            self.placer.at(keys, relation, place.landmarks, place.preposition)

    def _is_clothing(self, place: Place, doers: Sequence[str]) -> bool:
        items = [named(each.noun) for each in place.landmarks]
        is_anothers = any(each.owner and not set(each.owner.ids) <= set(doers) for each in place.landmarks)
        return (
            bool(doers)
            and self.script[doers[0]].is_alive
            and not is_anothers
            and all(item and item.worn for item in items)
        )

    def _dress(self, garments: Sequence[Thing], wearer: str) -> None:
        """ "The man in the coat" only says which of the author's men is meant."""
        is_theirs = not self.script[wearer].added and not self.script.scene.panel.is_free
        self.caster.ignore(*(each for each in garments if each.is_definite and is_theirs))
        for key in self.caster.solid(*garments):
            self.placer.put(key, Relation.WORN, [wearer])

    def _face(self, place: Place, doers: Sequence[str], relation: Relation = Relation.FACED) -> None:
        for key in self.caster.bring(*place.landmarks):
            self.placer.put(key, relation, doers[:1])

    def _holds_a_doer(self, place: Place, relation: Relation) -> bool:
        if self._names_the_setting(place, relation):
            return True
        keys = self.caster.figures(*place.landmarks)
        return not any(map(body_mark, place.landmarks)) and all(
            self.placer.takes_a_sitter(relation, key) for key in keys
        )

    def _is_a_target(self, deed: Deed, place: Place, relation: Relation) -> bool:
        """One talks to, throws at, takes from and looks through what is in front of one."""
        action = deed.action
        if action is None or action.moves:
            return False
        if self._names_the_setting(place, relation):
            return False
        is_aimed_at = place.preposition.lemma == "at" and action.object in SENT
        is_no_journey = relation in _DIRECTIONS and not (
            action.locates_object and action.object != Relation.FACED
        )
        return relation in (Relation.TO, Relation.FROM) or is_aimed_at or is_no_journey

    def _is_searched(self, deed: Deed, place: Place, relation: Relation, objects: Sequence[str]) -> bool:
        """Whoever looks for a key on the desk doesn't stand on it."""
        is_elsewhere = bool(deed.action and deed.action.locates_object and deed.objects) and not objects
        return is_elsewhere and not self._names_the_setting(place, relation)

    def _names_the_setting(self, place: Place, relation: Relation) -> bool:
        return any(self.placer.is_the_setting(each, relation, place.preposition) for each in place.landmarks)

    def _scenery_moved(self, clause: Clause, place: Place) -> list[str]:
        """The clock that is said to be on the wall stays in the background. One on the desk can't."""
        is_on_a_figure = any(each.is_new or self.script.figures(each.ids) for each in place.landmarks)
        return self.caster.solid(*clause.subjects) if is_on_a_figure else []

    def _association(self, clause: Clause, deed: Deed, place: Place, doers: Sequence[str]) -> None:
        """For "with", "of" and the other prepositions that tell no place."""
        script, word, things = self.script, place.preposition.lemma, place.landmarks
        if word in ("like", "as", "without") and not clause.qualities:
            self.caster.ignore(*things)
            for thing in things if word != "without" else ():
                script.pass_over(thing.head)
        elif word == "about" and doers and not all(script.figures(thing.ids) for thing in things):
            self.imagine(doers[0], things)
            self.caster.ignore(*things)
        elif word == "with" and doers:
            for thing in things:
                self._with(thing, deed, doers)
        elif word == "of" and clause.is_implied and doers and self.placer.is_container(doers[0]):
            for key in self.caster.figures(*things):
                self.placer.put(key, Relation.IN, doers[:1] if script[key].added else ())
        else:
            for key in self.caster.figures(*things):
                self.placer.put(key, Relation.FACED, doers[:1] if clause.qualities else ())

    def _with(self, thing: Thing, deed: Deed, doers: Sequence[str]) -> None:
        script, action = self.script, deed.action
        if body_mark(thing):
            self.caster.describe_body(doers, thing)
        elif not thing.ids and (manner := action_for(thing.head.lemma)) and manner.face:  # "With a smile".
            self.caster.ignore(thing)
            script.write(Pose(entity_id=doers[0], action=manner.name))
        for key in (key for key in self.caster.figures(thing) if key not in doers):
            if not (action and script[key].is_alive):
                self.placer.own(key, doers[0])
            elif not self.caster.shown.has_deed(action.name, doers, [key]):
                self.placer.put(key, Relation.BESIDE, doers[:1])
                # Company joins in, unless it is what one fights with.
                script.write(Pose(entity_id=key, action=action.name, is_object=action.is_rough, others=()))


def _is_done_to_something(deed: Deed) -> bool:
    """Writing is, though no object is named. Sitting and hiding are not."""
    action = deed.action
    if action is None or action.moves or action.doer:
        return False
    return bool(deed.objects) or (action.object is Relation.TOUCHED and bool(action.tool or action.prop))
