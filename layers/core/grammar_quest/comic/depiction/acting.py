"""Draws a clause's verb: the doers' poses, and the objects where the action puts them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from grammar_quest.art.library import library
from grammar_quest.comic.depiction.backdrop import change_weather
from grammar_quest.comic.depiction.casting import Caster, body_mark
from grammar_quest.comic.depiction.deeds import Deed, relation_of
from grammar_quest.comic.depiction.placing import Placer
from grammar_quest.comic.depiction.script import Script
from grammar_quest.comic.depiction.vocabulary import Action, Look, scenery, unseen
from grammar_quest.comic.edits import Count, Place, Pose
from grammar_quest.comic.guards.casts import may_arrive
from grammar_quest.comic.parts import is_a_part, owner_of
from grammar_quest.comic.relations import PERSONAL, Relation
from grammar_quest.language.reading import Clause, Thing

Imagine = Callable[[str, Sequence[Thing]], None]
"""Puts things in somebody's thoughts."""

SENT = (Relation.THROWN, Relation.KICKED)


@dataclass(frozen=True)
class Acting:
    script: Script
    caster: Caster
    placer: Placer
    imagine: Imagine

    def act(self, clause: Clause, deed: Deed, doers: Sequence[str]) -> list[str]:
        """Returns the objects that are left for a preposition to place."""
        script, action = self.script, deed.action
        self._without_figures(deed, doers)
        if action is None:
            if change_weather(script, clause.verb.lemma):  # "It is raining frogs."
                for key in self.caster.figures(*deed.objects):
                    script.write(Place(entity_id=key, relation=Relation.ON, spot="sky"))
            else:
                script.pass_over(clause.verb)
            return self.caster.figures(*deed.objects)
        if action.is_of_food:
            self.caster.serve(deed.objects)
        if self._is_shown(clause, deed, action, doers):
            return [] if action.doer else self.caster.figures(*deed.objects)
        objects = self._affect(clause, deed, action, doers)
        is_seen_on_objects = objects and action.effect != Look() and not clause.subjects
        if not (doers or is_seen_on_objects or action.suits_things):
            script.withhold(clause.verb)
        for key in doers:
            is_gone = action.vanishes and not objects
            pose = Pose(entity_id=key, action=action.name, others=tuple(objects))
            script.write(Count(entity_id=key, count=0) if is_gone else pose)
        for key in self.caster.bring(*(each for each in clause.recipients if each not in deed.objects)):
            self.placer.put(key, Relation.FACED, doers[:1])
        return [] if action.doer else objects

    def equip(self, clause: Clause, deed: Deed, doers: Sequence[str]) -> None:
        """The book of "is reading", the board of "is surfing", and the spade of "digs a hole"."""
        action = deed.action
        if action is None or self._is_shown(clause, deed, action, doers):
            return
        helpers = (each for p in deed.places if p.preposition.lemma == "with" for each in p.landmarks)
        has_instrument = any(not self.script[key].is_alive for key in self.caster.figures(*helpers))
        # One who reads "the news" needs something to read too.
        has_object = any(deed.places or each.ids or not unseen().has(each.head) for each in deed.objects)
        for doer in (key for key in doers if key in self.script and self.script[key].is_alive):
            if action.prop and not has_object and not (action.doer and self._is_mounted(doer)):
                self._supply(action.prop, doer, action)
            if action.tool and not (has_instrument or _is_handed_over(clause, deed)):
                self._supply(action.tool, doer, None)

    def _without_figures(self, deed: Deed, doers: Sequence[str]) -> None:
        """For objects that are only part of a drawing: the doer's hair, or the wall."""
        is_changed = deed.action is not None and deed.action.effect != Look()
        for thing in deed.objects:
            if body_mark(thing) and not thing.owner:
                self.caster.describe_body(doers, thing)
            elif is_changed and thing.noun in scenery().surfaces:
                self.script.withhold(thing.head)

    def _is_mounted(self, doer: str) -> bool:
        """On a horse one needs no bicycle, but on a bridge one does."""
        place = self.script.attachment(doer)
        mount = self.script.scene.actors.get(place.landmarks[0]) if place else None
        return mount is not None and (mount.is_alive or mount.is_a("vehicle", "furniture", "toy"))

    def _is_shown(self, clause: Clause, deed: Deed, action: Action, doers: Sequence[str]) -> bool:
        shown, others = self.caster.shown, (*deed.objects, *clause.recipients)
        is_all_there = all(not thing.is_new or thing.noun in shown.nouns for thing in others)
        return is_all_there and shown.has_deed(
            action.name, doers, [key for thing in others for key in thing.ids]
        )

    def _affect(self, clause: Clause, deed: Deed, action: Action, doers: Sequence[str]) -> list[str]:
        script = self.script
        if action.doer:
            self.placer.at(doers, action.doer, deed.objects, clause.verb)
            return self.caster.figures(*deed.objects)
        if action.object == "wished" and doers:
            return self._wish(doers[0], deed.objects)
        keys = self.caster.bring(*deed.objects)
        is_moved = action.object in (*PERSONAL, "owned") or bool(action.effect.poses)
        # Whoever holds their own magnifying glass needs no second one.
        if is_moved and not all(is_a_part(key) and owner_of(key) in doers for key in keys):
            keys = self.caster.solid(*deed.objects)
        objects = [key for key in script.figures(keys) if key not in doers]
        for key in objects:
            script.write(Pose(entity_id=key, action=action.name, is_object=True, others=tuple(doers)))
            if action.name == "eat" and not script[key].is_alive:
                script.use_up(key)
            if action.object == "removed":
                script.write(Count(entity_id=key, count=0))
            elif doers and action.object == "owned":
                self.placer.own(key, doers[0])
            elif doers and isinstance(action.object, Relation):
                self.placer.put(key, self._relation(action.object, deed, key, clause), doers[:1])
        return objects

    def _wish(self, doer: str, things: Sequence[Thing]) -> list[str]:
        """What the author has put in plain sight is looked at, and anything else is thought of."""
        in_sight = [
            each
            for each in things
            if any(not self.script[key].added for key in self.script.figures(each.ids))
        ]
        self.imagine(doer, [each for each in things if each not in in_sight])
        keys = self.caster.bring(*in_sight)
        self.caster.ignore(*things)
        for key in keys:
            self.placer.put(key, Relation.FACED, [doer])
        return keys

    def _relation(self, usual: Relation, deed: Deed, key: str, clause: Clause) -> Relation:
        """One bites somebody's arm without lifting them, and puts a thing somewhere without keeping it."""
        action = deed.action
        if usual is Relation.TOUCHED and _is_handed_over(clause, deed) and not self.script[key].is_alive:
            return Relation.HELD
        is_located = action and action.locates_object and any(relation_of(p, action) for p in deed.places)
        is_let_go = is_located and usual not in (*SENT, Relation.FACED)
        return Relation.TOUCHED if is_let_go or any(map(body_mark, deed.objects)) else usual

    def _supply(self, name: str, doer: str, action: Action | None) -> None:
        """With an `action` it is that action's object. With none it is only held."""
        script, item = self.script, library()[name]
        named = [script[key] for keys in self.caster.seen.values() for key in script.figures(keys)]
        linked = [each for each in script.scene.present if any(doer in p.landmarks for p in each.places)]
        is_there = any(actor.entity.item == name for actor in (*named, *linked))
        if is_there or not may_arrive(item, self.caster.company()):
            return
        if not script.add(key := script.fresh_id(item), item, item.words[0], lasts=False):
            return
        relation = action.doer or action.object if action else None
        relation = relation if isinstance(relation, Relation) else Relation.HELD
        if script[doer].count > 1 and relation in (*PERSONAL, Relation.RIDING, Relation.ON):
            script.write(Count(entity_id=key, count=script[doer].count))
        if action:
            script.write(Pose(entity_id=key, action=action.name, is_object=True, others=(doer,)))
        if action and action.doer:
            self.placer.mount(doer, relation, key)
        else:
            self.placer.put(key, relation, [doer])


def _is_handed_over(clause: Clause, deed: Deed) -> bool:
    """As the carrot is in "feeds a carrot to the horse"."""
    takers = [
        *clause.recipients,
        *(each for p in deed.places if p.preposition.lemma == "to" for each in p.landmarks),
    ]
    is_journey = deed.action is not None and deed.action.moves
    return (
        bool(deed.objects)
        and not is_journey
        and any(each.ids and each not in deed.objects for each in takers)
    )
