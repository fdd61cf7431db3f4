"""Where each panel of a story takes place. The story stays where it is until a sentence moves it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from grammar_quest.art.library import HANDFUL, Item, background_named, library, named
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.depiction.vocabulary import actions, scenery
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.stages import BLANK
from grammar_quest.common import documents
from grammar_quest.language.reading import Reading, Thing
from grammar_quest.language.reading.vocabulary import WordSet

_OPEN_AIR, _ROAD, _ATLAS = "field", "street", "atlas"
_STOPGAPS = (BLANK, _OPEN_AIR, _ATLAS)
"""They are shown for want of a better, so no story stays there unless it says so."""
_WATERS = ("lake", "pool", "underwater")
_WATERSIDES = ("beach", "harbour", "nile", "polar_sea")


@dataclass
class Setting:
    """Where the story is now."""

    item: Item | None = None
    is_told: bool = False
    """By its author. A guess gives way to the next one."""

    def move_to(self, item: Item | None, *, is_told: bool = True) -> None:
        if is_told or (item and item.name not in _STOPGAPS):
            self.item, self.is_told = item, is_told

    def follow(self, text: str, reading: Reading, alone: Scene) -> Item:
        """The background for a sentence. `alone` is its picture, as it is drawn outside any story."""
        own = alone.background.item or library()[BLANK]
        if told := _told(reading, alone):
            self.move_to(told)
            return library()[_ROAD] if told.indoors and _is_a_journey(reading, alone) else told
        if hinted := self._hinted(text, reading):
            self.move_to(hinted, is_told=self.is_told and hinted is self.item)
        elif self.item is None:
            self.move_to(own, is_told=False)
        here = hinted or self.item
        return here if here and here.name != BLANK and _has_room(here, alone, own) else own

    def _hinted(self, text: str, reading: Reading) -> Item | None:
        """A doctor on the beach doesn't move the story, but going to the pyramids does."""
        landmarks = [each for each in _landmarks(reading) if not _is_alive(each)]
        names = [each for each in reading.things if each.head.tag == "NNP" and not _is_alive(each)]
        words = [word for thing in (*landmarks, *names) for word in _words(text, thing)]
        if not self.is_told:
            words += [word for thing in reading.things for word in _words(text, thing)]
            words += [clause.verb.lemma for clause in reading.stated()]
        found = [item for word in words if (item := suggested_by(word))]
        return min(found, key=lambda item: item.name == _ATLAS, default=None)


def suggested_by(word: str) -> Item | None:
    return _suggestions().get(word.lower())


def words_shown_by(background: Item | None, text: str, reading: Reading) -> Iterator[str]:
    """A skyline is all the picture that "London" needs."""
    for thing in reading.things:
        if background and background in (_place(thing), *map(suggested_by, _words(text, thing))):
            yield from text[thing.start : thing.end].split()


def names_a_place(reading: Reading) -> bool:
    return any(background_named(thing.noun) for thing in reading.things)


def _told(reading: Reading, alone: Scene) -> Item | None:
    """Water that is drunk is no lake, and a place that is only wished for is not reached."""
    own = alone.background.item
    if own and any(own in (background_named(thing.noun), _place(thing)) for thing in reading.things):
        return own
    for thing in reversed(list(_landmarks(reading))):
        if place := _place(thing):
            is_a_figure = any(actor.id in thing.ids for actor in alone.present)
            return own if is_a_figure else place
    return None


def _place(thing: Thing) -> Item | None:
    """The sea is seen from its shore."""
    item = background_named(thing.noun)
    return item and library()[scenery().shores.get(item.name, item.name)]


def _has_room(here: Item, alone: Scene, own: Item) -> bool:
    """Rain needs the open air, a whale needs water, and no ship fits in the room with the map."""
    cast = alone.present
    lives = {actor.item.lives for actor in cast if actor.item}
    swims = any("swimming" in actions()[name].poses for actor in cast for name in actor.actions)
    if swims or "water" in lives:
        is_deep_enough = here.name in _WATERSIDES and own.name not in scenery().shores
        return is_deep_enough or here.name in _WATERS or own.name not in _WATERS
    if here.name == _ATLAS and any(_is_bulky(actor) for actor in cast):
        return False
    is_submerged = here.name in scenery().shores
    if alone.background.moods or "sky" in lives or any(p.spot == "sky" for a in cast for p in a.places):
        return not (here.indoors or is_submerged)
    return not (is_submerged and any(actor.is_person for actor in cast))


def _is_bulky(actor: Actor) -> bool:
    box = actor.entity.box
    return not (actor.is_person or actor.entity.is_background) and max(box.width, box.height) > HANDFUL


def _is_a_journey(reading: Reading, alone: Scene) -> bool:
    """The bus to the museum is still outside it."""
    is_bound = any(place.preposition.lemma == "to" for each in reading.stated() for place in each.places)
    return is_bound and any(
        actor.item and actor.item.setting == _ROAD and actor.is_a("vehicle") for actor in alone.present
    )


def _landmarks(reading: Reading) -> Iterator[Thing]:
    return (thing for clause in reading.stated() for place in clause.places for thing in place.landmarks)


def _is_alive(thing: Thing) -> bool:
    item = named(thing.noun)
    return item is not None and item.is_alive


def _words(text: str, thing: Thing) -> tuple[str, ...]:
    """The longest first: a long jump is more than a jump."""
    return " ".join(text[thing.start : thing.end].split()[-2:]), thing.noun, thing.head.text


@cache
def _suggestions() -> dict[str, Item]:
    path = Path(__file__).with_name("settings.yaml")
    listed = TypeAdapter(dict[str, WordSet]).validate_python(
        documents.read(path.read_bytes(), path.name).data
    )
    return {word: library()[name] for name, words in listed.items() for word in words}
