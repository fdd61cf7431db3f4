"""What holds for any text at all."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from string import Formatter

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar_quest.common.phrasebook import LANGUAGES
from grammar_quest.language import embedded
from grammar_quest.language.analysis import Passage, Tense
from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.embedded.reasons import Reason
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import DIRECTIONS, MistakeType, corrected
from grammar_quest.language.words import LONGEST_SENTENCE, in_parts, sentences_of

PIECES = (
    "The the a An he him Me I and is are will won't not more to at because cat cats goed open opens opening "
    "big red teh alot dont it's Xiadani NPC yesterday 8 , . ? ! \" ' ( - … 🐉 \u00ad ß İ ½ ﬁ ¨ ´ _"
)
jumbles = st.lists(
    st.tuples(st.sampled_from(PIECES.split()), st.sampled_from([" "] * 8 + ["", "\n", "\u00a0"])), max_size=14
).map(lambda pairs: "".join(piece + space for piece, space in pairs))


@settings(max_examples=150)
@given(jumbles | st.text(max_size=40), st.sampled_from(Level), st.sampled_from([None, *Tense]))
def test_spans_fit_the_text_and_only_a_hint_changes_nothing(text, level, tense):
    mistakes = analyze(Passage(text=text, level=level, tense=tense)).mistakes
    assert [each.id for each in mistakes] == [f"m{number + 1}" for number in range(len(mistakes))]
    assert all(first.end <= second.start for first, second in pairwise(mistakes))
    for each in mistakes:
        assert text[each.start : each.end] == each.fragment
        assert (each.correction == each.fragment) == each.hint_only
        assert each.type not in DIRECTIONS or each.direction in DIRECTIONS[each.type]
    assert corrected(text, mistakes).count("🐉") == text.count("🐉")


def test_a_text_without_stops_is_read_in_parts_and_to_its_end():
    text = "the cat sleeps and " * 40 + "the dog is hungy"
    assert all(len(part) <= LONGEST_SENTENCE for whole in sentences_of(text) for part in in_parts(whole))
    assert analyze(Passage(text=text)).mistakes[-1].correction == "hungry."


@pytest.mark.parametrize(
    "text", ["a" * 20_000, "a." * 2000, "x@" * 300, "\u200b" * 20_000, "supercalifragilistic-" * 900]
)
def test_an_endless_word_is_no_mistake_of_spelling(text):
    assert "spelling" not in [each.type for each in analyze(Passage(text=text)).mistakes]


def test_threads_get_the_answers_that_one_would():
    passages = [Passage(text=f"She have {number} cat and he dont like they.") for number in range(2, 10)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(analyze, passages)) == [analyze(passage) for passage in passages]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_is_explained_with_the_same_words_in_every_language(language):
    def blanks(language):
        phrases = yaml.safe_load(
            (Path(embedded.__file__).parent / f"explanations/{language}.yaml").read_bytes()
        )
        return {
            key: {name for _, name, *_ in Formatter().parse(text) if name} for key, text in phrases.items()
        }

    assert blanks(language) == blanks("en")
    assert set(blanks(language)) == {each.phrase for each in Reason} | {
        f"hint.{kind}" for kind in MistakeType
    }


def test_only_the_explanation_is_in_the_players_language():
    english, spanish = (
        analyze(Passage(text="He open it.", language=tag)).mistakes[0] for tag in ("en", "es-MX")
    )
    assert "Escribe «opens»" in spanish.explanation
    assert spanish.model_copy(update={"explanation": english.explanation}) == english
