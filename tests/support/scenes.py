"""A small panel that depends on no quest file."""

from grammar_quest.comic.quests import Entity, Panel
from grammar_quest.ink.stage import Box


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
