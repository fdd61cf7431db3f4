"""Manifests as people write them before they have read the manual."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar_quest.art.library import library
from grammar_quest.comic.authoring.cast import item_for
from grammar_quest.comic.authoring.format import name_of
from grammar_quest.comic.authoring.manifest import from_data, load
from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.comic.authoring.sources import Files
from grammar_quest.comic.marking import Writer
from grammar_quest.comic.scene import as_written
from grammar_quest.comic.staging.pieces import Area
from grammar_quest.comic.staging.stage import boxes, staged
from grammar_quest.common import documents
from grammar_quest.common.documents import DocumentError
from grammar_quest.ink.stage import Box
from grammar_quest.language.levels import Level
from tests.support.product import product
from tests.support.quests import EXAMPLE, line_of

FIRST_DRAFT = """\
Title: Rex: the Return
tense: Past Continuous
cast:
  Rex: dog
panels:
  - question: What was Rex doing?
    answer: Rex was sleeping under the bench.
    background: Park
    entities:
      Bench: {x: 60}
      Rex: {under: Bench, pose: Sleeping}
      bike:
  - prompt: What happened then?
    answers: [A girl kicked a ball.]
"""
FAULTY = """\
level: Z9
panels:
  - promt: Who sleeps?
    answers: [The cat are sleeping.]
  - background: park
    entities: [gril]
    answers: [The girl run fastly.]
  - answers: []
  - answers: [A dog eats a cake.]
    points: Passive
"""
CAT = "A cat sleeps on a table."


@pytest.fixture(scope="module")
def marker(tmp_path_factory):
    with product(tmp_path_factory.mktemp("data"), prepared=False) as services:
        yield services.comics.embedded_marker


@pytest.fixture
def approved(marker):
    return lambda text: Proofreader(marker).approve(Files({"quest.yaml": text.encode()})).quest


def scene_of(**panel):
    return as_written(from_data({"panels": [panel]}).quest)[0]


def test_nothing_but_prompts_and_answers_will_do(approved):
    quest = approved("- prompt: Who sleeps?\n  answers: The cat sleeps.\n- answer: The dog ran away.")
    assert (quest.meta.id, quest.meta.title["en"]) == ("the-cat-sleeps", "The cat sleeps")
    assert [panel.prompt["en"] for panel in quest.panels] == ["Who sleeps?", "What happened?"]


def test_a_first_natural_draft_passes(approved):
    quest = approved(FIRST_DRAFT)
    first, second = as_written(quest)
    assert (quest.meta.id, quest.meta.title["en"]) == ("rex-the-return", "Rex: the Return")
    assert [(panel.tense, panel.points) for panel in quest.panels] == [
        ("past", ("past_continuous",)),
        ("past", ()),
    ]
    assert [(each.name, each.item) for each in first.panel.entities[2:]] == [
        ("Rex", "dog"),
        ("bike", "bicycle"),
    ]
    assert [(place.relation, place.landmarks) for place in first.actors["rex"].places] == [
        ("under", ("bench",))
    ]
    assert "ball" in second.actors


@pytest.mark.parametrize(
    ("name", "tense", "points"),
    [
        ("Simple past", "past", ("past_simple",)),
        ("present progressive", "present", ("present_continuous",)),
        ("present_perfect", "present", ("present_perfect",)),
        ("be going to", "future", ("going_to",)),
        ("future perfect", "future", ()),
    ],
)
def test_a_tense_may_have_its_ordinary_name(name, tense, points):
    panel = scene_of(answers=CAT, tense=name).panel
    assert (panel.tense, panel.points) == (tense, points)


def test_faults_in_fields_names_and_answers_are_all_told_at_once(approved):
    with pytest.raises(DocumentError) as raised:
        approved(FAULTY)
    told = {(fault.line, fault.cause) for fault in raised.value.faults}
    for words, cause in {
        "Z9": "`level`",
        "promt": "Did you mean `prompt`",
        "cat are": "change “are” to “is”",
        "gril": "Did you mean `girl`",
        "run fastly": "The analyzer would",
        "answers: []": "`answers`",
        "Passive": "No answer uses `passive`",
    }.items():
        assert any(line == line_of(words, FAULTY) and cause in each for line, each in told), words


def test_a_lenient_manifest_may_name_what_cannot_be_drawn(approved):
    manifest = "panels: [{answers: A girl feeds a quokka.}]"
    with pytest.raises(DocumentError, match="can't draw “quokka”"):
        approved(manifest)
    assert "girl" in as_written(approved(f"lenient: true\n{manifest}"))[0].actors


def test_an_answer_that_its_author_vouches_for_is_marked_for_nobody(approved, marker):
    manifest = "- answers: The team are eating a informations.\n  picture: A boy eats."
    with pytest.raises(DocumentError, match="analyzer"):
        approved(manifest)
    [scene] = as_written(approved(f"{manifest}\n  vouched: The team are eating a informations."))
    turn = marker.mark("The team are eating a informations.", scene, Writer(Level.B2))
    assert (turn.mistakes, turn.coverage.answers) == ((), True)
    assert marker.mark("The boy are eating.", scene, Writer(Level.B2)).mistakes


def test_what_is_adjusted_takes_along_what_it_bears_and_nothing_else():
    panel = {"answers": CAT, "extras": "ball"}
    before = boxes(staged(scene_of(**panel), None))
    after = boxes(staged(scene_of(**panel, adjust={"table": {"x": 25, "y": 80, "scale": 0.5}}), None))
    table, cat = after["table"], after["cat"]
    assert (table.x + table.width / 2, table.y + table.height) == pytest.approx((240, 576), abs=1)
    assert cat.width == pytest.approx(before["cat"].width / 2, abs=1)
    assert table.x < cat.x + cat.width / 2 < table.x + table.width
    assert after["ball"] == before["ball"]


def test_a_learners_sentence_moves_what_its_author_has_pinned(marker):
    scene = scene_of(answers=CAT, adjust={"cat": {"x": 10, "y": 30}, "table": {"x": 75}})
    said = marker.mark("The cat sleeps under the table.", scene, Writer(Level.A2)).depiction.edits
    placed = boxes(staged(scene.edited(said), None))
    assert (
        placed["table"].x
        < placed["cat"].x + placed["cat"].width / 2
        < placed["table"].x + placed["table"].width
    )


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("released").glob("*.yaml")), ids=lambda p: p.stem
)
def test_a_released_manifest_gives_the_panels_that_the_release_made_of_it(path):
    released = map(json.loads, path.with_suffix(".jsonl").read_text("utf-8").splitlines())
    for panel, then in zip(load(path).quest.panels, released, strict=True):
        for entity, was in zip(panel.entities, then.pop("entities"), strict=True):
            # A drawing may have been redrawn since, but it stands where it stood.
            assert Area.of(entity.box).foot == Area.of(Box(**was.pop("box"))).foot
            assert entity.model_dump(mode="json", include=set(was)) | {"name": entity.name} == was
        assert panel.model_dump(mode="json", include=set(then)) == then
        assert panel.is_placed


def places_in(value, place=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [each for key, part in parts for each in [(*place, key), *places_in(part, (*place, key))]]


@settings(max_examples=150)
@given(st.data())
def test_a_field_of_the_wrong_kind_never_crashes_the_reader(data):
    manifest = documents.read(EXAMPLE.encode(), "quest.yaml").data
    *within, last = data.draw(st.sampled_from(places_in(manifest)))
    holder = manifest
    for step in within:
        holder = holder[step]
    holder[last] = data.draw(st.sampled_from([None, "", "Dog", "é.", [], ["cat"], [[]], {}, {"Cat": None}]))
    with suppress(DocumentError):
        assert all(panel.is_seen for panel in from_data(manifest).quest.panels)


def test_people_who_are_only_named_are_drawn_and_keep_their_looks(approved):
    quest = approved(
        "- answer: Rose and Tom Baker are eating pizza.\n"
        "- answer: Tom gives an apple to Ben.\n"
        "- answer: Tunde waves his hat at Mrs Green."
    )
    people = {each.name: (each.pronoun, each.item) for each in quest.cast if each.name[0].isupper()}
    assert {name: pronoun for name, (pronoun, _) in people.items()} == {
        "Rose": "she",
        "Tom Baker": "he",
        "Ben": "he",
        "Tunde": "he",
        "Mrs Green": "she",
    }
    assert len(set(people.values())) == len(people)


def test_every_name_in_the_library_means_that_item():
    for name, item in library().items():
        for written in (name, name_of(name), name.title()):
            assert item_for(written, is_background=item.kind == "backgrounds") is item
