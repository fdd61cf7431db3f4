"""Models can't count characters, so a model quotes each mistake and this module finds its span."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from pydantic import Field

from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import DIRECTIONS, Mistake, MistakeType, numbered
from grammar_quest.language.points import points
from grammar_quest.language.words import Word, plain, words_of

Span = tuple[int, int]


class QuotedMistake(Value):
    before: str = Field(description="Up to three words just before the fragment, as written.")
    fragment: str = Field(description="The faulty words, exactly as written.")
    after: str = Field(description="Up to three words just after the fragment, as written.")
    correction: str | None = Field(max_length=1000, description="What replaces the fragment, or null.")
    type: MistakeType
    # Not an enum: an id that a model makes up must not cost the whole reply.
    point: str | None = Field(None, description="The id of the grammar point that it breaks, or null.")
    direction: str | None
    severity: float = Field(ge=0, le=1, description="From 0 to 1.")
    explanation: str = Field(max_length=1000)


def locate(text: str, quotes: Sequence[QuotedMistake]) -> tuple[Mistake, ...]:
    """A quote that fits nowhere, or two places equally, is dropped. Of two that overlap, the graver stays."""
    words = words_of(text)
    times_quoted = Counter(map(_wording, quotes))
    kept: list[Mistake] = []
    for quote in sorted(quotes, key=lambda quote: -quote.severity):
        spans = _best_spans(words, quote)
        if len(spans) > times_quoted[_wording(quote)]:
            continue
        candidates = (_mistake(text, span, quote) for span in spans)
        free = (mistake for mistake in candidates if not any(_overlap(mistake, other) for other in kept))
        mistake = next(free, None)
        if mistake and (mistake.hint_only or plain(mistake.fragment) != plain(mistake.correction)):
            kept.append(mistake)
    return numbered(kept)


def _wording(quote: QuotedMistake) -> tuple[str, str, str]:
    return quote.before, quote.fragment, quote.after


@dataclass(frozen=True, order=True)
class _Fit:
    words_of_context: int
    has_same_capitals: bool


def _best_spans(words: Sequence[Word], quote: QuotedMistake) -> list[Span]:
    """Compared word by word, since models tidy quotes, spaces and invisible characters as they copy."""
    written = [word.text for word in words]
    before, fragment, after = ([word.text for word in words_of(part)] for part in _wording(quote))
    fits: dict[Span, _Fit] = {}
    for first in range(len(words)):
        end = first + len(fragment)
        if fragment and _agreeing(written[first:end], fragment) == len(fragment):
            context = _agreeing(written[:first][::-1], before[::-1]) + _agreeing(written[end:], after)
            fits[words[first].start, words[end - 1].end] = _Fit(context, written[first:end] == fragment)
    best = max(fits.values(), default=None)
    return [span for span, fit in fits.items() if fit == best]


def _agreeing(written: Sequence[str], quoted: Sequence[str]) -> int:
    """How many words the two share before they first differ."""
    pairs = zip(written, quoted, strict=False)
    return len(list(takewhile(lambda pair: pair[0].casefold() == pair[1].casefold(), pairs)))


def _mistake(text: str, span: Span, quote: QuotedMistake) -> Mistake:
    start, end = span
    correction = text[start:end] if quote.correction is None else quote.correction.strip()
    if not correction and text[start - 1 : start] == " ":
        start -= 1  # A word that goes takes its space with it.
    return Mistake(
        id="",
        type=quote.type,
        start=start,
        end=end,
        fragment=text[start:end],
        correction=correction,
        severity=quote.severity,
        explanation=quote.explanation.strip(),
        direction=_direction(quote),
        point=_point(quote),
        hint_only=quote.correction is None,
    )


def _point(quote: QuotedMistake) -> str | None:
    point = re.sub(r"[ -]", "_", (quote.point or "").strip().lower())
    return point if point and point in points() else None


def _direction(quote: QuotedMistake) -> str | None:
    direction = (quote.direction or "").strip().lower()
    if quote.type is MistakeType.PREPOSITION:
        was_written = re.search(rf"\b{re.escape(direction)}\b", quote.fragment.lower())
        return direction if direction and was_written else None
    return direction if direction in DIRECTIONS.get(quote.type, ()) else None


def _overlap(first: Mistake, second: Mistake) -> bool:
    return first.start < second.end and second.start < first.end
