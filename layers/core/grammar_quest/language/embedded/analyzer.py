"""The embedded analyzer, from a passage to its mistakes."""

from collections.abc import Iterator

from grammar_quest.common.values import EMBEDDED
from grammar_quest.language.analysis import Analysis, Passage
from grammar_quest.language.embedded import finishing, rules, typos
from grammar_quest.language.embedded.correcting import Corrector
from grammar_quest.language.embedded.panel import PanelWords
from grammar_quest.language.embedded.rechecking import recheck
from grammar_quest.language.embedded.reporting import report
from grammar_quest.language.embedded.sentence import Sentence
from grammar_quest.language.embedded.spelling import correct_near_misses, correct_spelling
from grammar_quest.language.embedded.tense import correct_tense
from grammar_quest.language.levels import Level
from grammar_quest.language.screening import is_english
from grammar_quest.language.words import Word, in_parts, is_list_marker, is_readable, sentences_of


def analyze(passage: Passage) -> Analysis:
    changes = (change for sentence in _corrected(passage) for change in sentence.changes(passage.text))
    return Analysis(mistakes=report(changes, passage), engine=EMBEDDED)


def _corrected(passage: Passage) -> Iterator[Sentence]:
    panel, quotes = PanelWords.of(passage), 0
    for whole in sentences_of(passage.text):
        for words in in_parts(whole):
            readable = [word for word in words if is_readable(word.text) and not is_list_marker(word.text)]
            sentence = Sentence.of(readable, panel.names, starts_quoted=quotes % 2 == 1)
            quotes += sentence.words.count('"')
            if not _is_english(readable, panel.known):
                continue
            sentence = _correct_words(sentence, panel, passage.level)
            sentence = _correct_grammar(sentence, passage, panel)
            sentence = rules.capitalize_names(rules.match_articles_to_sounds(sentence), panel.names)
            if not is_list_marker(whole[0].text):
                if words[0] is whole[0]:
                    sentence = rules.capitalize_opening(sentence)
                if readable[-1] is whole[-1] and passage.level is not Level.A2:
                    sentence = finishing.add_stop(sentence)
            yield typos.add_spaces(sentence, passage.text)


def _correct_words(sentence: Sentence, panel: PanelWords, level: Level) -> Sentence:
    sentence = rules.add_apostrophes(typos.use_latin_letters(sentence))
    sentence = rules.replace_second_modal(rules.correct_irregular_forms(sentence, panel.known))
    sentence = rules.tell_for_say(rules.drop_to_after_modal(sentence))
    sentence = rules.agree_as_in_an_answer(sentence, panel)
    sentence = correct_near_misses(correct_spelling(sentence, panel, level), panel.known)
    return rules.match_articles_to_sounds(sentence)


def _correct_grammar(sentence: Sentence, passage: Passage, panel: PanelWords) -> Sentence:
    """Tagging costs nothing where the words have not changed since the last time."""
    corrector, strict = Corrector(passage, panel), passage.level is not Level.A2
    sentence = finishing.correct_plurals(sentence, corrector.tag(sentence))
    if strict:
        sentence = finishing.lower_stray_capitals(sentence, corrector.tag(sentence), panel.things)
        sentence = finishing.put_oneself_last(sentence, corrector.tag(sentence))
    sentence = finishing.join_helper_to_verb(corrector.correct(sentence))
    if (retold := correct_tense(sentence, corrector.tag(sentence), passage)) is not sentence:
        sentence = corrector.correct(retold)
    if strict:
        sentence = finishing.complete_fragment(
            sentence, corrector.tag(sentence), in_scene=bool(passage.tense)
        )
    return recheck(corrector.evidence(sentence))


def _is_english(words: list[Word], known: frozenset[str]) -> bool:
    text = " ".join(word.text for word in words)
    return any(letter.isalpha() for letter in text) and is_english(text, known)
