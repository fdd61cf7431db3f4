"""Times of day that the picture's clocks contradict, and days that the story does.

A time is a closed notation, for which the parser has no steady tree, so it is read from its words.
"""

import re
from collections.abc import Iterator
from itertools import combinations

from grammar_quest.comic.engines import UntrueKind
from grammar_quest.comic.judging.events import Finding
from grammar_quest.comic.judging.facts import Facts
from grammar_quest.comic.judging.knowledge import knowledge
from grammar_quest.comic.quests import Panel
from grammar_quest.language.lexicon import lexicon
from grammar_quest.language.reading import Reading, Span, Thing
from grammar_quest.language.reading.vocabulary import vocabulary

_SHARES = {"quarter": 15, "half": 30, "twenty-five": 25, "forty-five": 45}
_HALF_A_DAY = 12 * 60
_FORMS = (
    r"(?P<minute>N)(?: minutes)? (?P<side>past|to) (?P<hour>N)",
    r"(?P<hour>N)(?::|\.(?=\d)| )(?P<minute>N)",
    r"(?P<hour>N) ?(?:o['’]clock|[ap]\.?m\b)",
    r"(?<=\bat )(?P<hour>N)(?=[.,!]|$| in the| at night| every| on )",
)
"""The longest first. N is a number, in figures or in words."""


def wrong_times(text: str, panel: Panel) -> Iterator[Finding]:
    """A clock's face doesn't tell the morning from the evening."""
    clocks = filter(None, [*(frame.clock for frame in panel.earlier), panel.clock])
    shown = [(clock.hour * 60 + clock.minute) % _HALF_A_DAY for clock in clocks]
    for span, minutes in _times(text, with_since=len(shown) > 1) if shown else ():
        if minutes % _HALF_A_DAY not in shown:
            yield span, UntrueKind.NUMBER
    if len(shown) > 1:
        hours = {(end - start) % _HALF_A_DAY / 60 for start, end in combinations(shown, 2)}
        for found in re.finditer(rf"\bfor ({_number()}) hours\b", text, re.IGNORECASE):
            if _value(found[1]) not in hours:
                yield Span(start=found.start(1), end=found.end()), UntrueKind.NUMBER


def wrong_days(text: str, reading: Reading, facts: Facts) -> Iterator[Finding]:
    """A Monday for the story's Sunday, unless the sentence has the Sunday too."""
    told = {_day(thing) for each in (*facts.answers, facts.setting) for thing in each.things}
    said = {_day(thing) for thing in reading.things}
    if any(_times(text)):
        told.discard("night")  # Two in the morning is at night.
    for group in knowledge().calendars:
        if told & group and not told & group & said:
            yield from ((thing, UntrueKind.THING) for thing in reading.things if _day(thing) in group)


def _day(thing: Thing) -> str:
    return lexicon().lemma(thing.head.text, "NNS")


def _times(text: str, *, with_since: bool = False) -> Iterator[tuple[Span, int]]:
    """Only those that say when something is. It takes an earlier clock to contradict "since six"."""
    openings = r"at|is|was|it['’]s" + "|since" * with_since
    for opening in re.finditer(rf"\b(?:{openings}) (?:a )?", text, re.IGNORECASE):
        forms = (re.compile(form.replace("N", _number()), re.IGNORECASE) for form in _FORMS)
        if found := next(filter(None, (form.match(text, opening.end()) for form in forms)), None):
            parts = found.groupdict()
            minutes = _value(parts.get("minute", "0")) * (-1 if parts.get("side", "").lower() == "to" else 1)
            yield Span(start=found.start(), end=found.end()), _value(parts["hour"]) * 60 + minutes


def _number() -> str:
    words = sorted([*vocabulary().numbers, *_SHARES], key=len, reverse=True)
    return rf"\b(?:\d\d?(?!\d)|(?:{'|'.join(map(re.escape, words))})\b)"


def _value(word: str) -> int:
    return int(word) if word.isdigit() else (vocabulary().numbers | _SHARES).get(word.lower(), 0)
