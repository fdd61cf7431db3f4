"""The Grammar Analyzer, on sentences whose mistakes are known."""

from functools import partial
from typing import TYPE_CHECKING, Self

from pydantic import field_validator, model_validator

from grammar_quest.evaluation.datasets import read_cases
from grammar_quest.evaluation.labels import Label, require_apart
from grammar_quest.evaluation.suite import Case, Check, Counts, Suite, share, verdict
from grammar_quest.language.analysis import Analysis, Passage
from grammar_quest.language.mistakes import Mistake, corrected
from grammar_quest.language.points import points

if TYPE_CHECKING:
    from grammar_quest.wiring.services import Services


class Expected(Label):
    point: str | None = None
    """Checked only where it is given."""
    hint_only: bool = False
    """No one fix is expected, and `correction` is the fragment."""

    @field_validator("point")
    @classmethod
    def _is_in_the_course(cls, point: str | None) -> str | None:
        if point is not None and point not in points():
            raise ValueError(f"there is no grammar point `{point}`")
        return point


class Sentence(Case, Passage):
    mistakes: tuple[Expected, ...]
    also_right: tuple[str, ...] = ()
    """Other ways to correct the whole text."""
    never: tuple[str, ...] = ()
    """Wrong or unfit words that a correction must not bring in."""

    @model_validator(mode="after")
    def _labels_fit(self) -> Self:
        require_apart([label.span(self.text) for label in self.mistakes])
        return self

    @property
    def passage(self) -> Passage:
        """Without its labels, which no engine may see."""
        return Passage(**{name: getattr(self, name) for name in Passage.model_fields})

    @property
    def right(self) -> str:
        text = self.text
        for label in sorted(self.mistakes, key=lambda label: label.span(self.text), reverse=True):
            start, end = label.span(self.text)
            text = text[:start] + label.correction + text[end:]
        return text


def matches(case: Sentence, found: Analysis) -> list[tuple[Expected, Mistake]]:
    """Spans that touch are the same mistake, since a missing word may hang on either neighbour."""
    spans = [(label, *label.span(case.text)) for label in case.mistakes]
    pairs = [(a, b, min(b.end, end) - max(b.start, start)) for a, start, end in spans for b in found.mistakes]
    return [(a, b) for a, b, overlap in pairs if overlap > 0 or (overlap >= -1 and a.type is b.type)]


def false_alarms(case: Sentence, found: Analysis) -> list[str]:
    fair = [mistake for _, mistake in matches(case, found)]
    return [
        f"“{each.fragment}” was wrongly marked as {each.type}." for each in found.mistakes if each not in fair
    ]


def misses(case: Sentence, found: Analysis) -> list[str]:
    caught = [label for label, _ in matches(case, found)]
    return [
        f"“{label.fragment}” ({label.type}) was missed." for label in case.mistakes if label not in caught
    ]


def types(case: Sentence, found: Analysis) -> Check:
    wrong = [(a, b) for a, b in matches(case, found) if a.type is not b.type]
    return verdict(doubts=[f"“{a.fragment}” is {a.type}, not {b.type}." for a, b in wrong])


def named_points(case: Sentence, found: Analysis) -> Check:
    wrong = [(a, b) for a, b in matches(case, found) if a.point and a.point != b.point]
    return verdict(doubts=[f"“{a.fragment}” breaks {a.point}, not {b.point or 'none'}." for a, b in wrong])


def correction(case: Sentence, found: Analysis) -> Check:
    """A hint where a fix is known falls short. Wrong English offered as right does harm."""
    given = corrected(case.text, found.mistakes)
    harm = [
        f"It was corrected to “{each}”." for each in case.never if each in given and each not in case.text
    ]
    if given in (case.right, *case.also_right):
        return verdict(faults=harm)
    hints = [f"“{each.fragment}” got only a hint." for each in found.mistakes if each.hint_only]
    return verdict(faults=harm, doubts=[f"It came out as “{given}”.", *hints])


def count(case: Sentence, found: Analysis) -> Counts:
    wrong, missed = len(false_alarms(case, found)), len(misses(case, found))
    return {
        "marked": len(found.mistakes),
        "hints": sum(each.hint_only for each in found.mistakes),
        "false_alarms": wrong,
        "labelled": len(case.mistakes),
        "missed": missed,
    }


def totals(sums: Counts) -> Counts:
    precision = share(sums["marked"] - sums["false_alarms"], sums["marked"])
    recall = share(sums["labelled"] - sums["missed"], sums["labelled"])
    return {
        "precision": precision,
        "recall": recall,
        "f0.5": share(5 * precision * recall, precision + 4 * recall),
    }


def suite(services: "Services") -> Suite[Sentence, Analysis]:
    return Suite(
        roles=("analyzer",),
        read=partial(read_cases, case=Sentence),
        solve=lambda case: services.engines.analyzer(case.passage),
        checks={
            # A false accusation is worse than a miss.
            "no_false_alarm": lambda case, found: verdict(faults=false_alarms(case, found)),
            "no_miss": lambda case, found: verdict(doubts=misses(case, found)),
            "types": types,
            "points": named_points,
            "correction": correction,
        },
        count=count,
        totals=totals,
    )
