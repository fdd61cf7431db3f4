"""The embedded analyzer, from a passage to its mistakes."""

from collections.abc import Iterator
from pathlib import Path

from grammar_quest.common.phrasebook import Phrasebook
from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.analysis import Analysis, Passage
from grammar_quest.language.embedded import finishing, rules
from grammar_quest.language.embedded.correcting import Corrector
from grammar_quest.language.embedded.sentence import Change, Sentence
from grammar_quest.language.embedded.spelling import correct_spelling
from grammar_quest.language.embedded.strictness import LENIENCE
from grammar_quest.language.embedded.tense import correct_tense, stated_tense
from grammar_quest.language.levels import Level
from grammar_quest.language.mistakes import Mistake
from grammar_quest.language.screening import is_english
from grammar_quest.language.words import Word, in_parts, is_readable, plain, sentences_of

_EXPLANATIONS = Phrasebook(Path(__file__).with_name("explanations"))


def analyze(passage: Passage) -> Analysis:
    changes = (change for sentence in _corrected(passage) for change in sentence.changes(passage.text))
    real = (change for change in changes if _is_real(change, passage.text))
    mistakes = (_mistake(f"m{number}", change, passage) for number, change in enumerate(real, 1))
    return Analysis(mistakes=tuple(mistakes), engine=EMBEDDED)


def _corrected(passage: Passage) -> Iterator[Sentence]:
    given = frozenset(word for name in passage.names for word in plain(name).split())
    known = frozenset(word.lower() for word in given)
    things = frozenset(word for word in given if word.islower())
    names = frozenset(word for word in given if word[0].isupper() and word.lower() not in things)
    for whole in sentences_of(passage.text):
        for words in in_parts(whole):
            readable = [word for word in words if is_readable(word.text)]
            if not _is_english(readable, known):
                continue
            sentence = _correct_words(Sentence.of(readable, names), known, passage.level)
            sentence = _correct_grammar(sentence, Corrector(passage), passage, things)
            sentence = rules.capitalize_names(rules.match_articles_to_sounds(sentence), names)
            if words[0] is whole[0]:
                sentence = rules.capitalize_opening(sentence)
            if readable[-1] is whole[-1] and passage.level is not Level.A2:
                sentence = finishing.add_stop(sentence)
            yield sentence


def _correct_words(sentence: Sentence, known: frozenset[str], level: Level) -> Sentence:
    sentence = rules.correct_irregular_forms(rules.add_apostrophes(sentence), known)
    return rules.match_articles_to_sounds(correct_spelling(sentence, known, LENIENCE[level]))


def _correct_grammar(
    sentence: Sentence, corrector: Corrector, passage: Passage, things: frozenset[str]
) -> Sentence:
    """Tagging costs nothing where the words have not changed since the last time."""
    strict = passage.level is not Level.A2
    sentence = finishing.correct_plurals(sentence, corrector.tag(sentence))
    if strict:
        sentence = finishing.lower_stray_capitals(sentence, corrector.tag(sentence), things)
        sentence = finishing.put_oneself_last(sentence, corrector.tag(sentence))
    sentence = corrector.correct(sentence)
    if passage.tense or stated_tense(sentence):
        sentence = correct_tense(sentence, corrector.tag(sentence), passage.tense)
    if strict and (passage.tense or sentence[0] in finishing.SUBORDINATORS):
        sentence = finishing.complete_fragment(
            sentence, corrector.tag(sentence), in_scene=bool(passage.tense)
        )
    return sentence


def _is_english(words: list[Word], names: frozenset[str]) -> bool:
    text = " ".join(word.text for word in words)
    return any(letter.isalpha() for letter in text) and is_english(text, names)


def _is_real(change: Change, text: str) -> bool:
    """Edits can cancel out, and one that joins words must not swallow an emoji between them."""
    fragment = plain(text[change.start : change.end])
    return fragment != plain(change.correction) and all(map(is_readable, "".join(fragment.split())))


def _mistake(id: str, change: Change, passage: Passage) -> Mistake:
    faults = sorted(change.faults, key=lambda fault: -fault.reason.severity)
    gravest = faults[0]
    aggravation = sum(
        fault.reason.severity / 2 for fault in faults if fault.reason.type != gravest.reason.type
    )
    explanations = (
        _EXPLANATIONS.say(passage.language, fault.reason.phrase, written=fault.written, meant=fault.meant)
        for fault in faults
    )
    return Mistake(
        id=id,
        type=gravest.reason.type,
        start=change.start,
        end=change.end,
        fragment=passage.text[change.start : change.end],
        correction=change.correction,
        severity=round(min(1, gravest.reason.severity + aggravation), 2),
        explanation=" ".join(explanations),
        direction=gravest.direction,
    )
