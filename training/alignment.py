"""Works out what a learner did to a sentence, from the sentence and its correction."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from grammar_quest.language.embedded.tags import AUXILIARIES, OTHER_WORD, SMALL_WORDS, Action
from grammar_quest.language.lexicon import lexicon
from training.draft import small
from training.parsing import Parsed, Token

_LONGEST_REORDERING = 8
_FORMS = {
    "VB": Action.BASE,
    "VBP": Action.PRESENT,
    "VBZ": Action.THIRD_PERSON,
    "VBD": Action.PAST,
    "VBN": Action.PARTICIPLE,
    "VBG": Action.GERUND,
    "NN": Action.SINGULAR,
    "NNS": Action.PLURAL,
    "JJ": Action.POSITIVE,
    "JJR": Action.COMPARATIVE,
    "JJS": Action.SUPERLATIVE,
}
_BY_ENDING = frozenset(("have", "has", "had", "do", "does", "did"))
"""Auxiliaries that the faults inflect as they do any other verb."""


class Step(NamedTuple):
    """The learner wrote `written` for the right words from `start` to `end`. Either may be empty."""

    start: int
    end: int
    written: tuple[str, ...]


def align(written: Sequence[str], right: Parsed) -> list[Step]:
    """The cheapest steps. Each adds, drops or changes a word, splits one, or swaps two runs of words."""
    meant = [token.text for token in right]

    @cache
    def best(i: int, j: int) -> tuple[float, int, int]:
        if i < len(written) and j < len(meant) and written[i] == meant[j]:
            return best(i + 1, j + 1)[0], 1, 1
        return min(
            ((cost + best(i + a, j + b)[0], a, b) for cost, a, b in _ways(written[i:], right[j:])),
            default=(0, 0, 0),
        )

    steps, i, j = [], 0, 0
    while i < len(written) or j < len(meant):
        _, a, b = best(i, j)
        if list(written[i : i + a]) != meant[j : j + b]:
            steps.append(Step(j, j + b, tuple(written[i : i + a])))
        i, j = i + a, j + b
    return steps


def rotation(written: Sequence[str], meant: Sequence[str]) -> int | None:
    """How many of the right words the learner put last instead of first, if one move would undo that."""
    cuts = (cut for cut in range(1, len(meant)) if min(cut, len(meant) - cut) <= 2)
    return next((cut for cut in cuts if list(written) == [*meant[cut:], *meant[:cut]]), None)


@cache
def repair(written: str, meant: str, tag: str) -> tuple[Action, str | None]:
    """The action that turns one word into the other, and the small word that it puts in."""
    helper = meant in AUXILIARIES and not (meant in _BY_ENDING and written in lexicon().forms(meant))
    if not helper and (action := _inflection(written, meant, tag)):
        return action, None
    if small(meant) in SMALL_WORDS and (helper or written in SMALL_WORDS or "'" in written):
        return Action.REPLACE, small(meant)
    if meant in lexicon().family(written):
        return Action.DERIVE, None
    if meant in lexicon().lookalikes(written):
        return Action.RESPELL, None
    word = next((each for each in (small(meant), lexicon().lemma(meant, tag)) if each in SMALL_WORDS), None)
    return Action.REPLACE, word or OTHER_WORD


def _ways(written: Sequence[str], right: Parsed) -> Iterator[tuple[float, int, int]]:
    """What each way forward costs, and how many words of either side it takes."""
    if written:
        yield 1, 1, 0
    if right:
        yield 1, 0, 1
    if not written or not right:
        return
    yield _cost(written[0], right[0]), 1, 1
    if len(written) > 1 and written[0] + written[1] == right[0].text:
        yield 0.5, 2, 1
    meant = [token.text for token in right[: min(_LONGEST_REORDERING, len(written))]]
    for length in range(2, len(meant) + 1):
        if written[0] in meant[1:length] and rotation(written[:length], meant[:length]):
            yield 1 + length / 10, length, length


def _inflection(written: str, meant: str, tag: str) -> Action | None:
    if meant.endswith("'s") and meant.replace("'", "").startswith(written) and tag.startswith("NN"):
        return Action.POSSESSIVE
    if (written, meant) == ("person", "people") or written == lexicon().lemma(meant, "NNS") + "'s":
        return Action.PLURAL
    related = written in lexicon().forms(meant)
    if written == meant + "s" and not tag.startswith("VB"):
        return Action.SINGULAR
    # The tag is spaCy's, which takes "excited" for an adjective and "faster" for an adverb.
    tag = "VBN" if tag == "JJ" and not lexicon().is_a(written, "JJR", "JJS") else tag
    tags = (each for each in (tag, "VBN", "VBG", "JJR", "JJS", "JJ", "NNS", "NN", "VBZ") if each in _FORMS)
    fitting = (each for each in tags if lexicon().is_a(meant, "VB" if each == "VBP" else each))
    return _FORMS[found] if related and (found := next(fitting, None)) else None


def _cost(written: str, right: Token) -> float:
    if written == right.text:
        return 0
    if written[0].isalnum() != right.text[0].isalnum():
        return 2.5
    if written in lexicon().forms(right.text) or OSA.normalized_similarity(written, right.text) > 0.6:
        return 0.7
    if written in AUXILIARIES and right.text in AUXILIARIES:
        return 1
    return 1.2 if (small(written) in SMALL_WORDS) == (small(right.text) in SMALL_WORDS) else 1.8
