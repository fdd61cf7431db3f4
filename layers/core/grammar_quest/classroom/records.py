"""A learner's record, by type of mistake and by grammar point: the sum of their writings' evidence."""

from collections import Counter
from collections.abc import Collection, Iterable
from enum import StrEnum

from pydantic import Field

from grammar_quest.classroom.mastery import Mastery, PointRecord
from grammar_quest.classroom.writings import Evidence, LeftOut
from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import MistakeType

TREND_SENTENCES = 20
FEWEST_FOR_A_TREND = 6
FAULTLESS_RUN = 10
"""After so many different tries without a mark, counted or not, "worse" is old news."""


class Trend(StrEnum):
    BETTER = "better"
    STEADY = "steady"
    WORSE = "worse"


class Tally(Value):
    mistakes: int = 0
    per_100_words: float = 0
    repaired_unaided: int = 0
    trend: Trend | None = Field(None, description="The last ten sentences against the ten before, at most.")


class TypeRecord(Value):
    words: int = 0
    overall: Tally = Tally()
    types: dict[MistakeType, Tally] = Field({}, description="Those that the learner has made.")


class Record(TypeRecord):
    points: dict[str, PointRecord] = Field({}, description="Those with any evidence, by id.")


class Sums(Value):
    """All that the evidence so far leaves behind. It has no text, and does not grow with the writings."""

    words: int = 0
    made: dict[MistakeType, int] = {}
    repaired: dict[MistakeType, int] = {}
    sentences: tuple[tuple[MistakeType, ...], ...] = ()
    faultless: tuple[str, ...] = ()
    points: dict[str, Mastery] = {}

    def plus(self, dated: Iterable[tuple[Evidence, float]]) -> "Sums":
        """The evidence comes oldest first, each with when it was written."""
        words, made, repaired = self.words, Counter(self.made), Counter(self.repaired)
        sentences, faultless, points = self.sentences, self.faultless, dict(self.points)
        for evidence, moment in dated:
            words += evidence.words
            made.update(evidence.mistakes.values())
            repaired.update(evidence.repaired)
            sentences = (*sentences, *evidence.sentences)[-TREND_SENTENCES:]
            faultless = _run(faultless, evidence)
            for point in (*evidence.right, *evidence.wrong):
                points[point] = (points.get(point) or Mastery()).after(point in evidence.right, moment)
        return Sums(
            words=words, made=made, repaired=repaired, sentences=sentences, faultless=faultless, points=points
        )

    def record(self) -> Record:
        return Record(
            words=self.words,
            overall=self._tally(*MistakeType),
            types={kind: self._tally(kind) for kind in MistakeType if self.made.get(kind)},
            points={point: mastery.record() for point, mastery in self.points.items()},
        )

    def _tally(self, *kinds: MistakeType) -> Tally:
        made, repaired = Counter(self.made), Counter(self.repaired)
        mistakes = sum(made[kind] for kind in kinds)
        return Tally(
            mistakes=mistakes,
            per_100_words=round(100 * mistakes / max(self.words, 1), 1),
            repaired_unaided=sum(min(repaired[kind], made[kind]) for kind in kinds),
            trend=self._trend(kinds),
        )

    def _trend(self, kinds: Collection[MistakeType]) -> Trend | None:
        """By the sentence, so that words can't water it down. A single slip either way is chance."""
        if len(self.sentences) < FEWEST_FOR_A_TREND:
            return None
        counts = [sum(kind in kinds for kind in sentence) for sentence in self.sentences]
        half = len(counts) // 2
        now, before = counts[-half:], counts[:-half]
        surplus = sum(now) - sum(before) * len(now) / len(before)
        if abs(surplus) < 1.5:
            return Trend.STEADY
        if surplus < 0:
            return Trend.BETTER
        return Trend.WORSE if len(self.faultless) < FAULTLESS_RUN else None


def _run(faultless: tuple[str, ...], evidence: Evidence) -> tuple[str, ...]:
    if evidence.left_out is LeftOut.TURNED_BACK or evidence.faultless in faultless:
        return faultless
    return (*faultless, evidence.faultless)[:FAULTLESS_RUN] if evidence.faultless else ()
