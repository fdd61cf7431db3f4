"""What verbs and adjectives look like names only art that exists, and never contradicts itself."""

from collections import Counter

import pytest
import yaml

from grammar_quest.art.library import CONTENT, Kind, files, library
from grammar_quest.comic.depiction.vocabulary import action_for, actions, scenery, unseen
from grammar_quest.language.reading.vocabulary import vocabulary

PLAIN_POSE = "closed"


def looks():
    effects = [action.effect for action in actions().values()]
    return [*actions().values(), *effects, *scenery().moods.values(), *scenery().states.values()]


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def test_every_pose_exists():
    jointed = yaml.safe_load((CONTENT / "figure" / "poses.yaml").read_bytes())
    drawn = {
        pose for folder in ("drawings", "sketches") for poses in files(folder).values() for pose in poses
    }

    assert {pose for look in looks() for pose in look.poses} - {*jointed, *drawn, PLAIN_POSE} == set()


def test_every_emblem_exists():
    assert {look.emblem for look in looks()} - {None, *files("emblems")} == set()


def test_every_prop_and_tool_is_a_thing():
    things = {name for name, item in library().items() if item.kind is Kind.THING}

    assert {name for action in actions().values() for name in (action.prop, action.tool)} - {
        None,
        *things,
    } == set()


def test_every_setting_is_a_background():
    backgrounds = {name for name, item in library().items() if item.kind is Kind.BACKGROUND}

    assert {action.setting for action in actions().values()} - {None, *backgrounds} == set()


def test_every_kind_of_weather_has_words_and_an_overlay():
    assert set(scenery().weather.values()) == set(files("weather"))


def test_every_mood_has_a_look():
    assert set(scenery().moods) == set(vocabulary().moods.values())
    assert all(look.face or look.emblem for look in scenery().moods.values())


def test_every_state_has_words_and_a_look():
    assert set(scenery().state_words.values()) == set(scenery().states)


def test_no_verb_is_in_two_actions():
    assert repeated(verb for action in actions().values() for verb in [*action.verbs, *action.idioms]) == []


def test_no_preposition_has_two_meanings():
    for meanings in (scenery().places, scenery().movements):
        assert repeated(word for words in meanings.values() for word in words) == []


def test_at_least_150_verbs_show_as_a_pose_or_an_emblem():
    shown = {verb for action in actions().values() if action.poses or action.emblem for verb in action.verbs}

    assert len({verb for verb in shown if " " not in verb}) >= 150


def test_no_two_actions_look_the_same():
    pictures = {}
    for name, each in actions().items():
        picture = (
            each.poses,
            each.face,
            each.emblem,
            each.doer or each.object,
            each.prop,
            each.tool,
            each.effect,
        )
        pictures.setdefault(picture, []).append(name)

    assert [names for names in pictures.values() if len(names) > 1] == []


def test_no_word_that_is_drawn_is_called_unseen():
    adjectives = {*scenery().state_words, *vocabulary().moods, *vocabulary().colours, *vocabulary().sizes}

    assert {verb for verb in unseen().verbs if action_for(verb)} == set()
    assert unseen().adjectives & {*adjectives, *scenery().weather} == set()
    assert unseen().nouns & {*scenery().body, *scenery().weather} == set()


@pytest.mark.parametrize(
    "verb",
    [
        "kill",
        "shoot",
        "stab",
        "murder",
        "die",
        "bleed",
        "strangle",
        "drown",
        "smoke",
        "undress",
        "strip",
        "whip",
    ],
)
def test_a_verb_unfit_for_children_is_left_undrawn(verb):
    assert action_for(verb) is None
    assert verb not in unseen().verbs


def test_an_action_that_holds_a_risky_tool_is_never_done_to_anyone():
    risky = [action for action in actions().values() if action.tool and library()[action.tool].risky]

    assert risky
    assert [action.name for action in risky if not action.is_harmful] == []
