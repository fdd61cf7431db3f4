import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from grammar_quest.adventure import format as adventure_format
from grammar_quest.adventure.context import Context
from grammar_quest.adventure.engines import Attempt, Category, Objection, Verdict
from grammar_quest.adventure.grading import grade, with_mistakes
from grammar_quest.adventure.scoring import Scoring
from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.language.mistakes import Mistake, MistakeType

TEXT = "I open the old door with my rusty key."


def mistake(number, kind):
    span = {"start": number, "end": number + 1, "fragment": TEXT[number]}
    return Mistake(id=f"m{number + 1}", type=kind, correction="x", severity=0.5, explanation="Why.", **span)


def graded(types=(), categories=(), **scoring):
    verdict = Verdict(
        mistakes=[mistake(number, kind) for number, kind in enumerate(types)],
        objections=[Objection(category=each, explanation="No.", suggestion="Knock.") for each in categories],
        engine="fake",
    )
    return grade(
        Attempt(text=TEXT, context=Context()), lambda _: verdict, Scoring(**scoring), lambda *_: None
    )


def categories(findings):
    return [finding.category for finding in findings]


def test_a_clean_turn_has_full_marks():
    result = graded()
    assert (result.accepted, result.hp_damage, result.score, result.errors) == (True, 0, 100, ())


def test_a_major_mistake_costs_two_and_a_minor_one_costs_one():
    result = graded(["spelling", "run_on"])
    assert (result.hp_damage, result.score) == (-3, 70)


def test_grammar_is_capped_and_warnings_come_on_top():
    result = graded(["fragment"] * 4, ["META_GAMING", "OUT_OF_CHARACTER"])
    assert (result.accepted, result.hp_damage, result.score) == (True, -8, 20)


def test_weights_tiers_and_the_cap_are_configuration():
    assert (
        graded(["article", "fragment"], major_types=["article"], major=7, minor=0, grammar_cap=9).hp_damage
        == -7
    )
    assert graded(["article"] * 4, minor=4, grammar_cap=12).score == 0


@pytest.mark.parametrize("category", sorted(set(Category) - {"META_GAMING", "OUT_OF_CHARACTER"}))
def test_a_blocked_turn_costs_nothing(category):
    result = graded(["run_on"], [category, "META_GAMING"])
    assert (result.accepted, result.hp_damage, result.feedback[0].category) == (False, 0, category)


def test_anachronism_outranks_an_impossible_action():
    assert categories(graded(categories=["IMPOSSIBLE_ACTION", "ANACHRONISM"]).errors) == ["ANACHRONISM"]


def test_the_quest_layer_gives_at_most_one_error():
    result = graded(["spelling"], ["OFF_TOPIC", "INAPPROPRIATE_CONTENT", "ANACHRONISM"])
    assert categories(result.errors) == ["INAPPROPRIATE_CONTENT"]


def test_a_category_given_twice_is_paid_for_once():
    assert graded(categories=["META_GAMING", "META_GAMING"]).hp_damage == -1


def test_feedback_is_the_three_costliest_errors():
    result = graded(["spelling", "article", "run_on", "tense"], ["OUT_OF_CHARACTER"])
    assert len(result.errors) == 5
    assert categories(result.feedback) == ["OUT_OF_CHARACTER", "run_on", "spelling"]
    assert result.feedback_summary.splitlines() == [
        "Hit points lost: 7.",
        "• No. Knock.",
        "• “o” → “x”: Why.",
        "• “I” → “x”: Why.",
    ]


def test_withdrawing_a_mistake_beyond_the_cap_gives_nothing_back():
    before = graded(["spelling"] * 6, ["META_GAMING"])
    result = with_mistakes(before, before.mistakes[1:], Scoring(), "en")
    assert (len(result.mistakes), result.hp_damage) == (5, -6)


@given(st.lists(st.sampled_from(MistakeType), max_size=12), st.lists(st.sampled_from(Category), max_size=4))
def test_the_score_always_follows_from_the_damage(types, objections):
    result = graded(types, objections)
    assert -8 <= result.hp_damage <= 0
    assert result.score == 100 + 10 * result.hp_damage
    assert result.feedback == result.errors[:3]
    assert result.accepted or result.hp_damage == 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_phrase_with_the_same_blanks(language):
    def blanks(name):
        path = adventure_format.BUNDLED.parents[1] / "phrases" / f"{name}.yaml"
        return {
            key: phrase.partition("{")[2].partition("}")[0]
            for key, phrase in yaml.safe_load(path.read_bytes()).items()
        }

    assert blanks(language) == blanks("en")
