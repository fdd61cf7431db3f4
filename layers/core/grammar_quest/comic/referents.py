"""A scene as the reader needs it: who is there, and what each may be called."""

from grammar_quest.art.library import Item, named
from grammar_quest.comic.quests import Role
from grammar_quest.comic.scene import Actor, Scene
from grammar_quest.language.reading.cast import Cast, Referent

_ANYONE = {"he": ("man", "boy", "guy", "gentleman", "person"), "she": ("woman", "girl", "lady", "person")}


def cast_of(scene: Scene) -> Cast:
    by_importance = sorted(scene.present, key=lambda actor: list(Role).index(actor.entity.role))
    return Cast([_referent(actor) for actor in by_importance])


def _referent(actor: Actor) -> Referent:
    entity = actor.entity
    # An author's own picture of a sofa is a couch too, as the library's is.
    like: Item | None = next(filter(None, map(named, entity.words)), None)
    loose = like.also if like else ()
    is_person = entity.pronoun in _ANYONE and (like is None or like.is_person)
    return Referent(
        id=entity.id,
        names=[entity.name, *(word for word in entity.words if word not in loose)],
        loose_names=(
            *entity.words,
            *(word.rpartition(" ")[2] for word in entity.words if " of " not in word),
            *(like.words if like else ()),
            *loose,
            *(_ANYONE[entity.pronoun] if is_person else ()),
        ),
        pronoun=entity.pronoun,
        is_alive=entity.pronoun in _ANYONE or bool(like and like.is_alive),
        is_person=is_person,
        is_scenery=entity.is_background,
        arrival=actor.arrival,
    )
