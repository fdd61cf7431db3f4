"""What a scene shows, as short sentences of right English for the analyzer."""

from collections.abc import Iterator

from grammar_quest.art.drawings import drawing_of
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.judging.geometry import SUNK
from grammar_quest.comic.relations import Relation
from grammar_quest.comic.scene import Scene
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.mistakes import MistakeType

_PREPOSITIONS = {
    Relation.ON: "on",
    Relation.ONTO: "on",
    Relation.RIDING: "on",
    Relation.IN: "in",
    Relation.INTO: "in",
    Relation.UNDER: "under",
    Relation.BEHIND: "behind",
    Relation.IN_FRONT: "in front of",
    Relation.ABOVE: "above",
    Relation.BESIDE: "next to",
    Relation.BETWEEN: "between",
}


def facts_of(scene: Scene) -> tuple[str, ...]:
    """From what the scene records, so nothing is staged or drawn for them."""
    figures = {actor.id: actor for actor in scene.present if not actor.entity.is_background}
    fallen = scene.fallen
    placed = {key: actor for key, actor in figures.items() if key not in fallen and not _has_strayed(actor)}
    facts = []
    for actor in figures.values():
        subject = _called(actor)
        opening = f"{subject[0].upper()}{subject[1:]} {'are' if _is_plural(actor) else 'is'}"
        said = [*(_places(actor, placed) if actor.id in placed else ()), *filter(None, [actor.colour])]
        facts += [f"{opening} {each}." for each in said] or [f"We can see {subject}."]
    return tuple(dict.fromkeys(facts))


def _places(actor: Actor, placed: dict[str, Actor]) -> Iterator[str]:
    for place in actor.places:
        if place.relation in _PREPOSITIONS and place.landmarks and placed.keys() >= set(place.landmarks):
            landmarks = " and ".join(_called(placed[key]) for key in place.landmarks)
            yield f"{_PREPOSITIONS[place.relation]} {landmarks}"
    if not actor.places and (support := placed.get(actor.entity.rests_on or "")):
        yield f"{'in' if _is_inside(actor, support) else 'on'} {_called(support)}"


def _is_inside(actor: Actor, support: Actor) -> bool:
    """Deep in something that has an inside. Whoever rides a rocket overlaps it as much."""
    box, below = actor.entity.box, support.entity.box
    if support.item is None or box.y + box.height <= below.y + SUNK * below.height:
        return False
    return support.entity.pose == "open" or "rim" in drawing_of(support.item).marks


def _has_strayed(actor: Actor) -> bool:
    return any(each.effect.type == MistakeType.PREPOSITION for each in actor.damage)


def _is_plural(actor: Actor) -> bool:
    is_counted = actor.count > 1 and not (actor.item and actor.item.uncountable)
    return actor.entity.pronoun == "they" or (is_counted and actor.entity.in_a_sentence.startswith("the "))


def _called(actor: Actor) -> str:
    words = actor.entity.in_a_sentence
    if actor.entity.pronoun == "they" or not _is_plural(actor):
        return words
    head, of, rest = words.partition(" of ")
    start, _, noun = head.rpartition(" ")
    plural = "people" if noun in ("person", "people") else lexicon().form(noun, "NNS") or noun
    return f"{start} {plural}{of}{rest}"
