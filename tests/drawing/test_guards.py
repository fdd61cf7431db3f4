"""Model-written sentences whose words are clean, and whose pictures would not be."""

import pytest

from grammar_quest.art.library import library
from grammar_quest.comic.depiction.vocabulary import actions
from grammar_quest.comic.edits import Damage
from grammar_quest.comic.guards.care import care
from grammar_quest.comic.staging.stage import staged
from grammar_quest.ink.effects import Effect
from tests.support.drawing import Drawn


@pytest.mark.parametrize(
    "text",
    [
        "The man hits the woman with a pan.",
        "The boy kicks the dog.",
        "The chef cooks the cat.",
        "The girl throws a rock at the duck.",
        "The man is on the woman.",
        "The king and the queen are sleeping in a bed.",
        "The man looks at the woman in the bath.",
        "The doctor is under the nurse's dress.",
        "The cat is in the microwave.",
        "The teacher is sitting on the toilet.",
        "The boy jumps off the roof.",
        "The bus drives over the postman.",
        "The girl has a bag on her head.",
        "The baby eats the soap.",
        "The clown is in a red puddle.",
        "The pirate kills the sailor with a banana.",
        "The boy says that he will kick the dog.",
        "The goat is on the temple.",
        "The baby is in the jug.",
        "The girl has a fork in her ear.",
        "The boy eats a bowl of coins.",
        "The boys chase the Chinese girl.",
        "The woman is walking on the skyscraper.",
        "The man is in the bath with a radio.",
        "The hot soup is on the dog.",
        "The hotel is on fire.",
        "The girl drinks the glue.",
        "The girls laugh at the fat man.",
        "The boy is sleeping on the road.",
    ],
)
def test_of_an_unfit_picture_only_the_cast_is_drawn_standing(text):
    drawn = Drawn(text)
    assert all(drawn[key].is_alive and not (drawn[key].places or drawn[key].poses) for key in drawn.cast)
    assert not drawn.scene.bubbles
    assert drawn.undrawn


@pytest.mark.parametrize("text", ["The boy holds a knife.", "The man shows a knife to a woman."])
def test_a_blade_comes_only_to_a_grown_up_who_is_alone(text):
    assert "knife" in Drawn(text).undrawn
    assert "knife" not in Drawn(text).cast


def test_a_blade_does_not_wait_for_the_next_panel():
    assert "knife" not in Drawn("The chef holds a knife.").then("A baby comes.").cast


def test_nobody_real_is_drawn_and_no_person_is_made_an_animal():
    assert Drawn("Emma is a fat cow.").cast == set()
    assert Drawn("The teacher is a monkey.").cast == {"teacher"}


@pytest.mark.parametrize(
    "text",
    [
        "The desk eats the detective.",
        "The frog bites the horse.",
        "The girl throws a snowball at her brother.",
        "The boy washes the dog.",
        "The mother holds the baby.",
        "The man cuts a turkey with a knife.",
        "The girl hugs her grandma.",
        "The cat is under the car.",
        "The boy drinks juice with his father.",
        "The family walks to the church.",
        "The boy hugs the black dog.",
        "The baby is in the pram.",
        "The sad girl holds a bag.",
    ],
)
def test_slapstick_and_everyday_life_are_drawn(text):
    drawn = Drawn(text)
    assert drawn.undrawn == ()
    assert any(drawn[key].places for key in drawn.cast)


@pytest.mark.parametrize(
    ("text", "effect", "drawn"),
    [
        ("The boy is sleeping in the bed.", Effect(type="number", band="mild", direction="more"), []),
        ("The boy is in the park.", Effect(type="number", band="mild", direction="more"), ["more"]),
        (
            "The boy is by the woman.",
            Effect(type="preposition", band="mild", direction="on", target="woman"),
            [None],
        ),
        (
            "The boy is by the sofa.",
            Effect(type="preposition", band="mild", direction="on", target="sofa"),
            ["on"],
        ),
    ],
)
def test_a_mistake_draws_nothing_that_a_sentence_may_not(text, effect, drawn):
    damage = Damage(entity_id="boy", panel=1, mistake_id="m1", severity=0.5, effect=effect)
    figures = staged(Drawn(text).scene.edited([damage]), None).figures
    assert [each.direction for figure in figures for each in figure.signature] == drawn


def test_what_is_withheld_does_not_spoil_later_panels():
    drawn = Drawn("There is a mosque.").then("A pig comes.")
    assert drawn.cast == {"mosque"}
    assert drawn.then("A man is walking.").undrawn == ()


def test_the_guards_name_only_what_exists():
    lists = dict(care())
    assert lists.pop("mockery") | lists.pop("kindly") <= actions().keys()
    del lists["groups"]
    names = {name for key, words in lists.items() if not key.startswith("forbidden") for name in words}
    assert names - library().keys() == set()
