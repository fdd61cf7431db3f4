"""A scene as the reader needs it: who is there, who could arrive, and what each may be called."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from grammar_quest.art.library import Item, Kind, library, named
from grammar_quest.comic.actors import Actor
from grammar_quest.comic.edits import Add, Count, Recolour
from grammar_quest.comic.parts import written_parts
from grammar_quest.comic.quests import Role
from grammar_quest.comic.scene import Scene
from grammar_quest.language.reading import Force
from grammar_quest.language.reading.cast import Cast, Referent

_ANYONE = {"he": ("man", "boy", "guy", "gentleman", "person"), "she": ("woman", "girl", "lady", "person")}


def cast_of(scene: Scene, *, leading: Collection[str] = (), paints: bool = False) -> Cast:
    """`leading` are those whom the panel is about. `paints` admits the nouns that only an image model has."""
    by_importance = sorted(
        scene.present,
        key=lambda actor: (list(Role).index(actor.entity.role), -actor.last_named),
    )
    parts = [Referent(part.id, (), part.words, is_scenery=True) for part in written_parts(scene).values()]
    askers = {bubble.owner for bubble in scene.bubbles if bubble.force is Force.ASKED}
    kinds = Counter(actor.entity.item for actor in scene.present)

    def referent(actor: Actor) -> Referent:
        """Where the author's only cat is red, "a blue cat" is a wrong colour and no second cat."""
        found = replace(referent_of(actor, actor.id in leading), is_asking=actor.id in askers)
        is_the_authors = Recolour(entity_id=actor.id, colour=actor.colour or "") in actor.written
        return replace(found, colour=None) if is_the_authors and kinds[actor.entity.item] == 1 else found

    return Cast(
        [*map(referent, by_importance), *parts], partial(_newcomer, paints=paints), list(_inset(scene))
    )


def _inset(scene: Scene) -> Iterator[Referent]:
    for edits in [each.edits for each in scene.panel.earlier] + [each.edits for each in scene.bubbles]:
        several = {edit.entity_id for edit in edits if isinstance(edit, Count) and edit.count > 1}
        for edit in (each for each in edits if isinstance(each, Add)):
            item = library().get(edit.item)
            if item and item.kind is not Kind.BACKGROUND and item.name not in scene.actors:
                yield replace(_kind(item), pronoun="they" if edit.entity_id in several else item.pronoun)


def referent_of(actor: Actor, is_leading: bool = False) -> Referent:
    entity = actor.entity
    # An author's own picture of a sofa is a couch too, as the library's is.
    like = actor.item or next(filter(None, map(named, filter(str.islower, entity.words))), None)
    loose = like.also if like else ()
    is_person = entity.pronoun in _ANYONE and (like is None or like.is_person)
    is_added = actor.added and not actor.is_staged
    nearly = (
        *entity.words,
        *(word.rpartition(" ")[2] for word in entity.words if " of " not in word),
        *(like.words if like else ()),
        *loose,
        *(_ANYONE[entity.pronoun] if is_person else ()),
    )
    return Referent(
        id=entity.id,
        names=[
            entity.name,
            *(word for word in entity.words if word not in loose),
            *filter(None, [actor.called]),
        ],
        # What a learner added is taken at its word: after a boy, "a man" is someone else.
        loose_names=[word for word in nearly if not (is_added and named(word))],
        pronoun="they" if actor.count > 1 else entity.pronoun,
        is_alive=entity.pronoun in _ANYONE or bool(like and like.is_alive),
        is_person=is_person,
        is_scenery=entity.is_background,
        is_leading=is_leading,
        is_prop=entity.role is Role.TINY_PROP,
        is_added=is_added,
        colour=actor.colour,
        arrival=actor.arrival,
    )


def _newcomer(key: str, *, paints: bool) -> Referent | None:
    item = named(key)
    if item is None or (item.is_painted and not paints):
        return None
    return _kind(item)


def _kind(item: Item) -> Referent:
    return Referent(
        id=item.name,
        names=item.words,
        loose_names=item.also,
        pronoun=item.pronoun,
        is_alive=item.is_alive,
        is_person=item.is_person,
        is_scenery=item.kind is Kind.BACKGROUND,
        is_added=True,
    )
