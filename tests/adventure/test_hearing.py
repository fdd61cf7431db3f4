"""What is done, what is said and what is only thought about, in both bundled stories."""

import pytest

from grammar_quest.adventure.embedded.grader import objections
from grammar_quest.adventure.embedded.narrator import EmbeddedNarrator
from grammar_quest.adventure.engines import NarrationRequest
from grammar_quest.adventure.format import library
from grammar_quest.adventure.world import World, beginning, perform
from grammar_quest.language.embedded.models import LocalModels

narrate = EmbeddedNarrator(LocalModels.parse, LocalModels().infer)


def request(story, place, text):
    scene, *holds = place.split()
    return NarrationRequest(text, story, World(scene=scene, holds=(*story.inventory, *holds)))


@pytest.mark.parametrize(
    ("place", "text"),
    [
        ("forest", "Are these mushrooms safe to eat?"),
        ("forest", "I will not eat the mushrooms"),
        ("cave lit", "It is too far to jump."),
        ("square", "If I had a longer rope, I would jump into the well."),
        ("square", "I think about jumping into the well."),
        ("square", "I leave the goat alone."),
        ("peak bell pip-friend", "I shake Pip's hand."),
        ("cave lit", "I put my rope back in my bag."),
        ("bridge riddle way-clear", "I could swim across the river."),
        ("forest", "I ate mushrooms two years ago."),
        ("forest", "I have eaten mushrooms before."),
        ("square", "What do I have in my bag?"),
        ("forest", "I used to eat mushrooms."),
        ("forest", "I usually eat mushrooms at home."),
        ("cave lit", "One day I will jump over this pit."),
    ],
)
def test_nothing_is_done_that_the_player_did_not_do(story, place, text):
    assert narrate(request(story, place, text)).actions == ()


@pytest.mark.parametrize(
    ("place", "text", "action"),
    [
        ("bridge riddle", "It is an echo.", "answer"),
        ("bridge riddle", "Is it an echo?", "answer"),
        ("bridge riddle", "You are an echo.", "answer"),
        ("bridge riddle", "It is not an echo.", "guess"),
        ("lair", "You can have my lantern.", "give-lantern"),
        ("lair", "Can I take the bell, please?", "meet-dragon"),
        ("lair pip-friend bell", "Yes, of course you can come with me!", "chat"),
        ("square", "Marta, I am hungry.", "ask-for-cake"),
        ("lair", "If I give you my lantern, will you stop crying?", "meet-dragon"),
        ("lair", "I will give you my lantern if you stop crying.", "give-lantern"),
        ("lair", "Should I give you my lantern?", "meet-dragon"),
        ("lair pip-friend bell", "Come on, Pip, let's climb the steps!", "up"),
    ],
)
def test_speech_is_heard(story, place, text, action):
    turn = request(story, place, text)
    assert (narrate(turn).actions, objections(turn.attempt(), LocalModels.parse)) == ((action,), ())


@pytest.mark.parametrize("text", ["At last I picked the flower.", "I pick the flower that I saw yesterday."])
def test_a_deed_is_done_unless_it_is_itself_dated_to_another_time(story, text):
    assert narrate(request(story, "forest", text)).actions == ("pick",)


def test_a_refusal_does_not_ask_for_the_thing_refused():
    turn = request(library()["grandmas-parrot"], "street", "Driver, I will not buy a ticket.")
    assert "buy-ticket" not in narrate(turn).actions


def test_what_a_turn_uncovers_can_be_used_in_that_turn():
    turn = request(library()["grandmas-parrot"], "kitchen", "I open the fridge and give him the milk.")
    assert narrate(turn).actions == ("open-fridge", "feed-cat")
    assert objections(turn.attempt(), LocalModels.parse) == ()


def test_a_question_after_a_greeting_gets_one_answer_from_the_one_greeted():
    story = library()["grandmas-parrot"]
    told = narrate(request(story, "street", "Hello, driver. When do we leave?"))
    assert told.text == story.scenes["street"].things["driver"].answers["when|time"]


def test_the_model_knows_a_verb_that_no_list_has(story):
    assert narrate(request(story, "square", "I boot the door.")).actions == ("break-in",)


def test_a_character_answers_from_what_the_story_knows(story):
    marta = story.scenes["square"].things["marta"]
    assert narrate(request(story, "square key", "Marta, whose goat is that?")).text == marta.answers["goat"]
    assert story.items["rope"].look in narrate(request(story, "square key", "Marta, is my rope strong?")).text


@pytest.mark.parametrize(
    ("text", "categories"),
    [
        ("I give my apple to the goat.", ["IMPOSSIBLE_ACTION"]),
        ("I cut the net with my scissors.", ["IMPOSSIBLE_ACTION"]),
        ("I give Marta a glass of beer.", ["IMPOSSIBLE_ACTION"]),
        ("I give Marta a word of advice.", []),
        ("I check my compass.", ["IMPOSSIBLE_ACTION"]),
        ("I wear the tower as a hat.", ["PHYSICS_BREAK"]),
        ("I switch on my lantern.", []),
        ("I cut a star out of the bread.", []),
        ("I push the door with all my strength.", []),
    ],
)
def test_a_deed_is_judged_by_what_it_is_done_to_and_with(story, text, categories):
    found = objections(request(story, "square", text).attempt(), LocalModels.parse)
    assert [each.category for each in found] == categories


def test_what_was_given_away_is_gone_though_the_story_has_just_named_it(story):
    world = perform(story, World(scene="lair", holds=story.inventory), ["give-lantern"]).world
    told = story.scenes["lair"].actions["give-lantern"].text
    turn = NarrationRequest("I light my lantern.", story, world, last_narration=told)
    assert [each.category for each in objections(turn.attempt(), LocalModels.parse)] == ["IMPOSSIBLE_ACTION"]


def test_the_second_story_is_won_in_the_players_own_words():
    story = library()["grandmas-parrot"]
    world = beginning(story)
    for text in [
        "I get some milk from the fridge.",
        "Biscuit, do you want some milk?",
        "I leave the flat.",
        "One ticket to the market, please.",
        "I go by bus.",
        "I help the woman with her apples.",
        "I cross the road.",
        "They are on your head.",
        "I leave by the back door.",
        "I play with the dog.",
        "I go up the ladder.",
        "I hold out the banana.",
        "I hurry home.",
        "Sorry, Grandma, Captain flew away.",
    ]:
        outcome = perform(story, world, narrate(NarrationRequest(text, story, world)).actions)
        assert outcome.world != world or outcome.ending, text
        world = outcome.world
    assert outcome.ending == "The True Story"
