"""Finds the grammar point that a mistake breaks, from the corrected sentence. In doubt it finds none."""

from bisect import bisect
from collections.abc import Iterator, Sequence

from grammar_quest.common.phrasebook import closest
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.mistakes import Mistake, MistakeType
from grammar_quest.language.parse import Node, Parse
from grammar_quest.language.points.catalogue import Point, points
from grammar_quest.language.points.changes import Change, change_of
from grammar_quest.language.points.claims import Claim
from grammar_quest.language.points.patterns import Matcher
from grammar_quest.language.points.recognition import uses
from grammar_quest.language.words import listed

_CONTENT = ("NN", "VB", "JJ", "RB")
_GRAMMAR_WORDS = listed("be not much many more most few fewer little less too enough so")


def with_points(mistakes: Sequence[Mistake], parses: Sequence[Parse], language: str) -> tuple[Mistake, ...]:
    """Each with its point, and that point's rule at the end of its explanation.

    They are in reading order, and `parses` are those of `corrected(text, mistakes)`.
    """
    sentences = [_Sentence(parse) for parse in parses]
    openings = [parse.nodes[0].start for parse in parses]
    explained, growth = [], 0
    for mistake in mistakes:
        start = mistake.start + growth
        growth += len(mistake.correction) - (mistake.end - mistake.start)
        first = max(bisect(openings, start) - 1, 0)
        touched = sentences[first : bisect(openings, mistake.end + growth + 1)]
        explained.append(_explained(mistake, _point_of(mistake, start, touched), language))
    return tuple(explained)


def needs_a_parse(mistake: Mistake) -> bool:
    """False if no parse could give it a point."""
    return _open_change(mistake) is not None


class _Sentence:
    def __init__(self, parse: Parse) -> None:
        self._parse = parse
        self._matcher = Matcher(parse)
        self._uses = {use.point: use.spans for use in uses(parse)}

    def words_at(self, start: int, end: int) -> list[Node]:
        """An empty span is a gap, with a word on either side."""
        nodes = self._parse.nodes
        if start < end:
            return [node for node in nodes if node.start < end and start < node.end]
        if not nodes or not nodes[0].start - 1 <= start <= nodes[-1].end:
            return []
        following = sum(node.end <= start for node in nodes)
        return list(nodes[max(following - 1, 0) : following + 1])

    def upholds(self, point: Point, claim: Claim, word: Node) -> bool:
        if claim.within != "any" and point.id not in self._uses:
            return False
        if claim.within == "use" and not self._makes(point, word):
            return False
        return claim.at is None or self._matcher.match(claim.at, word) is not None

    def _makes(self, point: Point, word: Node) -> bool:
        """`Not` goes with its verb."""
        words = (word, self._parse.head(word)) if word.lemma == "not" else (word,)
        return any((each.start, each.end) in self._uses[point.id] for each in words)


def _point_of(mistake: Mistake, start: int, sentences: Sequence[_Sentence]) -> Point | None:
    """The most precise claim wins. Of equal ones the later point does, since it builds on the earlier."""
    if (change := _open_change(mistake)) is None:
        return None
    places = [
        (sentence, word)
        for sentence in sentences
        for first, last in change.spans
        for word in sentence.words_at(start + first, start + last)
    ]
    upheld = [
        (claim.precision, point.level, point.order, point.id)
        for point, claim in _claims_on(change)
        for sentence, word in places
        if sentence.upholds(point, claim, word)
        and (claim.names_both_sides or not _is_vocabulary(change, word))
    ]
    return points()[max(upheld)[-1]] if upheld else None


def _open_change(mistake: Mistake) -> Change | None:
    """Its change, if it has no point yet and some point might claim it."""
    change = None if mistake.point else change_of(mistake)
    return change if change and any(_claims_on(change)) else None


def _claims_on(change: Change) -> Iterator[tuple[Point, Claim]]:
    """Those that hold as far as can be told without a parse."""
    must_be_named = change.is_deletion or (change.is_only_punctuation and change.type != MistakeType.RUN_ON)
    for point in points().values():
        for claim in point.mistakes:
            if change.type in claim.types and (
                claim.removed & change.removed if claim.removed else not must_be_named
            ):
                yield point, claim


def _is_vocabulary(change: Change, word: Node) -> bool:
    """The learner lacked the word itself, and not just its form."""
    return (
        change.type in (MistakeType.WORD_CHOICE, MistakeType.FRAGMENT)
        and not change.is_deletion
        and word.tag.startswith(_CONTENT)
        and word.relation not in ("aux", "auxpass")
        and word.lemma not in _GRAMMAR_WORDS
        and word.lower not in _GRAMMAR_WORDS
        and not any(_is_a_form_of(written, word) for written in change.removed)
    )


def _is_a_form_of(written: str, word: Node) -> bool:
    return (
        written.startswith(word.lemma)
        or written in lexicon().forms(word.lower)
        or (word.tag == "RB" and word.lower.startswith(written[:-1]) and word.lower.endswith("ly"))
    )


def _explained(mistake: Mistake, point: Point | None, language: str) -> Mistake:
    if point is None:
        return mistake
    space = "" if mistake.explanation.endswith(("。", "？", "！")) else " "
    explanation = f"{mistake.explanation}{space}{point.rule[closest(language)]}"
    return mistake.model_copy(update={"point": point.id, "explanation": explanation})
