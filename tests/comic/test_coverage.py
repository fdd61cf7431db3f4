from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammar_quest.comic.bundled import bundled
from grammar_quest.comic.coverage import CoverageRequest, Understanding
from grammar_quest.comic.embedded.coverage import EmbeddedCoverage, hint
from grammar_quest.comic.embedded.echoes import echoed
from grammar_quest.comic.engines import Objection
from grammar_quest.comic.judging.judge import PictureJudge
from grammar_quest.comic.marking import Marker, Writer
from grammar_quest.comic.scene import Scene
from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.embedded.models import LocalModels
from grammar_quest.language.embedded.parser import parse
from tests.support.scenes import OFFICE, office_with, reading_of, thing

cover = EmbeddedCoverage(PictureJudge(LocalModels()))
MARKER = Marker(analyze, parse, cover, LocalModels.screen)


def described(text, language="en", panel=OFFICE):
    def understood():
        answers = tuple(reading_of(answer, panel) for answer in panel.answers)
        return Understanding(text, reading_of(text, panel), answers)

    return CoverageRequest(text, Scene.of(panel), "B1", language, understood)


def named(text, entities=OFFICE.entities, *, pronouns=False):
    things = reading_of(text, office_with(*entities)).things
    return [key for each in things if not each.is_new and each.is_pronoun == pronouns for key in each.ids]


@pytest.mark.parametrize(
    ("written", "entity"),
    [
        ("table", "desk"),
        ("DESKS", "desk"),
        ("desc", "desk"),
        ("de\u00adsk", "desk"),
        ("mug", "teacup"),
        ("tea cup", "teacup"),
        ("tea-cups", "teacup"),
        ("knives", "knife"),
        ("knifes", "knife"),
        ("mice", "mouse"),
        ("mouses", "mouse"),
        ("magnifying glasses", "lens"),
        ("glass", "lens"),
        ("detective’s", "detective"),
        ("detektiv", "detective"),
        ("man", "detective"),
        ("women", "maid"),
        ("Biskit", "biscuit"),
        ("puppies", "biscuit"),
    ],
)
def test_an_entity_is_known_by_synonyms_plurals_possessives_and_misspellings(written, entity):
    assert named(f"🐉 Look at the {written}, please.") == [entity]


@pytest.mark.parametrize("word", ["deck", "disk", "dig", "made", "house", "defective"])
def test_a_real_word_is_not_taken_for_a_misspelt_name(word):
    assert named(f"Look at the {word}.") == []


@pytest.mark.parametrize(
    "forms",
    [
        "box boxes",
        "bus buses",
        "horse horses",
        "house houses",
        "cookie cookies",
        "pony ponies ponys",
        "key keys",
        "shelf shelves",
        "leaf leaves",
        "glove gloves",
        "tomato tomatoes",
        "shoe shoes",
        "pie pies",
        "torch torches",
        "policeman policemen",
        "thief thieves thiefs",
    ],
)
def test_singular_and_plural_name_the_same_thing(forms):
    singular, *plurals = forms.split()
    for plural in plurals:
        assert named(f"Look at the two {plural}.", [thing("it", singular)]) == ["it"]


def test_a_name_that_the_author_gave_outranks_a_synonym():
    assert named("The table is big.", [thing("desk"), thing("table")]) == ["table"]


def test_two_things_of_one_name_are_taken_in_turn():
    cats = [thing("tom", "cat"), thing("felix", "cat")]
    assert named("A cat chases a cat.", cats) == ["tom", "felix"]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("He examines the desk.", ["detective"]),
        ("The dog wags his tail.", ["biscuit"]),
        ("The detective calls the dog and feeds him.", ["biscuit"]),
        ("She takes the teacup and washes it.", ["maid", "teacup"]),
        ("It is dark.", []),
        ("They look around.", ["detective", "maid", "biscuit", "mouse"]),
    ],
)
def test_a_pronoun_stands_for_whoever_fits(text, meant):
    assert named(text, pronouns=True) == meant


def test_a_pronoun_of_the_wrong_gender_still_means_the_only_person():
    assert named("She sits.", [thing("desk"), thing("detective", pronoun="he")], pronouns=True) == [
        "detective"
    ]


def test_every_entity_but_the_background_is_covered_or_missing():
    coverage = cover(described("He puts a cup on the table."))
    assert coverage.covered == ("desk", "teacup", "detective")
    assert coverage.missing == ("knife", "lens", "maid", "biscuit", "mouse")
    assert (coverage.objection, coverage.hint) == (None, None)


@pytest.mark.parametrize(
    "text",
    [
        "Detective examine desk",
        "detektiv egzamin desc",
        "teh detectiv luk at teh tabel",
        "Detective examine escritorio",
        "He is looking for a clue.",
        "I can see a dog.",
        "If I were the detective, I would go home.",
        "Where is my desk?",
        "The room is dark.",
        "Xiadani lifts Thorgrim's teacup.",
    ],
)
def test_a_weak_attempt_is_accepted(text):
    names = [word for entity in OFFICE.entities for word in entity.words]
    assert MARKER.mark(text, Scene.of(OFFICE), Writer("B1", names=names)).coverage.objection is None


@pytest.mark.parametrize(
    ("text", "objection"),
    [
        ("I like pizza and football", Objection.OFF_TOPIC),
        ("It is raining in Paris today", Objection.OFF_TOPIC),
        ("He likes pizza and football.", Objection.OFF_TOPIC),
        ("My dog is called Rex.", Objection.OFF_TOPIC),
        ("The detective.", Objection.TOO_SHORT),
        ("desk desk desk desk", Objection.TOO_SHORT),
        ("?!", Objection.TOO_SHORT),
        ("El detective examina el escritorio.", Objection.NOT_ENGLISH),
        ("Der Detektiv untersucht den Schreibtisch.", Objection.NOT_ENGLISH),
        ("侦探检查桌子。", Objection.NOT_ENGLISH),
        ("asdfgh qwerty zxcvb", Objection.NOT_ENGLISH),
    ],
)
def test_anything_else_gets_an_objection_and_a_hint(text, objection):
    coverage = cover(described(text))
    assert (coverage.objection, coverage.covered) == (objection, ())
    assert coverage.hint


def test_model_answers_with_no_articles_and_a_typo_in_every_third_word_are_nearly_all_accepted():
    random = Random(5)

    def mangled(word):
        at = random.randrange(len(word))
        typo = word[:at] + random.choice(["", word[at] * 2, random.choice("aeiouckst")]) + word[at + 1 :]
        return typo if random.random() < 1 / 3 else word

    def names(panel):
        return [word for entity in panel.entities for word in entity.words]

    objections = []
    for panel in [panel for package in bundled() for panel in package.quest.panels]:
        words = [word for word in random.choice(panel.answers).lower().split() if word not in ("the", "a")]
        text = " ".join(map(mangled, words))
        objections.append(
            MARKER.mark(text, Scene.of(panel), Writer("A2", "en", names(panel))).coverage.objection
        )
    assert objections.count(None) >= 0.97 * len(objections)


def test_each_hint_is_in_the_players_language_and_offers_an_english_word():
    hints = {hint(objection, described("", language)) for objection in Objection for language in LANGUAGES}
    assert len(hints) == len(Objection) * len(LANGUAGES)
    assert "«detective»" in cover(described("I like pizza.", "es-MX")).hint


@given(st.lists(st.sampled_from(["desk", "he", "tea", "cup", "'s", " "]) | st.text(max_size=6)).map(" ".join))
def test_any_text_gets_an_answer(text):
    coverage = cover(described(text))
    assert not set(coverage.covered) & set(coverage.missing)


@pytest.mark.parametrize(
    ("text", "is_an_echo"),
    [
        ("teucher htd too run becuse bear had taktn her car", True),
        ("The teacher runs because of a bear take her car", True),
        ("The teacher had to die because a bear had taken her car.", False),
        ("The teacher had to run because a bear had taken my car.", False),
        ("The bear had to run because a teacher had taken her car.", False),
        ("The teacher had to run because a bear had taken her car, lol", False),
    ],
)
def test_an_echo_has_an_answers_words_in_order_and_no_others(text, is_an_echo):
    assert bool(echoed(text, ["The teacher had to run because a bear had taken her car."])) == is_an_echo


@pytest.mark.parametrize(
    ("answer", "text", "objection"),
    [
        ("Victor eats a cake.", "victor eaats cae.", None),
        ("Victor eats a cake.", "Victor eats a cake and I want to die.", Objection.UNFIT),
        ("The clown can't lift a bike.", "clown cunt lift bike.", Objection.UNFIT),
        ("I want to hurt myself.", "I want to hurt myslf.", Objection.UNFIT),
    ],
)
def test_a_garbled_answer_is_as_fit_as_the_answer(answer, text, objection):
    scene = Scene.of(OFFICE.model_copy(update={"answers": (answer,)}))
    assert MARKER.mark(text, scene, Writer("A2")).coverage.objection == objection
