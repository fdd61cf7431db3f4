"""Someone whom a story only names, such as Tom or Mrs Green, gets a look until its author chooses one."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from grammar_quest.art.library import Item, Kind, library, named
from grammar_quest.comic.actors import Actor, entity_for
from grammar_quest.comic.authoring.format import name_of
from grammar_quest.comic.authoring.settings import suggested_by
from grammar_quest.comic.edits import Add
from grammar_quest.comic.quests import Entity
from grammar_quest.common import documents
from grammar_quest.common.values import Value
from grammar_quest.language.reading import Clause, QualityKind, Reading, Thing
from grammar_quest.language.reading.vocabulary import WordSet

_GROUP_SIZE = 3
GROUPS = {"class": "student", "team": "footballer", "crew": "sailor", "band": "musician", "choir": "singer"}


class Looks(Value):
    items: tuple[str, ...]
    """Each newcomer gets the next, so that two of them can be told apart."""
    names: WordSet = frozenset()
    are_titles: bool = False
    pronouns: WordSet = frozenset()


def strangers_in(
    text: str, reading: Reading, undrawn: Collection[str], taken: Collection[str | None]
) -> Iterator[Actor]:
    """`taken` are the library's items that others in the quest are drawn as."""
    taken, met = {*taken}, set()
    for thing in reading.things:
        name = _name_in(text, thing)
        if name in met:
            continue
        met.add(name)
        if group := _group(thing, reading):
            yield Actor(
                _entity(thing.noun, library()[group], (thing.noun,)), count=_GROUP_SIZE, is_exact=False
            )
        elif not (name[:1].isupper() and _is_unknown(text, thing, reading, undrawn)):
            continue
        elif (item := named(name)) and name in item.words and item.kind is Kind.THING:  # Jupiter, Big Ben.
            yield Actor(_entity(name, item, (name,)))
        elif looks := _looks_of(name, thing, reading):
            item = library()[next((each for each in looks.items if each not in taken), looks.items[0])]
            taken.add(item.name)
            words = (name,) if looks.are_titles else (name, name.split()[0])
            yield Actor(_entity(name, item, words))


def _entity(name: str, item: Item, words: tuple[str, ...]) -> Entity:
    entity = entity_for(Add(entity_id=name_of(name), item=item.name, noun=name), item)
    return entity.model_copy(update={"words": tuple(dict.fromkeys(words)), "is_loose": True})


def _name_in(text: str, thing: Thing) -> str:
    written = text[thing.start : thing.end]
    return written if all(word[:1].isupper() for word in written.split()) else thing.head.text


def _is_unknown(text: str, thing: Thing, reading: Reading, undrawn: Collection[str]) -> bool:
    if thing.is_new:  # Rose is no flower.
        name = _name_in(text, thing)
        return name == text[thing.start : thing.end] and _listed(name) is not None
    return not thing.ids and (
        thing.head.text in undrawn or any(thing == each.owner for each in reading.things)
    )


def _group(thing: Thing, reading: Reading) -> str | None:
    """A class that does something, or is met, is its pupils and not their room."""
    takes_part = any(thing in (*each.subjects, *each.objects, *each.recipients) for each in reading.stated())
    is_particular = thing.is_definite or thing.head.text[:1].isupper()
    return (
        GROUPS.get(thing.noun.lower())
        if takes_part and is_particular and (thing.is_new or not thing.ids)
        else None
    )


def _looks_of(name: str, thing: Thing, reading: Reading) -> Looks | None:
    """A name that we don't know is a person's if it does or feels something, and is no known place's."""
    if listed := _listed(name):
        return listed
    title = named(name.split()[0])
    if title and title.is_person and " " in name:  # Nurse Amy, Uncle Bob.
        given = _listed(name.split()[1])
        is_miscast = given and given.pronouns and title.pronoun not in given.pronouns
        return Looks(items=given.items if given and is_miscast else (title.name,), are_titles=True)
    if thing.head.tag != "NNP" or suggested_by(name):
        return None
    if not any(
        thing in each.recipients or (thing in each.subjects and _is_personal(each))
        for each in reading.clauses
    ):
        return None
    later = [
        each.head.text.lower() for each in reading.things if each.is_pronoun and each.start > thing.start
    ]
    told = (looks for pronoun in later for looks in _all_looks() if pronoun in looks.pronouns)
    return next(told, _all_looks()[0])


def _is_personal(clause: Clause) -> bool:
    """Zofia is sad, or is a nurse, but Lima is only big."""
    kinds = (named(thing.noun) for thing in clause.objects)
    return (
        clause.verb.lemma != "be"
        or any(
            quality.kind is QualityKind.MOOD and quality.value not in ("hot", "cold")
            for quality in clause.qualities
        )
        or any(item and item.is_person for item in kinds)
    )


def _listed(name: str) -> Looks | None:
    return next((looks for looks in _all_looks() if name_of(name.split()[0]) in looks.names), None)


@cache
def _all_looks() -> list[Looks]:
    path = Path(__file__).with_name("strangers.yaml")
    return [Looks(**each) for each in documents.read(path.read_bytes(), path.name).data]
