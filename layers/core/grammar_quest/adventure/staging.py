"""A story's scene on the comic's stage. Whatever has no `art` is looked up in the library by its names."""

from collections.abc import Iterable, Mapping

from grammar_quest.adventure.embedded.knowledge import key
from grammar_quest.adventure.stories import Item, Story, Thing
from grammar_quest.adventure.world import World, things_in
from grammar_quest.art import library
from grammar_quest.comic.edits import Add, Edit, Mood, Place, Recolour
from grammar_quest.comic.guards import is_fit
from grammar_quest.comic.relations import Relation
from grammar_quest.comic.scene import Scene
from grammar_quest.comic.stages import empty_stage
from grammar_quest.language.reading.vocabulary import vocabulary

HERO = "the.hero"
"""No id of a story's can have a dot."""
NO_ART = "none"
MOST_THINGS = 4
"""Besides the hero and what they handle. More would be too small for a phone."""


def staged(story: Story, world: World, *, is_won: bool = False) -> Scene:
    """The living come first, then what the description points out."""
    scene, place = Scene.of(empty_stage()), story.scenes[world.scene]
    stage, hero = scene.background.id, drawing_of(story.art) or library.library()["explorer"]
    words = [place.art] if place.art else [*reversed(place.name.split()), *place.text.split()]
    if backdrop := next(filter(None, (library.background_named(key(word)) for word in words)), None):
        scene = scene.edited([Add(entity_id=stage, item=backdrop.name, noun=backdrop.name)])
    is_sheltered = backdrop and (backdrop.indoors or backdrop.name == "cave")
    if story.weather and not (is_won or is_sheltered):
        scene = scene.edited([Mood(entity_id=stage, mood=story.weather)])
    scene = scene.edited([Add(entity_id=HERO, item=hero.name, noun=hero.name)])

    things = sorted(things_in(story, world).items(), key=lambda each: (not each[1].alive, not each[1].here))
    shown = dict([(name, thing) for name, thing in things if arrival(name, thing)][:MOST_THINGS])
    scene = with_fit(scene, (edit for name, thing in shown.items() for edit in arrival(name, thing)))
    resting = {name: thing.rests_on for name, thing in shown.items() if thing.rests_on in scene.actors}
    return with_fit(
        scene,
        (Place(entity_id=name, relation=Relation.ON, landmarks=(on,)) for name, on in resting.items() if on),
    )


def drawing_of(words: str) -> library.Item | None:
    """Of "green dragon", the dragon."""
    drawings = filter(None, map(library.named, (key(words), key(words).rpartition(" ")[2])))
    return next(
        (each for each in drawings if each.kind is not library.Kind.BACKGROUND and not each.is_painted), None
    )


def arrival(name: str, item: Item) -> list[Edit]:
    """Nothing, where the library has no drawing for it."""
    is_alive = isinstance(item, Thing) and item.alive
    names = [item.art] if item.art else [item.name, name, *(item.words if is_alive else ())]
    for words in names if item.art != NO_ART else ():
        if drawing := drawing_of(words):
            colour = vocabulary().colours.get(words.split()[0])
            recolouring = [Recolour(entity_id=name, colour=colour)] if colour else []
            return [Add(entity_id=name, item=drawing.name, noun=drawing.words[0]), *recolouring]
    return []


def figure_of(name: str, item: Item, scene: Scene) -> str | None:
    """Its own, or that of what it has become: a hungry goat and a fed one may be two things."""
    drawn = {edit.item for edit in arrival(name, item) if isinstance(edit, Add)}
    alike = (actor.id for actor in scene.present if actor.entity.item in drawn and actor.id != HERO)
    return name if name in scene.actors else next(alike, None)


def holding(scene: Scene, items: Mapping[str, Item]) -> Scene:
    """The hero holds the newest thing that can be drawn."""
    for name, item in reversed(list(items.items())):
        if (edits := arrival(name, item)) and not figure_of(name, item, scene):
            held = scene.edited([*edits, Place(entity_id=name, relation=Relation.HELD, landmarks=(HERO,))])
            if is_fit(held.present):
                return held
    return scene


def with_fit(scene: Scene, edits: Iterable[Edit]) -> Scene:
    """Each edit is left out if it would make the picture unfit for a classroom."""
    for edit in edits:
        if is_fit((edited := scene.edited([edit])).present):
            scene = edited
    return scene
