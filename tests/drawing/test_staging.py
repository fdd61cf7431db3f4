"""What holds of every picture, tried on seeded sentences."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from grammar_quest.art.library import Kind, library
from grammar_quest.comic.depiction.script import MOST_ADDED
from grammar_quest.comic.relations import holds
from grammar_quest.comic.staging.assembly import MOST_COPIES_IN_ALL
from grammar_quest.ink.compose import canonical
from grammar_quest.ink.layout import arrange
from grammar_quest.ink.painter import inked
from grammar_quest.ink.stage import HEIGHT, WIDTH
from tests.support.drawing import EMPTY, Drawn, panel

ALIVE = ["cat", "elephant", "mouse", "giraffe", "frog", "dragon", "bee", "girl", "farmer", "detective", "dog"]
THINGS = ["table", "box", "car", "tree", "cup", "sofa", "house", "apple", "bench", "umbrella", "desk", "boat"]
PLACES = {
    "on": "on",
    "under": "under",
    "in": "in",
    "behind": "behind",
    "in front of": "in_front",
    "above": "above",
    "next to": "beside",
    "to the left of": "left",
    "to the right of": "right",
}
VERBS = ["eats", "holds", "chases", "rides", "kicks", "wears", "looks at", "jumps over", "wants", "walks to"]

anything = st.sampled_from(ALIVE + THINGS)
described = st.builds("{} {}".format, st.sampled_from(["a", "the", "a huge", "a tiny", "a red"]), anything)
crowds = st.builds("{} {}s".format, st.sampled_from(["two", "seven", "30"]), anything)
nouns = described | crowds
clauses = st.builds("{} {} {}".format, described, st.sampled_from(VERBS + [f"is {p}" for p in PLACES]), nouns)
sentences = st.lists(clauses, min_size=1, max_size=3).map(lambda each: f"{' and '.join(each).capitalize()}.")
scenes = st.sampled_from([EMPTY, EMPTY, panel("detective", 1), panel("pirate", 6), panel("moon", 3)])


def visible(stage):
    """The entities of which anything shows, going by their outlines at a quarter of the size."""
    owners = np.full((HEIGHT // 4, WIDTH // 4), "", object)
    for placement in arrange(stage):
        figure, box = placement.figure, placement.spot.box
        if figure.art and figure.z >= 0 and not figure.is_sign:
            small = canonical(figure).resize((max(1, box.width // 4), max(1, box.height // 4)))
            solid = np.asarray(small.getchannel("A")) > 128
            solid[round((1 - figure.sunk) * len(solid)) :] = False
            region = owners[box.y // 4 : box.y // 4 + len(solid), box.x // 4 : box.x // 4 + solid.shape[1]]
            region[solid[: len(region), : region.shape[1]]] = figure.id.partition("#")[0]
    return set(owners.ravel())


@settings(max_examples=60)
@given(sentences, scenes)
def test_nothing_leaves_the_panel_or_is_wholly_hidden(text, scene):
    drawn = Drawn(text, scene)
    stage = drawn.stage
    for box in (figure.box for figure in stage.figures):
        assert min(box.x, box.y, WIDTH - box.x - box.width + 1, HEIGHT - box.y - box.height + 1) >= 0
    assert {figure.id for figure in stage.figures if figure.id in drawn.cast and figure.art} <= visible(stage)


@settings(max_examples=150)
@given(
    st.sampled_from(["cat", "elephant", "frog", "giraffe", "ball", "book"]),
    st.sampled_from(THINGS),
    st.sampled_from(sorted(PLACES)),
)
def test_a_stated_place_holds_in_the_boxes(thing, landmark, words):
    drawn = Drawn(f"The {thing} is {words} the {landmark}.")
    assume(drawn.scene.background.entity.name != landmark)  # "In the house" is indoors.
    (key,) = drawn.cast - {thing}
    assert holds(PLACES[words], drawn.boxes[thing], drawn.boxes[key])


@settings(max_examples=10)
@given(sentences, scenes)
def test_the_same_sentence_gives_the_same_picture(text, scene):
    assert inked(Drawn(text, scene).stage) == inked(Drawn(text, scene).stage)


@pytest.mark.parametrize("number", ["a", "ten"])
def test_a_sentence_that_names_everything_is_drawn_within_the_limit(number):
    nouns = [item.words[0] for item in library().values() if item.kind is Kind.ANIMAL]
    text = "There are " + ", ".join(f"{number} {noun}{'s' * (number != 'a')}" for noun in nouns)
    drawn = Drawn(text[:999].rpartition(",")[0] + ".")
    assert len(drawn.cast) == MOST_ADDED
    assert sum(not figure.is_sign for figure in drawn.stage.figures) <= 1 + MOST_COPIES_IN_ALL
    assert len(drawn.undrawn) > MOST_ADDED
    assert inked(drawn.stage).size == (WIDTH, HEIGHT)
