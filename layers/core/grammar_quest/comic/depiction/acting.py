"""Draws one clause: who does what to whom, and where."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from grammar_quest.art.library import library, named
from grammar_quest.comic.depiction import guards
from grammar_quest.comic.depiction.backdrop import change_background, change_weather
from grammar_quest.comic.depiction.casting import Caster, body_mark
from grammar_quest.comic.depiction.deeds import Deed, deed_of, relation_of
from grammar_quest.comic.depiction.placing import Placer
from grammar_quest.comic.depiction.script import Script
from grammar_quest.comic.depiction.vocabulary import Action, Look
from grammar_quest.comic.edits import Count, Pose
from grammar_quest.comic.parts import owner_of
from grammar_quest.comic.relations import PERSONAL, Relation
from grammar_quest.language.reading import Clause, Place, Term, Thing

_SENT = (Relation.THROWN, Relation.KICKED)


@dataclass(frozen=True)
class Director:
    script: Script
    caster: Caster
    placer: Placer
    imagine: Callable[[str, Sequence[Thing]], None]
    """Puts things in somebody's thoughts."""

    def draw(self, clause: Clause) -> None:
        deed = deed_of(clause)
        self.caster.ignore(*deed.figurative)
        if clause.verb.lemma == "be":
            doers = self._identify(clause)
        else:
            doers = (
                self.caster.solid(*clause.subjects) if deed.action else self.caster.bring(*clause.subjects)
            )
        compared = [
            each for place in deed.places if place.preposition.lemma == "than" for each in place.landmarks
        ]
        for quality in clause.qualities:
            if not (
                quality.is_adverb
                and change_background(self.script, quality.lemma)
                and quality.lemma == "home"
            ):
                self.caster.describe(
                    self.caster.solid(*clause.subjects) or doers, quality, self.caster.bring(*compared)
                )
        objects = self._act(clause, deed, doers) if clause.verb.lemma != "be" else []
        for place in deed.places:
            self._place(clause, deed, place, doers, objects)

    def deny(self, clause: Clause) -> None:
        """Those whom it takes for granted are there, and what it says of them is not so."""
        script, deed = self.script, deed_of(clause)
        for thing in clause.things:
            is_none = thing.quantity is not None and thing.quantity.count == 0
            if (
                is_none
                and clause.verb.lemma in ("be", "have")
                and not (thing.is_new or (clause.places and thing.is_pronoun))
            ):
                for key in (
                    key for key in thing.ids if key in script and not script[key].entity.is_background
                ):
                    script.write(Count(entity_id=key, count=0))
            elif not is_none and (thing.is_definite or thing in clause.subjects):
                self.caster.bring(thing)
            self.caster.ignore(thing)
        doers = [key for key in self.caster.bring(*clause.subjects) if key in script]
        if deed.action and self.caster.shown.has_deed(
            deed.action.name, doers, self.caster.bring(*deed.objects)
        ):
            for key in doers:
                script.write(Pose(entity_id=key, action="stand"))
        marks = self.caster.bring(*(landmark for place in clause.places for landmark in place.landmarks))
        for key in doers:
            if (support := script[key].entity.rests_on) and support in marks:
                self.placer.put(key, Relation.BESIDE, [support], clause.verb)

    def _identify(self, clause: Clause) -> list[str]:
        """ "It is an octopus" brings one. "The man is a doctor" makes him one, but nobody is made a pig."""
        if not any(subject.ids for subject in clause.subjects):
            return self.caster.bring(*clause.subjects, *clause.objects)
        for subject, kind in zip(clause.subjects, clause.objects, strict=False):
            before, after = named(subject.noun), named(kind.noun)
            if subject.is_new and kind.is_new and before and after and before.is_person and after.is_person:
                self.script.add(subject.ids[0], after, kind.noun)
                self.caster.seen[subject] = list(subject.ids)
        keys = self.caster.bring(*clause.subjects)
        for kind in clause.objects:
            self.caster.ignore(kind)
            for quality in kind.qualities:
                self.caster.describe(keys, quality)
            if (
                not any(kind.noun in self.script[key].entity.words for key in keys if key in self.script)
                and kind.is_new
            ):
                self.script.withhold(kind.head)
        return keys

    def _act(self, clause: Clause, deed: Deed, doers: Sequence[str]) -> list[str]:
        """Returns its objects."""
        script, action = self.script, deed.action
        doers = [key for key in doers if key in script and not script[key].entity.is_background]
        if action and action.object == "wished" and action.doer is None and doers:
            return self._wish(deed, action, doers)
        parts = [thing for thing in deed.objects if body_mark(thing) and not thing.owner]
        for part in parts:
            self.caster.describe_body(doers, part)
            self.caster.ignore(part)
        if action and action.doer:
            objects = [key for thing in deed.objects for key in thing.ids if key in script]
        else:
            objects = self.caster.bring(*deed.objects)
        recipients = self.caster.bring(*clause.recipients)
        if action is None or (change_weather(script, clause.verb.lemma) and not doers):
            if not change_weather(script, clause.verb.lemma):
                script.pass_over(clause.verb)
            return objects
        if self.caster.shown.has_deed(action.name, doers, (*objects, *recipients)) and self._are_shown(
            deed.objects
        ):
            self.caster.bring(*deed.objects)
            return objects
        if not self._may_act(action, deed, doers):
            self.caster.bring(*deed.objects)
            script.withhold(clause.verb)
            return []
        for key in doers:
            is_gone = action.vanishes and not objects
            script.write(
                Count(entity_id=key, count=0) if is_gone else Pose(entity_id=key, action=action.name)
            )
        objects = self._affect(clause, deed, action, doers)
        for key in recipients if doers else ():
            self.placer.put(key, Relation.FACED, doers[:1], clause.verb)
        self._equip(clause, deed, action, doers)
        return objects

    def _are_shown(self, things: Sequence[Thing]) -> bool:
        return all(not thing.is_new or thing.noun in self.caster.shown.nouns for thing in things)

    def _may_act(self, action: Action, deed: Deed, doers: Sequence[str]) -> bool:
        """Judged before anything of it is drawn, so that a refusal leaves no pose behind."""
        script = self.script
        living = [
            thing
            for thing in deed.objects
            if (item := named(thing.noun)) is None or item.is_alive or not thing.is_new
        ]
        objects = [script[key] for key in self.caster.bring(*living) if key in script]
        return all(guards.may_act(action, script[key], objects) for key in doers) and (
            bool(doers)
            or not any(each.is_alive for each in objects)
            or not (action.is_rough or action.is_harmful)
        )

    def _wish(self, deed: Deed, action: Action, doers: Sequence[str]) -> list[str]:
        is_shown = self.caster.shown.has_deed(action.name, doers, ()) and self._are_shown(deed.objects)
        for key in () if is_shown else doers:
            self.script.write(Pose(entity_id=key, action=action.name))
        if deed.objects and not is_shown:
            self.imagine(doers[0], deed.objects)
        self.caster.ignore(*deed.objects)
        return []

    def _affect(self, clause: Clause, deed: Deed, action: Action, doers: Sequence[str]) -> list[str]:
        script, verb = self.script, clause.verb
        if action.doer:
            self.placer.at(doers, action.doer, deed.objects, verb)
            return []
        things = [
            thing
            for thing in deed.objects
            if not body_mark(thing) or (thing.owner and not set(thing.owner.ids) <= set(doers))
        ]
        is_own_part = action.object in (*PERSONAL, "owned") and all(
            "/" in key and owner_of(key) in doers for key in self.caster.bring(*things)
        )
        is_changed = (action.object in (*PERSONAL, "owned") or action.effect.poses) and not is_own_part
        keys = self.caster.solid(*things) if is_changed else self.caster.bring(*things)
        objects = [key for key in keys if key in script and not script[key].entity.is_background]
        if not doers and action.effect == Look():
            script.pass_over(verb)
        is_located = action.locates_object and any(relation_of(place, action) for place in deed.places)
        for key in objects:
            if action.effect != Look():
                script.write(Pose(entity_id=key, action=action.name, is_object=True))
            if action.object == "removed":
                script.write(Count(entity_id=key, count=0))
            elif doers and action.object == "owned":
                self.placer.own(key, doers[0], verb)
            elif doers and isinstance(action.object, Relation):
                is_touch = any(body_mark(thing) for thing in things) or (
                    is_located and action.object not in (*_SENT, Relation.FACED)
                )
                self.placer.put(
                    key, Relation.TOUCHED if is_touch else self._fitting(action.object, key), doers[:1], verb
                )
        return objects

    def _fitting(self, relation: Relation, key: str) -> Relation:
        """A door can't be worn as clothes are, but it can be balanced like a hat."""
        item = self.script[key].item
        if (
            relation in (Relation.HELD, Relation.OVERHEAD)
            and item
            and item.worn
            and relation is Relation.OVERHEAD
        ):
            return Relation.HELD
        return relation

    def _equip(self, clause: Clause, deed: Deed, action: Action, doers: Sequence[str]) -> None:
        """The book of "is reading", and the spade of "digs a hole"."""
        script = self.script
        has_instrument = any(place.preposition.lemma == "with" for place in deed.places)
        has_object = any(self.caster.bring(*deed.objects)) or (
            action.doer is not None and bool(deed.places or deed.objects) and not deed.figurative
        )
        for name, relation in (
            (None if has_object else action.prop, action.object),
            (None if has_instrument else action.tool, Relation.HELD),
        ):
            for doer in doers[:1] if name and action.doer else doers if name else ():
                item = library()[name or ""]
                is_there = any(
                    script[key].entity.item == name
                    for key in script.scene.actors
                    if doer in {mark for p in script[key].places for mark in p.landmarks}
                )
                if (
                    is_there
                    or item.risky
                    or not script[doer].is_alive
                    or not script.add(key := script.fresh_id(item), item, item.words[0], lasts=False)
                ):
                    continue
                if script[doer].count > 1 and (action.doer is Relation.RIDING or relation in PERSONAL):
                    script.write(Count(entity_id=key, count=script[doer].count))
                if action.doer and name == action.prop:
                    self.placer.put(doer, action.doer, [key], clause.verb)
                else:
                    self.placer.put(
                        key,
                        relation if isinstance(relation, Relation) else Relation.HELD,
                        [doer],
                        clause.verb,
                    )

    def _place(
        self, clause: Clause, deed: Deed, place: Place, doers: Sequence[str], objects: Sequence[str]
    ) -> None:
        action, word, script = deed.action, place.preposition, self.script
        relation = relation_of(place, action)
        if relation is None:
            self._association(clause, deed, place, doers)
            return
        items = [named(landmark.noun) if landmark.is_new else None for landmark in place.landmarks]
        if (
            relation is Relation.IN
            and doers
            and all(item and item.worn for item in items)
            and doers[0] in script
            and script[doers[0]].is_alive
        ):
            for key in self.caster.bring(*place.landmarks):
                self.placer.put(key, Relation.WORN, doers[:1], word)
            return
        is_moving = action is None or action.moves
        if (
            word.lemma == "by"
            and action
            and action.moves
            and not any(each.is_definite for each in place.landmarks)
        ):
            relation = Relation.RIDING
        elif (
            objects
            and action
            and relation in (Relation.TO, Relation.FROM, Relation.BESIDE)
            and not is_moving
            and (relation is not Relation.BESIDE or (word.lemma == "at" and action.object in _SENT))
        ):
            # One gives to and takes from whoever is in front of one.
            for key in self.caster.bring(*place.landmarks):
                self.placer.put(key, Relation.FACED, doers[:1], word)
            return
        elif relation is Relation.TO and not is_moving:
            for key in self.caster.bring(*place.landmarks):
                self.placer.put(key, Relation.FACED, doers[:1], word)
            return
        located = objects if objects and action and (action.locates_object or not doers) else None
        is_surface_only = not any(self.caster.bring(*clause.subjects)) and not doers
        keys = located or (
            doers if is_surface_only or clause.verb.lemma != "be" else self._movable(clause, place, doers)
        )
        self.placer.at(keys, relation, place.landmarks, word)

    def _movable(self, clause: Clause, place: Place, keys: Sequence[str]) -> Sequence[str]:
        """A clock that is said to be on the wall may stay in the background. One on the desk can't."""
        is_where_it_is = all(
            not each.is_new and not any(key in self.script for key in each.ids) for each in place.landmarks
        )
        return keys if is_where_it_is else self.caster.solid(*clause.subjects) or keys

    def _association(self, clause: Clause, deed: Deed, place: Place, doers: Sequence[str]) -> None:
        """For "with", "of" and the other prepositions that tell no place."""
        script, word = self.script, place.preposition
        doers = [key for key in doers if key in script and not script[key].entity.is_background]
        if word.lemma in ("like", "as", "without"):
            self.caster.ignore(*place.landmarks)
            for landmark in place.landmarks if word.lemma != "without" else ():
                script.pass_over(landmark.head)
        elif word.lemma == "about" and doers:
            self.imagine(doers[0], place.landmarks)
            self.caster.ignore(*place.landmarks)
        elif word.lemma == "with" and doers:
            self._with(place.landmarks, deed, doers, word)
        elif word.lemma == "of" and clause.is_implied and doers and not script[doers[0]].is_alive:
            for key in self.caster.bring(*place.landmarks):
                if key in script and script[key].added and self.placer.is_container(doers[0]):
                    self.placer.put(key, Relation.IN, doers[:1], word)
        else:
            self.caster.bring(*place.landmarks)

    def _with(self, things: Sequence[Thing], deed: Deed, doers: Sequence[str], word: Term) -> None:
        script, action = self.script, deed.action
        for thing in things:
            if body_mark(thing):
                self.caster.describe_body(doers, thing)
                self.caster.ignore(thing)
            for key in (key for key in self.caster.bring(thing) if key in script and key not in doers):
                if not (script[key].is_alive and action):
                    self.placer.own(key, doers[0], word)
                    continue
                if self.caster.shown.has_deed(action.name, doers, [key]):
                    continue
                if not deed.objects and not (action.is_rough or action.is_harmful or "lying" in action.poses):
                    script.write(Pose(entity_id=key, action=action.name))
                self.placer.put(key, Relation.BESIDE, doers[:1], word)
