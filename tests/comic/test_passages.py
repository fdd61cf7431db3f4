"""What the analyzer is told of a panel."""

import pytest

from grammar_quest.comic.authoring.proof import Proofreader
from grammar_quest.comic.authoring.sources import source_at
from grammar_quest.comic.bundled import bundled
from grammar_quest.comic.edits import Remove
from grammar_quest.comic.embedded.coverage import EmbeddedCoverage
from grammar_quest.comic.judging.judge import PictureJudge
from grammar_quest.comic.marking import Marker, Writer, passage_of
from grammar_quest.comic.scene import Scene, as_written
from grammar_quest.comic.stages import empty_stage
from grammar_quest.comic.statements import facts_of
from grammar_quest.common.documents import DocumentError
from grammar_quest.language.embedded.models import LocalModels
from grammar_quest.language.levels import Level
from tests.support import marker
from tests.support.quests import example, folder_of

MODELS = LocalModels()
QUESTS = {package.quest.meta.id: package.quest for package in bundled()}


def marking(analyze):
    return Marker(analyze, MODELS.parse, EmbeddedCoverage(PictureJudge(MODELS)), MODELS.screen)


def scene_of(quest, number):
    return as_written(QUESTS[quest])[number - 1]


@pytest.mark.parametrize(
    ("quest", "number", "fact"),
    [
        ("moon", 2, "The cat is on the suitcase."),
        ("moon", 3, "Grandma is on the rocket."),
        ("detective", 1, "The crumbs are on the desk."),
        ("detective", 2, "We can see the door."),
        ("pirate", 5, "The duck is in the chest."),
        ("pirate", 6, "The octopus is in the bath."),
    ],
)
def test_the_analyzer_is_told_what_the_panel_shows_and_its_answers(quest, number, fact):
    asked, scene = [], scene_of(quest, number)
    answer = scene.panel.answers[0]
    marking(lambda passage: (asked.append(passage), marker.analyze(passage))[1]).mark(
        answer, scene, Writer(Level.B1)
    )
    assert fact in asked[0].facts
    assert asked[0].answers == scene.panel.answers


def test_what_is_gone_or_has_fallen_is_on_nothing():
    facts = facts_of(scene_of("moon", 2).edited([Remove(entity_id="table")]))
    assert set(facts) == {"We can see the suitcase.", "We can see the cat.", "We can see Grandma."}


@pytest.mark.parametrize(
    ("answer", "facts"),
    [
        ("Three cats sleep under a red table.", {"The cats are under the table.", "The table is red."}),
        ("Two sheep stand behind the children.", {"The sheep are behind the children."}),
        ("A boy puts an apple into a box.", {"The apple is in the box.", "We can see the boy."}),
    ],
)
def test_a_panel_staged_from_an_answer_has_facts_too(answer, facts):
    scene = Scene.of(marking(marker.analyze).staged_from([answer], empty_stage()))
    passage = passage_of("It is.", scene, Writer(Level.B1))
    assert facts <= set(passage.facts)
    assert passage.answers == (answer,)


def test_a_faulty_model_answer_cannot_vouch_for_itself(tmp_path):
    def trusting(passage):
        return marker.analyze(
            passage.model_copy(update={"text": ""}) if passage.text in passage.answers else passage
        )

    manifest = example(("The girl kicks the ball.", "The girl blorfs the ball."))
    with pytest.raises(DocumentError, match=r"would mark “blorfs” \(word choice\)"):
        Proofreader(marking(trusting)).approve(source_at(folder_of(tmp_path, {"quest.yaml": manifest})))


@pytest.mark.parametrize("quest", QUESTS.values(), ids=QUESTS)
def test_every_model_answer_is_clean_at_any_level_without_its_own_word_for_it(quest):
    authors = [
        Writer(level, names=quest.names, is_author=True) for level in {Level.A2, quest.meta.level, Level.C2}
    ]
    marked = {
        (answer, author.level): [(mistake.fragment, mistake.correction) for mistake in mistakes]
        for scene in as_written(quest)
        for answer in scene.panel.answers
        for author in authors
        if (mistakes := MODELS.analyze(passage_of(answer, scene, author)).mistakes)
    }
    assert marked == {}
