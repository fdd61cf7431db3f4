"""Brings the things that a sentence names onto the stage, in their numbers, colours, sizes and moods."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grammar_quest.art.colouring import colours_of
from grammar_quest.art.drawings import drawing_of
from grammar_quest.art.library import Item, Kind, named
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.backdrop import change_background, change_weather
from grammar_quest.comic.depiction.script import Script
from grammar_quest.comic.depiction.shown import Shown
from grammar_quest.comic.depiction.vocabulary import scenery
from grammar_quest.comic.edits import Count, Mood, Recolour, Resize
from grammar_quest.comic.parts import owner_of
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.reading import Quality, QualityKind, Reading, Thing

_SIZES = {"tiny": (0.36, 46, 110), "small": (0.62, 50, 240), "big": (1.4, 270, 999), "huge": (2.0, 480, 999)}
"""A factor, and the least and the most for the longer side, so that a huge ant and a tiny whale look it."""
_CLEARLY = 1.45
"""How much bigger the bigger of two is."""


@dataclass
class Caster:
    script: Script
    reading: Reading
    main: Script
    """A bubble borrows its actors from there."""
    shown: Shown
    seen: dict[Thing, list[str]] = field(default_factory=dict)

    def bring(self, *things: Thing) -> list[str]:
        """The ids of the actors, or parts of the picture, that they mean."""
        for thing in things:
            if thing not in self.seen:
                self.seen[thing] = []
                self.seen[thing] = self._bring(thing)
        return list(dict.fromkeys(key for thing in things for key in self.seen[thing]))

    def solid(self, *things: Thing) -> list[str]:
        """Like `bring`, but a part of the picture arrives as a thing of its own, which can be moved."""
        for thing in things:
            if any(key not in self.script for key in self.bring(thing)):
                self.seen[thing] = self._arrive(thing, None)
                self._describe_thing(thing, self.seen[thing])
        return self.bring(*things)

    def ignore(self, *things: Thing) -> None:
        for thing in things:
            self.seen.setdefault(thing, [])

    def describe(self, keys: Sequence[str], quality: Quality, than: Sequence[str] = ()) -> None:
        actors = [self.script[key] for key in keys if key in self.script]
        figures = [actor for actor in actors if not actor.entity.is_background]
        if not figures:
            if not (change_weather(self.script, quality.lemma) or quality.is_adverb):
                self.script.pass_over(quality)
            return
        for actor in figures:
            if not self.shown.has_quality(actor.id, quality) and not self._show(actor, quality, than):
                self.script.pass_over(quality)

    def _bring(self, thing: Thing) -> list[str]:
        owners = self.bring(thing.owner) if thing.owner and thing.owner.ids else []
        if body_mark(thing):
            self.describe_body(owners, thing)
            return owners
        is_surface = thing.noun in scenery().surfaces
        if is_surface or (not self._is_drawable(thing) and change_weather(self.script, thing.noun)):
            keys: list[str] = []
        elif not thing.ids:
            keys = []
            if not thing.is_pronoun and thing.noun not in self.shown.nouns:
                self.script.pass_over(thing.head)
        elif any("/" in key for key in thing.ids) and not (thing.qualities or _is_counted(thing)):
            return [key for key in thing.ids if owner_of(key) in self.script] or self._arrive(thing, None)
        elif thing.is_new and thing.noun in self.shown.nouns and not (thing.qualities or _is_counted(thing)):
            return []
        else:
            keys = [key for each in thing.ids for key in self._arrive(thing, None if "/" in each else each)]
        self._describe_thing(thing, keys)
        return keys

    def describe_body(self, owners: Sequence[str], part: Thing) -> None:
        for quality in part.qualities:
            people = [key for key in owners if (item := self.script[key].item) and item.is_person]
            if part.noun == "hair" and quality.kind is QualityKind.COLOUR and people:
                self.script.write(Recolour(entity_id=people[0], colour=quality.value, part="hair"))
            else:
                self.script.pass_over(quality)
        if part.quantity and part.quantity.is_exact and part.quantity.count > 2:
            self.script.withhold(part.head)

    def _is_drawable(self, thing: Thing) -> bool:
        item = named(thing.noun)
        return bool(thing.ids) and not (item and item.kind is Kind.BACKGROUND)

    def _arrive(self, thing: Thing, key: str | None) -> list[str]:
        """With no `key`, as a new thing of the kind that its noun names."""
        script, there = self.script, self.main.scene.actors.get(key or "")
        if key and key in script and not script[key].added:
            return [key]
        first = next((each for each in self.reading.things if key in each.ids and named(each.noun)), thing)
        item, noun = (there.item, there.entity.name) if there else (named(first.noun), first.noun)
        if item and item.kind is Kind.BACKGROUND:
            change_background(script, noun)
            return []
        key = key or (script.fresh_id(item) if item else "")
        if item is None or not script.add(key, item, noun):
            script.withhold(thing.head)
            return []
        if there and there.colour and script[key].colour is None:
            script.write(Recolour(entity_id=key, colour=there.colour))
        return [key]

    def _describe_thing(self, thing: Thing, keys: Sequence[str]) -> None:
        for quality in thing.qualities:
            self.describe(keys, quality)
        if thing.quantity is None or len(keys) != 1 or thing.is_pronoun:
            return
        actor, quantity = self.script[keys[0]], thing.quantity
        is_one_set = _is_a_set(actor.item) and (quantity.count == 2 or not quantity.is_exact)
        if actor.entity.is_background or is_one_set or (actor.count > 1 and not quantity.is_exact):
            return
        if quantity.is_exact or actor.added or not (thing.is_definite or thing.noun in self.shown.nouns):
            self.script.write(Count(entity_id=actor.id, count=quantity.count, is_exact=quantity.is_exact))

    def _show(self, actor: Actor, quality: Quality, than: Sequence[str]) -> bool:
        """False if the quality has no look."""
        if quality.kind is QualityKind.COLOUR:
            return self._recolour(actor, quality.value)
        if quality.kind is QualityKind.SIZE:
            others = [self.script[key] for key in than if key in self.script]
            scale = _beside(actor, others, quality.value) if others else _scale(actor, quality.value)
            self.script.write(Resize(entity_id=actor.id, size=quality.value, scale=round(scale, 2)))
            return True
        words = (quality.value, quality.text.lower(), quality.lemma.removesuffix("ly"))
        state = next(filter(None, map(scenery().state_words.get, words)), None)
        mood = quality.value if quality.kind is QualityKind.MOOD else state
        if mood in scenery().of_things_only and actor.is_alive:
            if mood == "old" and actor.item and actor.item.is_person:
                self.script.write(Recolour(entity_id=actor.id, colour="silver", part="hair"))
        elif mood:
            self.script.write(Mood(entity_id=actor.id, mood=mood))
        is_in_the_drawing = (
            quality.lemma in f"{actor.entity.description} {' '.join(actor.entity.words)}".split()
        )
        return bool(mood) or quality.is_adverb or is_in_the_drawing

    def _recolour(self, actor: Actor, colour: str) -> bool:
        if actor.item is None:
            return colour in actor.entity.description.split()
        is_so = not (actor.added or actor.colour or actor.is_person) and colour in colours_of(
            drawing_of(actor.item, actor.entity.pose)
        )
        if not is_so:
            self.script.write(Recolour(entity_id=actor.id, colour=colour))
        return True


def body_mark(thing: Thing) -> str | None:
    """Where on a drawing it is, if it is a part of the body."""
    is_someones = thing.owner is not None or not thing.ids
    return scenery().body.get(thing.head.lemma) if is_someones else None


def _is_counted(thing: Thing) -> bool:
    return thing.quantity is not None and thing.quantity.is_exact


def _is_a_set(item: Item | None) -> bool:
    """Such as shoes, stairs and rice, of which one drawing is the usual amount."""
    noun = item.words[0].rpartition(" ")[2] if item else ""
    return item is not None and (item.uncountable or lexicon().lemma(noun, "NNS") != noun)


def _scale(actor: Actor, size: str) -> float:
    factor, least, most = _SIZES[size]
    side = max(actor.entity.box.width, actor.entity.box.height)
    return min(max(side * factor, least), max(most, side * 1.2 if factor > 1 else 0)) / side


def _beside(actor: Actor, others: Sequence[Actor], size: str) -> float:
    ratios = [other.entity.box.height * other.scale / actor.entity.box.height for other in others]
    if size in ("big", "huge"):
        return min(max(actor.scale, _CLEARLY * max(ratios)), 9)
    return max(min(actor.scale, min(ratios) / _CLEARLY), 0.12)
