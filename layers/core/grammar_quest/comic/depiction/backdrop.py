"""The background and the weather."""

from collections.abc import Iterator

from grammar_quest.art.library import HANDFUL, Item, Kind, background_named, library
from grammar_quest.comic.depiction.script import Script
from grammar_quest.comic.depiction.vocabulary import actions, scenery
from grammar_quest.comic.edits import Count, Mood
from grammar_quest.comic.relations import Relation
from grammar_quest.comic.stages import BLANK
from grammar_quest.language.reading import Term

_OPEN_AIR, _INDOORS = "field", "living_room"
_NO_PLACE_FOR_PEOPLE = ("underwater", "space", "sky")


def change_weather(script: Script, word: str) -> bool:
    """False if the word names no weather."""
    if weather := scenery().weather.get(word):
        script.write(Mood(entity_id=script.scene.background.id, mood=weather))
    return weather is not None


def change_background(script: Script, word: Term, noun: str, *, is_submerged: bool = False) -> bool:
    """False if the noun names no place. The sea is seen from its shore, unless one is submerged in it."""
    item, now = background_named(noun), script.scene.background
    if noun in now.entity.words and not now.added and now.entity.item != BLANK:
        return True
    if item is None:
        return False
    if item.name in scenery().shores and not is_submerged:
        item = library()[scenery().shores[item.name]]
    if script.setting and now.entity.item != item.name:
        script.withhold(script.setting)  # A picture has one place, and a journey ends in the last.
    script.setting = word
    if script.scene.panel.is_free and now.entity.item not in (item.name, BLANK):
        _leave_behind(script)
    script.add(now.id, item, noun)
    return True


def _leave_behind(script: Script) -> None:
    """The cast moves on, and the trees and the furniture stay where they were."""
    for actor in script.scene.present:
        is_bulky = not actor.is_alive and max(actor.entity.box.width, actor.entity.box.height) > HANDFUL
        if is_bulky and script.figures([actor.id]) and actor.last_named < script.scene.number:
            script.write(Count(entity_id=actor.id, count=0))


def furnish(script: Script) -> None:
    """Gives an empty stage the background that its cast suggests, where the sentence named none."""
    if _needs_night(script):
        change_weather(script, "night")
    scene = script.scene
    if scene.background.entity.item == BLANK and (len(scene.present) > 1 or scene.background.moods):
        item = next(filter(lambda item: _suits(item, script), _suggestions(script)), library()[_OPEN_AIR])
        script.add(scene.background.id, item, item.words[0])


def _needs_night(script: Script) -> bool:
    aloft = {
        actor.entity.item
        for actor in script.scene.present
        if actor.added
        and all(place.spot == "sky" or place.relation is Relation.FACED for place in actor.places)
    }
    background = script.scene.background
    is_indoors = background.entity.item != BLANK and (background.item is None or background.item.indoors)
    is_open = not (background.moods or is_indoors)
    return is_open and "sun" not in aloft and not aloft.isdisjoint(scenery().night_lights)


def _suggestions(script: Script) -> Iterator[Item]:
    """What is done suggests a place most surely, then what it is done to, who does it, and props last."""
    cast = script.scene.present
    names = [actions()[name].setting for actor in cast for name in actor.actions]
    by_size = sorted(
        cast,
        key=lambda actor: (
            not actor.lasts,
            actor.is_alive,
            -actor.entity.box.width * actor.entity.box.height,
        ),
    )
    names += [actor.item.setting for actor in by_size if actor.item]
    names += [
        _INDOORS
        for actor in cast
        if (item := actor.item) and ("furniture" in item.also or item.lives == "wall")
    ]
    return (library()[name] for name in names if name)


def _suits(background: Item, script: Script) -> bool:
    cast = [actor for actor in script.scene.present if actor.item and actor.item.kind is not Kind.BACKGROUND]
    if background.name in scenery().shores and any(p.spot == "sky" for actor in cast for p in actor.places):
        return False
    if background.name in _NO_PLACE_FOR_PEOPLE:
        return all(
            actor.item and actor.item.setting in (background.name, None) and not actor.is_person
            for actor in cast
        )
    needs_sky = script.scene.background.moods or any(a.item and a.item.lives == "sky" for a in cast)
    return not (background.indoors and needs_sky)
