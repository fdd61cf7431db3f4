"""Brings the things that a sentence names onto the stage, in their numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grammar_quest.art.library import Item, Kind, library, named
from grammar_quest.comic.depiction import qualities
from grammar_quest.comic.depiction.backdrop import change_background, change_weather
from grammar_quest.comic.depiction.script import Script
from grammar_quest.comic.depiction.shown import Shown
from grammar_quest.comic.depiction.vocabulary import scenery
from grammar_quest.comic.edits import Count, Name, Recolour
from grammar_quest.comic.guards.casts import may_arrive
from grammar_quest.comic.parts import is_a_part
from grammar_quest.language.reading import Quality, QualityKind, Reading, Thing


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
                self.ignore(thing)
                self.seen[thing] = self._bring(thing)
        return list(dict.fromkeys(key for thing in things for key in self.seen[thing]))

    def figures(self, *things: Thing) -> list[str]:
        """Like `bring`, but only the actors."""
        return self.script.figures(self.bring(*things))

    def solid(self, *things: Thing) -> list[str]:
        """Like `bring`, but a part of the picture arrives as a thing of its own, which can be moved."""
        for thing in things:
            if any(map(is_a_part, self.bring(thing))):
                self.stand_for(thing, self._arrive(thing, None))
        return self.bring(*things)

    def ignore(self, *things: Thing) -> None:
        for thing in things:
            self.seen.setdefault(thing, [])

    def stand_for(self, thing: Thing, keys: list[str]) -> None:
        self.seen[thing] = keys
        for quality in thing.qualities:
            self.describe(keys, quality)
        if len(keys) == 1 and self.script.figures(keys):
            self._count(thing, keys[0])
            if thing.called:
                self.script.write(Name(entity_id=keys[0], name=thing.called))

    def serve(self, things: Sequence[Thing]) -> None:
        """A chicken that is cooked or eaten is a dish, and no bird."""
        for thing in things:
            item = named(thing.noun)
            if thing.is_new and thing not in self.seen and item and (dish := scenery().dishes.get(item.name)):
                is_added = self.script.add(thing.ids[0], library()[dish], thing.noun)
                self.stand_for(thing, [thing.ids[0]] if is_added else [])

    def describe(self, keys: Sequence[str], quality: Quality, than: Sequence[str] = ()) -> None:
        script = self.script
        if not script.figures(keys) and not (change_weather(script, quality.lemma) or quality.is_adverb):
            script.pass_over(quality)
        for key in script.figures(keys):
            others = [script[other] for other in script.figures(than)]
            if not (
                self.shown.has_quality(key, quality) or qualities.show(script, script[key], quality, others)
            ):
                script.pass_over(quality)

    def describe_body(self, owners: Sequence[str], part: Thing) -> None:
        """Only hair can be changed. A beard can't be given, but the author's picture may have one."""
        script = self.script
        self.ignore(part)
        people = [key for key in script.figures(owners) if script[key].is_person and script[key].item]
        for quality in part.qualities:
            if part.noun == "hair" and quality.kind is QualityKind.COLOUR and people:
                script.write(Recolour(entity_id=people[0], colour=quality.value, part="hair"))
            elif (
                any(script[key].added for key in script.figures(owners)) or quality.kind is QualityKind.COLOUR
            ):
                script.pass_over(quality)
        is_given = not part.is_definite and part.head.lemma in scenery().rarities
        lacking = script.figures(owners) if is_given else people
        is_unusual = part.head.lemma not in scenery().everyones and any(
            script[key].added and not script[key].is_a(*scenery().rarities.get(part.head.lemma, ()))
            for key in lacking
        )
        is_too_many = _is_counted(part) and part.quantity is not None and part.quantity.count > 2
        is_anothers = any(named(quality.lemma) and quality.tag == "NN" for quality in part.qualities)
        if (
            is_unusual
            or is_anothers
            or (is_too_many and any(script[key].added for key in script.figures(owners)))
        ):
            script.withhold(part.head)

    def _bring(self, thing: Thing) -> list[str]:
        script, is_plain = self.script, not (thing.qualities or _is_counted(thing))
        # Whoever thinks of their keys is not in the thought.
        is_owner_seen = script is self.main or body_mark(thing) is not None
        owners = self.bring(thing.owner) if thing.owner and thing.owner.ids and is_owner_seen else []
        if body_mark(thing):
            self.describe_body(owners, thing)
            return owners
        if is_plain and any(map(is_a_part, thing.ids)) and script is self.main:
            return list(thing.ids)
        is_shown = thing.noun in self.shown.nouns and (is_plain or not thing.ids or thing.is_definite)
        if thing.noun in scenery().surfaces or self._is_weather(thing) or (is_shown and thing.is_new):
            keys = []
        elif thing.ids:
            keys = [
                key for each in thing.ids for key in self._arrive(thing, None if is_a_part(each) else each)
            ]
        else:
            keys = []
            if not (thing.is_pronoun or is_shown):
                script.pass_over(thing.head)
        if keys or not is_shown:
            self.stand_for(thing, keys)
        return keys

    def _is_weather(self, thing: Thing) -> bool:
        item = named(thing.noun)
        return (item is None or item.kind is Kind.BACKGROUND) and change_weather(self.script, thing.noun)

    def _arrive(self, thing: Thing, key: str | None) -> list[str]:
        """With no `key`, as a new thing of the kind that its noun names."""
        script, there = self.script, self.main.scene.actors.get(key or "")
        if key and key in script and not script[key].added:
            return [key]
        first = next((each for each in self.reading.things if key in each.ids and named(each.noun)), thing)
        item, noun = (there.item, there.entity.name) if there else (named(first.noun), first.noun)
        if item and item.kind is Kind.BACKGROUND:
            change_background(script, thing.head, noun)
            return []
        key = key or (script.fresh_id(item) if item else "")
        if not (item and may_arrive(item, self.company()) and script.add(key, item, noun)):
            script.withhold(thing.head)
            return []
        if there and there.colour and script[key].colour is None:
            script.write(Recolour(entity_id=key, colour=there.colour))
        return [key]

    def company(self) -> list[Item]:
        """All who are named or there."""
        newcomers = {
            thing.ids[0]: named(thing.noun) for thing in reversed(self.reading.things) if thing.is_new
        }
        there = {actor.id: actor.item for actor in self.main.scene.present}
        crowds = [
            named(thing.noun) for thing in self.reading.things if thing.quantity and thing.quantity.count > 1
        ]
        return [item for item in (*(newcomers | there).values(), *crowds) if item]

    def _count(self, thing: Thing, key: str) -> None:
        actor, quantity = self.script[key], thing.quantity
        if thing.is_pronoun:
            if thing.is_new and named(thing.noun) and thing.head.text.lower() in ("we", "us", "they", "them"):
                self.script.write(Count(entity_id=key, count=max(actor.count, 2), is_exact=actor.is_exact))
            return
        if members := scenery().collectives.get(thing.noun):
            self.script.write(Count(entity_id=key, count=members, is_exact=False))
            return
        if quantity is None or (
            _is_a_set(thing, actor.item) and (quantity.count == 2 or not quantity.is_exact)
        ):
            return
        is_as_shown = not actor.added and (thing.is_definite or thing.noun in self.shown.nouns)
        if quantity.is_exact or not (actor.count > 1 or is_as_shown):
            self.script.write(Count(entity_id=key, count=quantity.count, is_exact=quantity.is_exact))


def body_mark(thing: Thing) -> str | None:
    """Where on a drawing it is, if it is a part of the body. A palm that is nobody's is a tree."""
    item = named(thing.noun)
    is_someones = thing.owner is not None or item is None or item.openmoji is not None or item.is_painted
    return scenery().body.get(thing.head.lemma) if is_someones and thing.noun.count(" ") == 0 else None


def _is_counted(thing: Thing) -> bool:
    return thing.quantity is not None and thing.quantity.is_exact


def _is_a_set(thing: Thing, item: Item | None) -> bool:
    """Such as shoes, stairs and rice, of which one drawing is the usual amount."""
    is_named_in_the_plural = thing.head.tag == "NNS" and thing.noun.endswith(thing.head.text.lower())
    return bool(item and (item.uncountable or (is_named_in_the_plural and not item.is_alive)))
