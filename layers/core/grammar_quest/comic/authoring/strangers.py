"""Someone whom a story only names, such as Tom or Mrs Green, gets a look until its author chooses one."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from grammar_quest.art.library import library
from grammar_quest.comic.actors import entity_for
from grammar_quest.comic.authoring.format import name_of
from grammar_quest.comic.edits import Add
from grammar_quest.comic.quests import Entity
from grammar_quest.common import documents
from grammar_quest.common.values import Value
from grammar_quest.language.reading import Reading, Thing
from grammar_quest.language.reading.vocabulary import WordSet


class Looks(Value):
    items: tuple[str, ...]
    """Each newcomer gets the next, so that two of them can be told apart."""
    names: WordSet
    are_titles: bool = False
    pronouns: WordSet = frozenset()


def strangers_in(
    text: str, reading: Reading, undrawn: Collection[str], taken: Collection[str | None]
) -> Iterator[Entity]:
    """`taken` are the library's items that others in the quest are drawn as."""
    taken, met = {*taken}, set()
    for thing in reading.things:
        written = text[thing.start : thing.end]
        name = written if all(word[:1].isupper() for word in written.split()) else thing.head.text
        is_unknown = not thing.ids and thing.head.text in undrawn
        is_no_flower = thing.is_new and name == written and _listed(name)  # Rose, Daisy.
        if (
            name[:1].isupper()
            and (is_unknown or is_no_flower)
            and name not in met
            and (looks := _looks_of(name, thing, reading))
        ):
            item = library()[next((each for each in looks.items if each not in taken), looks.items[0])]
            taken.add(item.name)
            met.add(name)
            entity = entity_for(Add(entity_id=name_of(name), item=item.name, noun=name), item)
            words = (name,) if looks.are_titles else tuple(dict.fromkeys((name, name.split()[0])))
            yield entity.model_copy(update={"words": words, "is_loose": True})


def _looks_of(name: str, thing: Thing, reading: Reading) -> Looks | None:
    """A name that we don't know is a person's if it does something: London only is."""
    if listed := _listed(name):
        return listed
    if thing.head.tag != "NNP" or not any(
        thing in c.subjects and c.verb.lemma != "be" for c in reading.clauses
    ):
        return None
    later = [
        each.head.text.lower() for each in reading.things if each.is_pronoun and each.start > thing.start
    ]
    told = (looks for pronoun in later for looks in _all_looks() if pronoun in looks.pronouns)
    return next(told, _all_looks()[0])


def _listed(name: str) -> Looks | None:
    return next((looks for looks in _all_looks() if name_of(name.split()[0]) in looks.names), None)


@cache
def _all_looks() -> list[Looks]:
    path = Path(__file__).with_name("strangers.yaml")
    return [Looks(**each) for each in documents.read(path.read_bytes(), path.name).data]
