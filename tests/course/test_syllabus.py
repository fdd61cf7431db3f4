"""What the bundled quests and stories come to, as a course."""

from grammar_quest.comic.bundled import MANIFESTS, bundled
from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.language.points import points


def of_kind(kind):
    return [package.quest for package in bundled() if package.quest.meta.kind == kind]


def test_the_quests_between_them_call_for_every_point():
    assert {point for quest in of_kind("quest") for point in quest.points} == set(points())
    assert all(5 <= len(quest.panels) <= 8 for quest in of_kind("quest"))


def test_a_beginner_has_six_quests_in_the_present():
    def is_for_beginners(quest):
        levels = {points()[point].level for point in quest.points}
        return levels == {"A1"} and {panel.tense for panel in quest.panels} == {"present"}

    assert sum(map(is_for_beginners, of_kind("quest"))) >= 6


def test_each_story_has_three_pictures():
    assert [len(story.panels) for story in of_kind("story")] == [3] * 12


def test_each_is_in_the_folder_of_its_id_and_speaks_every_language():
    assert {package.quest.meta.id for package in bundled()} == set(MANIFESTS)
    for quest in (package.quest for package in bundled()):
        texts = (quest.meta.title, quest.meta.summary, quest.ending, *(each.prompt for each in quest.panels))
        assert all(set(text) == set(LANGUAGES) for text in texts), quest.meta.id
