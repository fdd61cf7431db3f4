"""Draws clauses on one stage: the main one, or a bubble's."""

from collections.abc import Sequence

from grammar_quest.art.library import library, named
from grammar_quest.comic.depiction.acting import Acting, Imagine
from grammar_quest.comic.depiction.backdrop import change_background
from grammar_quest.comic.depiction.casting import Caster
from grammar_quest.comic.depiction.deeds import Deed, deed_of
from grammar_quest.comic.depiction.placing import Placer
from grammar_quest.comic.depiction.prepositions import Prepositions
from grammar_quest.comic.depiction.vocabulary import action_for, scenery
from grammar_quest.comic.edits import Count, Pose
from grammar_quest.comic.relations import Relation
from grammar_quest.language.reading import Clause, Term, Thing


class Director:
    def __init__(self, caster: Caster, imagine: Imagine) -> None:
        self.caster, self.script = caster, caster.script
        self._placer = Placer(self.script, caster)
        self._acting = Acting(self.script, caster, self._placer, imagine)
        self._prepositions = Prepositions(self.script, caster, self._placer, imagine)

    def draw(self, clause: Clause) -> None:
        if clause.leads_on:
            self._lead_on(clause)
        elif clause.is_negative:
            self._deny(clause)
        else:
            self._state(clause)

    def _state(self, clause: Clause) -> None:
        script, caster, deed = self.script, self.caster, deed_of(clause)
        caster.ignore(*deed.figurative)
        if deed.action and deed.action.name == "stop":
            caster.ignore(*(each for each in clause.subjects if each.noun in scenery().weather))
        if clause.verb.lemma == "be":
            self._identify(clause.subjects, clause.objects)
        # The clock in the background can't dance, or turn blue. One that arrives can.
        is_changed = bool(deed.action and not deed.action.suits_things) or bool(clause.qualities)
        doers = script.figures((caster.solid if is_changed else caster.bring)(*clause.subjects))
        if clause.verb.lemma == "be":
            objects = caster.figures(*clause.objects)
        else:
            objects = self._acting.act(clause, deed, doers)
        compared = [
            thing for place in deed.places if place.preposition.lemma == "than" for thing in place.landmarks
        ]
        for quality in clause.qualities:
            if quality.lemma == "home":
                self._home(quality, deed, doers)
            else:
                caster.describe(doers or objects, quality, than=caster.bring(*compared))
        for place in deed.places:
            if not caster.shown.has_phrase(clause, place):
                self._prepositions.draw(clause, deed, place, doers, objects)
        self._acting.equip(clause, deed, doers)

    def _home(self, word: Term, deed: Deed, doers: Sequence[str]) -> None:
        """Whoever is home is indoors, and whoever goes home has a house ahead."""
        script, house = self.script, library()["house"]
        if not (deed.action and deed.action.moves):
            change_background(script, word, word.lemma)
        elif script.add(house.name, house, house.words[0], lasts=False):
            for key in doers:
                self._placer.put(key, Relation.TO, [house.name])

    def _identify(self, subjects: Sequence[Thing], kinds: Sequence[Thing]) -> None:
        """ "It is an octopus" brings one. "The man is a doctor" makes him one, but nobody is made a pig."""
        script, keys = self.script, self.caster.figures(*subjects)
        for kind in kinds:
            item = named(kind.noun)
            if not (item and kind.is_new and any(each.ids or not each.is_pronoun for each in subjects)):
                continue
            fitting = [
                key for key in keys if script[key].added and (item.is_person or not script[key].is_person)
            ]
            for key in fitting:
                script.add(key, item, kind.noun)
            if not fitting and not any(kind.noun in script[key].entity.words for key in keys):
                script.withhold(kind.head)
            self.caster.stand_for(kind, keys)

    def _deny(self, clause: Clause) -> None:
        """Those whom it takes for granted are there, and what it says of them is not so."""
        script, caster, deed = self.script, self.caster, deed_of(clause)
        is_existence = clause.verb.lemma == "be" and not (clause.objects or clause.qualities)
        lacking = clause.subjects if is_existence else clause.objects if clause.verb.lemma == "have" else ()
        for thing in clause.things:
            is_none = thing.quantity is not None and thing.quantity.count == 0
            if thing in lacking and not thing.is_definite:
                for key in script.figures(thing.ids):
                    script.write(Count(entity_id=key, count=0))
            elif not is_none and (thing.is_definite or thing in clause.subjects):
                caster.bring(thing)
            caster.ignore(thing)
        doers = caster.figures(*clause.subjects)
        landmarks = caster.bring(*(thing for place in clause.places for thing in place.landmarks))
        is_shown = deed.action and caster.shown.has_deed(deed.action.name, doers, caster.bring(*deed.objects))
        for key in doers:
            if is_shown:
                script.write(Pose(entity_id=key, action="stand"))
            if (support := script[key].entity.rests_on) and support in landmarks:
                self._placer.put(key, Relation.BESIDE, [support])

    def _lead_on(self, clause: Clause) -> None:
        """Whoever says or wishes something is seen to, and the writer who "can see" it is not."""
        caster, action = self.caster, action_for(clause.verb.lemma)
        speaks = any(other.speaker in clause.subjects for other in caster.reading.clauses)
        caster.ignore(*(thing for thing in clause.subjects if thing.is_writer and not speaks))
        doers = caster.figures(*clause.subjects)
        hearers = caster.figures(*clause.objects, *clause.recipients)
        if action and speaks and not caster.shown.has_deed(action.name, doers, ()):
            for key in doers:
                self.script.write(Pose(entity_id=key, action=action.name))
            for key in hearers:
                self._placer.put(key, Relation.FACED, doers[:1])
        deed = deed_of(clause)
        for place in clause.places:
            self._prepositions.draw(clause, deed, place, doers or hearers, ())
