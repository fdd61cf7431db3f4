"""A small panel that depends on no quest file."""

from grammar_quest.comic.quests import Entity, Panel
from grammar_quest.comic.referents import cast_of
from grammar_quest.comic.scene import Scene
from grammar_quest.ink.stage import Box
from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.reading.reader import read


def thing(id, *words, **fields):
    box = Box(x=0, y=0, width=100, height=100)
    return Entity(id=id, description=id, words=words or (id,), sprite="art/none.svg", box=box, **fields)


OFFICE = Panel(
    context="The detective examines his desk, looking for clues.",
    prompt={"en": "What does the detective do?"},
    tense="present",
    answers=("The detective examines the desk.",),
    floor=650,
    entities=(
        thing("office", "office", "room", z=-1, role="tiny_prop"),
        thing("desk", role="essential"),
        thing("teacup", role="tiny_prop", rests_on="desk"),
        thing("knife", role="tiny_prop", rests_on="desk"),
        thing("lens", "magnifying glass", role="tiny_prop"),
        thing("detective", role="essential", pronoun="he"),
        thing("maid", pronoun="she"),
        thing("biscuit", "Biscuit", "dog", pronoun="he"),
        thing("mouse"),
    ),
)


def reading_of(text, panel=OFFICE, mistakes=()):
    return read(text, mistakes, cast_of(Scene.of(panel)), parse)


def office_with(*entities):
    return OFFICE.model_copy(update={"entities": entities})
