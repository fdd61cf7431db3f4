"""Each row of the table in docs/pictures.md."""

import pytest

from grammar_quest.art import signs
from grammar_quest.art.colouring import colours_of
from grammar_quest.art.drawing import Drawing
from grammar_quest.art.figure.catalogue import catalogue
from grammar_quest.comic.bundled import bundled
from grammar_quest.comic.scene import as_written
from tests.support.drawing import Drawn, panel


def figure(drawn, key):
    return next(each for each in drawn.stage.figures if each.id == key)


def test_a_thing_that_is_not_there_arrives_at_a_believable_size():
    drawn = Drawn("A mouse looks at an elephant.")
    assert drawn.cast == {"mouse", "elephant"}
    assert drawn.boxes["elephant"].height > 2 * drawn.boxes["mouse"].height


def test_a_named_place_changes_the_background():
    assert (
        Drawn("The detective is in the forest.", panel("detective", 1)).scene.background.item.name == "forest"
    )


@pytest.mark.parametrize(
    ("number", "copies", "label"), [("Four", 4, None), ("Ten", 10, None), ("25", 10, "×25")]
)
def test_a_number_is_drawn_up_to_ten_and_written_past_that(number, copies, label):
    drawn = Drawn(f"{number} frogs are in the park.")
    assert sum(each.id.startswith("frog") and not each.is_sign for each in drawn.stage.figures) == copies
    assert figure(drawn, "frog").label == label


def test_no_removes_a_thing_without_damage():
    drawn = Drawn("There is no cup on the desk.", panel("detective", 1))
    assert "teacup" not in drawn.cast
    assert not drawn.scene.damaged


def test_a_colour_goes_to_the_thing_that_it_describes():
    drawn = Drawn("A dog is wearing a purple hat.")
    assert (drawn["dog"].colour, drawn.places("hat")) == (None, [("worn", "dog")])
    assert colours_of(Drawing.of(figure(drawn, "hat").art))[0] == "purple"


def test_a_colour_on_a_person_goes_to_their_clothes_and_never_their_skin():
    plain, green = (figure(Drawn(f"A {words} is waving."), "man").art for words in ("man", "green man"))
    skin = catalogue().people["man"].skin.encode()
    assert (b"#62b257" in plain, b"#62b257" in green) == (False, True)
    assert green.count(skin) == plain.count(skin) > 0


def test_sizes_and_comparisons_resize():
    assert (
        Drawn("A huge ant meets a horse.").boxes["ant"].width
        > Drawn("An ant meets a horse.").boxes["ant"].width
    )
    compared = Drawn("The mouse is taller than the giraffe.").boxes
    assert compared["mouse"].height > compared["giraffe"].height


@pytest.mark.parametrize("words", ["to the house", "from the house", "into the box", "across the bridge"])
def test_a_movement_gets_an_arrow(words):
    assert any(b"data-start" in each.art for each in Drawn(f"The cat runs {words}.").stage.figures)


@pytest.mark.parametrize(
    ("text", "thing", "place"),
    [
        ("A girl holds a book.", "book", ("held", "girl")),
        ("A girl wears boots.", "boots", ("worn", "girl")),
        ("A girl rides a camel.", "girl", ("riding", "camel")),
        ("A frog bites a horse.", "horse", ("bitten", "frog")),
        ("A girl kicks a ball.", "ball", ("kicked", "girl")),
        ("A girl gives a cake to a boy.", "boy", ("faced", "girl")),
        ("A dog chases a postman.", "postman", ("chased", "dog")),
        ("A girl lifts a piano.", "piano", ("overhead", "girl")),
        ("A chef cooks an egg in a pan.", "egg", ("in", "pan")),
        ("A girl reads a book on the sofa.", "girl", ("on", "sofa")),
    ],
)
def test_an_action_puts_its_object_where_it_belongs(text, thing, place):
    assert Drawn(text).places(thing)[-1] == place


def test_a_thing_that_acts_gets_a_face():
    assert b"data-face" in figure(Drawn("The banana is dancing."), "banana").art
    assert (
        figure(Drawn("The banana is dancing."), "banana").art
        != figure(Drawn("I see a banana."), "banana").art
    )


def test_moods_and_weather_show():
    drawn = Drawn("The king is sad because it is raining.")
    assert (drawn["king"].moods, drawn.scene.background.moods) == (("sad",), ("rain",))
    assert figure(drawn, "king").art != figure(Drawn("The king is happy."), "king").art


def test_what_is_denied_does_not_happen():
    drawn = Drawn("The boy doesn't eat an apple.")
    assert (drawn.cast, drawn["boy"].actions, drawn.undrawn) == ({"boy"}, [], ())
    assert Drawn("The dog is not on the bench.", panel("detective", 5)).places("dog") == [("beside", "bench")]


@pytest.mark.parametrize(
    ("text", "force", "owner"),
    [
        ("The king wants a pizza.", "wished", "king"),
        ("The king says that a dog has a pizza.", "reported", "king"),
        ("Is there a pizza on the table?", "asked", None),
        ("If I had a pizza, I would eat it.", "supposed", None),
    ],
)
def test_what_is_not_stated_goes_in_a_bubble(text, force, owner):
    drawn = Drawn(text)
    (bubble,) = drawn.scene.bubbles
    assert (bubble.force, bubble.owner) == (force, owner)
    assert "pizza" in {edit.entity_id for edit in bubble.edits} - drawn.cast


def test_a_word_that_cannot_be_drawn_is_named_and_the_rest_is_drawn():
    drawn = Drawn("A hexagonal cat has a gyroscope and a good idea.")
    assert (drawn.cast, drawn.undrawn) == ({"cat"}, ("hexagonal", "gyroscope"))


def test_things_colours_and_sizes_carry_on_and_places_and_actions_do_not():
    first = Drawn("A tiny blue elephant is dancing on the desk.", panel("detective", 1))
    elephant = first.then("The detective walks to the door.", panel("detective", 2).panel)["elephant"]
    assert (elephant.colour, elephant.size, elephant.places, elephant.actions) == ("blue", "tiny", (), [])


def test_a_later_sentence_can_speak_of_what_an_earlier_one_added():
    drawn = Drawn("A queen has a cat.").then("She gives it a fish.")
    assert drawn.cast == {"queen", "cat", "fish"}


def test_what_is_visible_in_the_picture_can_be_written_about():
    drawn = Drawn("A bird is on the clock.", panel("detective", 1))
    assert drawn.cast == {"detective", "desk", "crumbs", "teacup", "bird"}
    assert drawn.boxes["bird"].x > 700
    assert drawn.boxes["bird"].y < 60


@pytest.mark.parametrize("package", bundled(), ids=lambda package: package.quest.meta.id)
def test_a_model_answer_leaves_its_picture_as_it_is(package):
    for scene in as_written(package.quest):
        for answer in scene.panel.answers:
            drawn = Drawn(answer, scene)
            # Bubbles aren't compared: what is wished, supposed or reported is drawn as its writer put it.
            changed = [key for key, actor in drawn.scene.actors.items() if not actor.is_as_written]
            assert (answer, changed, drawn.undrawn) == (answer, [], ())


def test_a_rider_is_given_a_mount_which_goes_where_they_are_said_to_be():
    drawn = Drawn("A man is cycling on the bridge.")
    assert drawn.places("man")[-1][1:] == ("bicycle",)
    assert drawn.places("bicycle") == [("on", "bridge")]


def test_the_means_of_a_journey_carries_the_traveller():
    assert ("riding", "bus") in Drawn("A girl goes to the zoo by bus.").places("girl")


def test_a_family_is_several_different_people():
    members = [each for each in Drawn("A family is walking.").stage.figures if each.id.startswith("father")]
    assert len({each.art for each in members if not each.is_sign}) == 4


@pytest.mark.parametrize("denial", ["There is no cat.", "There isn't a cat.", "The girl doesn't have a cat."])
def test_what_was_added_leaves_when_it_is_denied(denial):
    assert Drawn("A girl has a cat.").then(denial).cast == {"girl"}


def test_food_that_is_eaten_is_gone_in_the_next_panel():
    assert Drawn("A boy eats an apple under a tree.").then("He smiles.").cast == {"boy", "tree"}


@pytest.mark.parametrize("naming", ["There is a cat called Max.", "There is a cat. Her name is Max."])
def test_a_name_that_a_sentence_gives_is_known_in_later_panels(naming):
    first = Drawn(naming)
    assert (first.cast, first.undrawn) == ({"cat"}, ())
    assert first.then("Max is on the table.").places("cat") == [("on", "table")]


@pytest.mark.parametrize(
    ("text", "has_crescent"), [("A fox runs at night.", True), ("A fox sees the moon.", False)]
)
def test_a_night_has_one_moon(text, has_crescent):
    arts = [figure.art for figure in Drawn(text).stage.figures]
    assert signs.weather("night").svg in arts
    assert (signs.weather("night.moon").svg in arts) == has_crescent
