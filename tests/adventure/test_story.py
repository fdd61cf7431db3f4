"""The bundled adventure, told by the embedded narrator."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar_quest.adventure.embedded.narrator import EmbeddedNarrator
from grammar_quest.adventure.engines import NarrationRequest
from grammar_quest.adventure.format import library
from grammar_quest.adventure.world import World, beginning, next_step, open_actions, perform
from grammar_quest.language.embedded.models import LocalModels
from tests.support.adventuring import FRIENDLY_WAY

narrate = EmbeddedNarrator(cache(LocalModels.parse), LocalModels().infer)

QUIET_WAY = [
    "What happened here, Marta?",
    "I put the key in the lock and turn it.",
    "I grab the dusty book.",
    "I climb back down.",
    "I head north.",
    "I follow the path.",
    "The answer is an echo.",
    "I walk over the bridge.",
    "I turn on my lamp.",
    "I repair the ladder.",
    "I hum a song and take the bell.",
    "I go up the stairs.",
    "I shake the bell.",
]
NOISY_WAY = [
    "I lower my rope into the well.",
    *FRIENDLY_WAY[:7],
    "I climb the steps.",
    "I bang the pot with my spoon.",
]


def told(story, text, scene="square", holds=(), previous=None):
    world = World(scene=scene, holds=(*story.inventory, *holds))
    return narrate(NarrationRequest(text, story, world, previous_turn=previous))


@pytest.mark.parametrize(
    ("way", "ending"),
    [
        (FRIENDLY_WAY, "A Friend in the Dark"),
        (QUIET_WAY, "The Quiet Hero"),
        (NOISY_WAY, "Breakfast Is Ready"),
    ],
)
def test_there_are_three_ways_to_win(story, way, ending):
    world = beginning(story)
    for text in way:
        outcome = perform(story, world, narrate(NarrationRequest(text, story, world)).actions)
        world = outcome.world
    assert outcome.ending == ending


@pytest.mark.parametrize("story", library().values(), ids=lambda story: story.id)
@settings(max_examples=100)
@given(choices=st.lists(st.integers(0, 30), min_size=10, max_size=80))
def test_whatever_a_player_has_done_the_hints_still_lead_to_an_ending(story, choices):
    world = beginning(story)
    for choice in choices:
        useful = [
            name
            for name, action in open_actions(story, world).items()
            if action.gains or action.goes or action.loses
        ]
        world = perform(story, world, [useful[choice % len(useful)]] if useful else []).world
    for _ in range(40):
        outcome = perform(story, world, [next_step(story, world)[0]])
        if outcome.ending:
            return
        world = outcome.world
    pytest.fail(f"The hints never got past {world}")


@pytest.mark.parametrize(
    "text",
    [
        "I feed the goat.",
        "Robin offered the animal a loaf.",
        "Give him some bread!",
        "I take out my bread and hand it over.",
        "I try to share my bread.",
    ],
)
def test_an_action_can_be_asked_for_in_many_ways(story, text):
    assert told(story, text).actions == ("feed-goat",)


def test_one_sentence_can_do_several_things_but_stops_at_a_new_scene(story):
    text = "I free the fox, pick the flower, go north and eat the berries."
    assert told(story, text, "forest").actions == ("free-fox", "pick", "onward")


def test_a_pronoun_can_point_to_the_previous_turn(story):
    assert told(story, "I take it with me.", "forest", previous="I look at the flower.").actions == ("pick",)


@pytest.mark.parametrize("text", ["I do not jump into the well.", "I wait instead of jumping into the well."])
def test_what_a_player_refuses_to_do_is_not_done(story, text):
    assert told(story, text).actions == ()


def test_looking_at_a_thing_describes_it_and_sets_nothing_off(story):
    narration = told(story, "I take a look at my rope.", "cave", holds=["lit"])
    assert (narration.actions, narration.text) == ((), story.items["rope"].look)


def test_an_action_that_lacks_something_says_what_and_changes_nothing(story):
    narration = told(story, "I open the door.")
    assert "locked" in narration.text
    assert perform(story, beginning(story), narration.actions).world == beginning(story)


def test_the_world_ignores_an_action_of_another_scene(story):
    assert perform(story, beginning(story), ["teach", "no-such-action"]).world == beginning(story)


def test_nothing_is_gained_twice(story):
    world = perform(story, beginning(story), ["ask-for-cake", "eat-cake", "ask-for-cake"]).world
    assert "cake" not in world.holds


@settings(max_examples=60)
@given(
    text=st.text(max_size=40)
    | st.from_regex(r"I (eat|take|hit|climb|open|greet) (it|Marta|the well|my rope|\{0\})", fullmatch=True)
)
def test_the_narrator_always_has_an_answer(story, text):
    assert told(story, text).text
