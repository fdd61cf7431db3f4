"""The rules hold whatever an engine answers."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar_quest.comic import narration, rules, wording
from grammar_quest.comic.blame import Blame
from grammar_quest.comic.edits import Dim
from grammar_quest.comic.engines import (
    EFFECTS_LIMIT,
    ApplyResponse,
    Change,
    Fate,
    MutationRequest,
    Omission,
    SceneState,
)
from grammar_quest.comic.levels import LEVELS
from grammar_quest.comic.scene import Scene, falling
from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.ink.effects import Band, Effect
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import DIRECTIONS, MistakeType
from tests.support.marker import mark
from tests.support.scenes import OFFICE, office_with, reading_of, thing

IDS = [entity.id for entity in OFFICE.entities]
WORDS = [
    "The",
    "detective",
    "sees",
    "his",
    "maid",
    "put",
    "one",
    "teacup",
    "under",
    "that",
    "desk",
    "and",
    "she",
    "runs",
]


def request(text, slips, **fields):
    mistakes = mark(text, slips)
    given = {"text": text, "panel": OFFICE, "level": "B2", "mistakes": mistakes}
    return MutationRequest(**given | fields, reading=reading_of(text, mistakes=mistakes))


def done(asked, answered=None):
    return rules.damage_done(asked, answered, LEVELS[asked.level])


def answer(*changes, state="normal"):
    return ApplyResponse(changes=changes, scene_state=state, narration="The model's tale.", engine="model")


def change(entity_id, errors=("m1",), **fields):
    defaults = {"edit_instruction": "Wobble it.", "effects": "wobbling"}
    return Change(game_entity_id=entity_id, applied_errors=errors, **defaults | fields)


slips = st.tuples(
    st.sampled_from(MistakeType),
    st.just("x"),
    st.floats(0, 1),
    st.sampled_from([None, "later", "under", "rude"]),
)
requests = st.builds(
    request,
    st.just(" ".join(WORDS)),
    st.dictionaries(st.sampled_from(WORDS), slips, max_size=6),
    level=st.sampled_from(Level),
    language=st.sampled_from(LANGUAGES),
    effects=st.dictionaries(st.sampled_from(IDS), st.text("ab; ", max_size=EFFECTS_LIMIT), max_size=3),
    burden=st.floats(0, 9),
)
wild_changes = st.builds(
    change,
    st.sampled_from([*IDS, "dragon"]),
    st.lists(st.sampled_from(["m1", "m2", "m3", "m99"]), max_size=2),
    effects=st.sampled_from(["", "wobbling", "w" * 201, "a\0b"]),
    deleted=st.booleans(),
    fallen=st.booleans(),
)
wild_answers = st.builds(
    lambda changes, state: answer(*changes, state=state),
    st.lists(wild_changes, max_size=5),
    st.sampled_from(SceneState),
)
effects = st.builds(
    Effect,
    type=st.sampled_from(MistakeType),
    band=st.sampled_from(Band),
    target=st.sampled_from([None, "desk"]),
).map(lambda effect: effect.model_copy(update={"direction": DIRECTIONS.get(effect.type, [None])[0]}))


@settings(max_examples=60)
@given(requests, wild_answers | st.none())
def test_any_answer_is_made_lawful(asked, answered):
    lawful = done(asked, answered)
    scene = Scene.of(OFFICE).edited(lawful.edits)
    severities = {mistake.id: mistake.severity for mistake in asked.mistakes}
    assert {edit.mistake_id for edit in lawful.edits} == set(severities)
    assert (scene.state(LEVELS[asked.level]) == "normal") == (not severities)
    assert narration.of_edits(OFFICE, lawful.edits, SceneState.DEGRADED, asked.language)
    for words in lawful.wording.values():
        assert 0 < len(words.after) <= EFFECTS_LIMIT
        assert words.after.isprintable()
    for actor in scene.actors.values():
        assert len(actor.effects) <= EFFECTS_LIMIT
        assert "rude" not in actor.effects
        support = scene.actors.get(actor.entity.rests_on)
        assert (actor.id in scene.fallen) == bool(support and support.deleted and not actor.deleted)
        if actor.deleted:
            assert asked.level not in ("A2", "B1")
            assert max(damage.severity for damage in actor.damage) > 0.7


@given(st.lists(st.integers(0, 8), min_size=8, max_size=8), st.sets(st.integers(0, 7)))
def test_falling_ends_even_in_a_loop_of_supports(supports, deleted):
    entities = [thing(str(number), rests_on=str(support)) for number, support in enumerate(supports)]
    gone = set(map(str, deleted))
    fallen = falling(entities, gone)
    assert fallen == {entity.id for entity in entities if entity.rests_on in gone | fallen} - gone


@given(st.lists(effects, max_size=40))
def test_effects_stay_within_the_limit_and_keep_one_clause_for_each_type(added):
    text = wording.effects_of(added)
    assert len(text) <= EFFECTS_LIMIT
    assert len(text.split("; ") if text else []) == len({effect.type for effect in added})


@pytest.mark.parametrize(
    ("level", "victim", "model_deletes", "deleted"),
    [
        ("B1", "teacup", True, False),
        ("B2", "teacup", True, True),
        ("B2", "teacup", False, False),
        ("B2", "maid", True, False),
        ("C1", "maid", False, True),
        ("C1", "detective", True, False),
        ("C2", "detective", True, True),
        ("C2", "detective", False, False),
        ("C2", "office", True, False),
    ],
)
def test_the_level_decides_what_a_grave_mistake_deletes(level, victim, model_deletes, deleted):
    asked = request("It is wrong.", {"wrong": ("spelling", "right", 0.8)}, level=level)
    scene = Scene.of(OFFICE).edited(done(asked, answer(change(victim, deleted=model_deletes))).edits)
    assert scene.actors[victim].deleted == deleted
    assert (scene.state(LEVELS[level]) == "collapsed") == (deleted and victim == "detective")


def test_an_omission_deletes_only_where_the_level_allows():
    delete_all = [Omission(entity_id=entity_id, fate="delete") for entity_id in IDS]

    def fates(level):
        worst = rules.left_out(OFFICE, ["desk", "maid", "teacup", "office"], LEVELS[level])
        return {omission.entity_id: omission.fate for omission in rules.lawful_omissions(worst, delete_all)}

    assert fates("A2") == {}
    assert fates("B1") == {"desk": Fate.DIM}
    assert fates("B2") == fates("C1") == {"desk": Fate.DIM, "maid": Fate.DIM}
    assert fates("C2") == {"desk": Fate.DIM, "maid": Fate.DELETE}


@pytest.mark.parametrize(
    "echo", ["wearing a sign that says Xiadani", "the desk of the maid", "covered in 💩"]
)
def test_a_players_words_are_replaced_by_the_template(echo):
    text = "The detective examine the desk of the maid Xiadani 💩."
    asked = request(text, {"examine": ("agreement", "examines", 0.5)})
    kept = done(asked, answer(change("detective", effects="the detective is cracking apart")))
    assert kept.wording["detective"].after == "the detective is cracking apart"
    assert done(asked, answer(change("detective", effects=echo))).wording == {}


@pytest.mark.parametrize(
    ("text", "word", "kind", "correction", "victim", "target"),
    [
        ("The mouse on the desk sleep.", "sleep", "agreement", "sleeps", "mouse", None),
        ("The maid sits and the mouse run.", "run", "agreement", "runs", "mouse", None),
        ("The maid lifts the teacup and drink.", "drink", "agreement", "drinks", "maid", None),
        ("The maid sees an big mouse.", "an", "article", "a", "mouse", None),
        ("The maid sees the hungy mouse.", "hungy", "spelling", "hungry", "mouse", None),
        ("The maid opns the desk.", "opns", "spelling", "opens", "maid", None),
        ("The maid holds a tikap.", "tikap", "spelling", "teacup", "teacup", None),
        ("The maid puts the teacup in the desk.", "in", "preposition", "on", "teacup", "desk"),
        ("The maid finds the mouse at her desk.", "at", "preposition", "on", "mouse", "desk"),
        ("The detective sits and she smiles.", "she", "pronoun", "he", "detective", "maid"),
        ("Somebody run.", "run", "agreement", "runs", "detective", None),
    ],
)
def test_a_mistake_falls_on_the_entity_it_is_about(text, word, kind, correction, victim, target):
    direction = word if kind == "preposition" else None
    (mistake,) = mark(text, {word: (kind, correction, 0.5, direction)})
    blame = Blame(reading_of(text, mistakes=[mistake]), OFFICE)
    assert blame.victim(mistake).id == victim
    assert blame.effect(mistake, blame.victim(mistake)).target == target


@pytest.mark.parametrize(
    ("written", "direction"), [("beyond", "beyond"), ("during", "during"), ("xiadani", None)]
)
def test_a_preposition_reaches_the_picture_if_the_painter_knows_it(written, direction):
    text = f"The teacup is {written} the desk."
    (mistake,) = mark(text, {written: ("preposition", "on", 0.5, written)})
    assert (
        Blame(reading_of(text, mistakes=[mistake]), OFFICE).effect(mistake, OFFICE.entity("teacup")).direction
        == direction
    )


def test_a_preposition_that_tells_no_place_moves_nothing():
    text = "The detective is examining his desk since two hours."
    (mistake,) = mark(text, {"since": ("preposition", "for", 0.5, "since")})
    blame = Blame(reading_of(text, mistakes=[mistake]), OFFICE)
    victim = blame.victim(mistake)
    assert (victim.id, blame.effect(mistake, victim).target) == ("detective", None)


def test_narration_calls_grandma_by_her_name():
    panel = office_with(thing("grandma"))
    assert narration.of_edits(panel, [Dim(entity_id="grandma")], SceneState.DEGRADED, "en").startswith(
        "Grandma "
    )
