"""Spelling: which word was meant, judged by how people slip and by what fits the sentence."""

import re
from collections.abc import Iterable, Iterator
from math import log
from pathlib import Path

from rapidfuzz.distance import OSA

from grammar_quest.language.embedded.encoder import encoder
from grammar_quest.language.embedded.panel import PanelWords
from grammar_quest.language.embedded.reasons import Fault, Reason
from grammar_quest.language.embedded.sentence import Sentence
from grammar_quest.language.embedded.slips import slip_cost
from grammar_quest.language.embedded.strictness import LENIENCE
from grammar_quest.language.levels import Level
from grammar_quest.language.lexicon import COMMON, lexicon
from grammar_quest.language.screening import is_english_word, is_fit_to_suggest
from grammar_quest.language.words import listed

_CHECKED = re.compile(r"([A-Za-z][a-z]{1,23}|[A-Z]{2,24})('s)?")
_NOISE = re.compile(r"[aou]+h+|h+m+|m+|s+h+|z+|[bg]r+|(?:h[aeo])+")
_CONTEXT = 7
"""Words on each side that the language model reads."""
_CLEAR_LEAD = 5.0
"""A lead, like every score here in log probability, that makes it needless to read the context."""
_UNLISTED = -22.5
"""The score of a word that is right although the lexicon lacks it."""
_UNLISTED_NAME = -14.5
_LISTED = 5.0
_FAR_MORE_COMMON = 100
_SENSELESS = 6.5
_NAME_COST = 7.0
PANEL_BONUS = 4.0
_MOST_CANDIDATES = 40
_KNOWN_AT = {Level.A2: 5000, Level.B1: 2500, Level.B2: 1000, Level.C1: 300, Level.C2: 0}
"""In uses a billion words. A rarer word is less likely to be what a learner at that level meant."""
_BEYOND_THE_LEVEL = 1.5
_ENDINGS = {"NNS": "s", "VBZ": "s", "VBD": "ed", "VBG": "ing"}
_WRONG_JOINT = 2.0
_USUAL_PAIR = -2.0
_OBSCURE = 120
"""In uses a billion words."""
_FAMOUS = frozenset(Path(__file__).with_name("famous.txt").read_text("utf-8").lower().split())
_GLUED = listed("a in at of to on the as no so for each every any all more even thank i")


def correct_spelling(sentence: Sentence, panel: PanelWords, level: Level) -> Sentence:
    known = panel.known
    for index in reversed(range(len(sentence))):
        token = sentence.tokens[index]
        checked = _CHECKED.fullmatch(token.text)
        if not checked or token.faults or token.is_name or (token.text.isupper() and not sentence.is_shouted):
            continue
        word, ending = checked[1].lower(), checked[2] or ""
        quoted = sentence[index - 1] in ('"', "'") and sentence[index + 1] == sentence[index - 1]
        if word in known or quoted or _NOISE.fullmatch(word) or _is_above_suspicion(word, token.text, known):
            continue
        if meant := _meant(sentence, index, panel, level):
            reason = Reason.GARBLED if OSA.distance(word, meant) > 2 else Reason.MISSPELT
            words = [lexicon().capitalized(part) or part for part in meant.split()]
            words[-1] += ending
            fault = Fault(Reason.SPACING if len(words) > 1 else reason, token.text, " ".join(words))
            sentence = sentence.rewrite(index, index + 1, words, fault, settle=False)
    return sentence


def correct_near_misses(sentence: Sentence, known: frozenset[str]) -> Sentence:
    """A real word that makes no sense where a word of the panel, one letter away, makes good sense."""
    unused = sorted(name for name in known - set(sentence.words) if len(name) > 3)
    for index, token in enumerate(sentence.tokens):
        word = token.text
        if len(word) < 4 or not word.islower() or token.faults or word in known:
            continue
        near = [
            name for name in unused if OSA.distance(word, name) == 1 and name not in lexicon().forms(word)
        ]
        fits = encoder().fit(sentence.ended, index, [word, *near]) if near else {}
        best = max(fits, key=fits.__getitem__, default=word)
        if word in fits and fits[best] - fits[word] > _SENSELESS and is_fit_to_suggest(best):
            sentence = sentence.rewrite(
                index, index + 1, [best], Fault(Reason.LOOKALIKE, word, best), settle=False
            )
    return sentence


def likelihoods(sentence: Sentence, index: int, options: Iterable[str]) -> dict[str, float]:
    """The log probability of each option in that place."""
    options = list(options)
    start = max(0, index - _CONTEXT)
    window = sentence.words[start : index + _CONTEXT + 1]
    if window[-1][0].isalnum():
        window.append(".")
    fits = encoder().fit(window, index - start, options)
    # The model has no opinion of a word in several pieces, and too strong a one of the others.
    return {word: 0.7 * fits.get(word, _prior(word) - 1) + 0.3 * _prior(word) for word in options}


def _is_above_suspicion(word: str, written: str, known: frozenset[str]) -> bool:
    """A word as obscure as "withe" is more often a slip than not, and so is "ridding" beside "riding"."""
    if word not in lexicon():
        # The lexicon lacks the plurals of its rarer words.
        stem = word.removesuffix("s")
        return stem in lexicon() and lexicon().frequency(stem) < COMMON and not lexicon().paradigms(stem)
    uses = _uses(word)
    if not written.islower() or uses >= COMMON or lexicon().forms(word) & known:
        return True
    if uses <= _OBSCURE and not lexicon().paradigms(word):
        return False
    neighbours = set(lexicon().near(word, 1)) - lexicon().forms(word)
    return not any(
        each in known or lexicon().frequency(each) > _FAR_MORE_COMMON * uses for each in neighbours
    )


def _uses(word: str) -> int:
    """Counts of words such as "kat", which only the largest dictionaries have, are mostly of names."""
    uses = lexicon().frequency(word)
    usual = is_english_word(word) or lexicon().capitalized(word) or len(word) < 3
    return uses if usual or lexicon().paradigms(word) or uses > 4 * COMMON else min(uses, _OBSCURE + 1)


def _meant(sentence: Sentence, index: int, panel: PanelWords, level: Level) -> str | None:
    word, known = sentence[index].removesuffix("'s"), panel.known
    capital = sentence.tokens[index].text[0].isupper() and not sentence.is_shouted
    if capital and (not sentence.opens(index) or sentence[index].endswith("'s")):
        return _misspelt_name(word, {name.lower() for name in panel.names | panel.things})
    options = _candidates(word, known) | _inflections(word) | dict(_splits(sentence, index))
    costs = {
        option: cost + _BEYOND_THE_LEVEL * (option not in known and _is_beyond(level, option))
        for option, cost in options.items()
        if is_fit_to_suggest(option)
    }
    bonus = dict.fromkeys(known & costs.keys(), PANEL_BONUS)
    scores = {option: _prior(option) + bonus.get(option, 0) - cost for option, cost in costs.items()}
    ranked = sorted(scores, key=lambda option: (-scores[option], option))
    if not ranked:
        return None
    contested = len(ranked) > 1 and scores[ranked[0]] - scores[ranked[1]] < _CLEAR_LEAD
    if contested or capital or word in lexicon():
        fits = likelihoods(sentence, index, ranked)
        scores = {option: fits[option] + bonus.get(option, 0) - costs[option] for option in ranked}
    best = max(ranked, key=scores.__getitem__)
    if capital and best not in known and _is_where_a_name_stands(sentence, index, best):
        return None
    return best if scores[best] > _as_written(word, capital) + max(0, LENIENCE[level]) else None


def _is_where_a_name_stands(sentence: Sentence, index: int, rival: str) -> bool:
    fits = likelihoods(sentence, index, ["he", "she", rival])
    return max(fits["he"], fits["she"]) > fits[rival] + _CLEAR_LEAD / 2 and len(rival) > 3


def _is_beyond(level: Level, words: str) -> bool:
    forms = (lexicon().forms(word) | {word} for word in words.split())
    return any(max(map(lexicon().frequency, each)) < _KNOWN_AT[level] for each in forms)


def _as_written(word: str, capital: bool) -> float:
    """A short word may lie near a listed one by chance, so it gets more benefit of the doubt."""
    if word in lexicon():
        return log(max(_uses(word), 20) / 1e9) + _LISTED
    return (_UNLISTED_NAME if capital else _UNLISTED) + 1.5 * (6 - min(len(word), 9))


def _misspelt_name(word: str, names: set[str]) -> str | None:
    """Any name may be right, so only a near miss of a famous one or of the scene's own counts."""
    near = (name for name in _FAMOUS | names if name[0] == word[0] and OSA.distance(word, name) == 1)
    return min((name for name in near if len(name) > 5), default=None)


def _candidates(word: str, known: frozenset[str]) -> dict[str, float]:
    near = {*lexicon().near(word, 1 if len(word) < 4 else 2), *lexicon().soundalikes(word)}
    near |= {name for name in known if OSA.distance(word, name) <= 2}
    if len(word) > 6 and not any(OSA.distance(word, other) == 1 for other in near):
        near |= set(lexicon().near(word, 3))
    likely = sorted(near - {word}, key=lambda other: (4 * OSA.distance(word, other) - _prior(other), other))
    return {
        other: slip_cost(word, other)
        + _NAME_COST * (bool(lexicon().capitalized(other)) and other not in _FAMOUS)
        for other in likely[:_MOST_CANDIDATES]
    }


def _inflections(word: str) -> dict[str, float]:
    """An ending that was put on without the change that it needs: "cherrys", "stoped"."""
    stems = ((word.removesuffix(ending), tag) for tag, ending in _ENDINGS.items() if word.endswith(ending))
    forms = (lexicon().form(stem, tag) for stem, tag in stems if lexicon().is_a(stem, "NN", "VB"))
    return {form: _WRONG_JOINT for form in forms if form and form != word}


def _splits(sentence: Sentence, index: int) -> Iterator[tuple[str, float]]:
    """Two words that lost their space, which a few such as "a" in "alot" do most easily."""
    word = sentence[index].removesuffix("'s")
    for cut in range(1, len(word) - 1):
        parts = word[:cut], word[cut:]
        common = all(lexicon().frequency(part) > 10 * COMMON for part in parts)
        if not common or not all(len(part) > 2 or part in _GLUED for part in parts):
            continue
        if parts[0] in _GLUED:
            yield " ".join(parts), 2.5
        elif _go_together(sentence, index, *parts):
            yield " ".join(parts), 8.0


def _go_together(sentence: Sentence, index: int, first: str, second: str) -> bool:
    """True of "ice cream". Two nouns that seldom meet make a new word, such as "moonflower"."""
    if not (lexicon().is_a(first, "NN", "JJ") and lexicon().is_a(second, "NN", "NNS")):
        return True
    words = [*sentence.words[:index], first, second, *sentence.ended[index + 1 :]]
    return encoder().fit(words, index, [first]).get(first, _USUAL_PAIR) > _USUAL_PAIR


def _prior(words: str) -> float:
    """Words that are run together belong together, more often than chance would have it."""
    parts = words.split()
    return sum(log(max(lexicon().frequency(part), 20) / 1e9) for part in parts) + 2 * (len(parts) - 1)
