"""The reports that a teacher reads, prints and exports."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self
from zoneinfo import ZoneInfo

from pydantic import Field

from grammar_quest.classroom import reports
from grammar_quest.classroom.journal import Journal, Search
from grammar_quest.classroom.mastery import PointRecord
from grammar_quest.classroom.people import SchoolClass
from grammar_quest.classroom.records import Record
from grammar_quest.classroom.roster import Roster
from grammar_quest.classroom.store import Register
from grammar_quest.classroom.views import PointInClass
from grammar_quest.classroom.writings import Writing
from grammar_quest.common.errors import TooLargeError
from grammar_quest.common.values import Value

PAGE = 200
MOST_ROWS = 15_000
"""In one file of sentences. AWS Lambda sends at most 6 MB."""


class Totals(Value):
    texts: int
    words: int
    mistakes: int


class Sheet(Value):
    sentences: tuple[Writing, ...] = Field(description=f"At most {PAGE}.")
    more: int = Field(description="How many more there are. Ask with `before` the last one's `written_at`.")
    written: Totals = Field(description="All that is on this sheet.")
    counted: Totals = Field(description="What the sheet adds to the record.")

    @classmethod
    def of(cls, writings: Sequence[Writing], found: int) -> Self:
        evidence = [each.evidence for each in writings if each.counts]
        return cls(
            sentences=tuple(writings),
            more=max(0, found - len(writings)),
            written=Totals(
                texts=len(writings),
                words=sum(map(reports.words_typed, writings)),
                mistakes=sum(len(each.mistakes) for each in writings),
            ),
            counted=Totals(
                texts=len(evidence),
                words=sum(each.words for each in evidence),
                mistakes=sum(len(each.mistakes) for each in evidence),
            ),
        )


class PupilPoints(Value):
    id: str
    nickname: str
    points: dict[str, PointRecord] = Field(description="Those with any evidence, by id.")


class ClassByPoint(Value):
    points: tuple[PointInClass, ...] = Field(description="All of the course, in its order.")
    teach_next: tuple[PointInClass, ...]
    pupils: tuple[PupilPoints, ...]


class PupilReport(Value):
    nickname: str
    class_name: str
    record: Record = Field(description="Of all their time in the class, expired sentences too.")
    strong: tuple[str, ...] = Field(description="Grammar points, the most advanced first.")
    weak: tuple[str, ...] = Field(description="Grammar points, in the order of the course.")
    sheet: Sheet = Field(description="Without any text that was unfit for class or raised a concern.")


@dataclass(frozen=True)
class Reporting:
    register: Register
    roster: Roster
    journal: Journal

    def by_point(self, school_class: SchoolClass) -> ClassByPoint:
        pupils = self.register.pupils(class_id=school_class.id)
        records = [pupil.record for pupil in pupils]
        return ClassByPoint(
            points=reports.by_point(records),
            teach_next=reports.points_to_teach(records),
            pupils=tuple(PupilPoints(id=p.id, nickname=p.nickname, points=p.record.points) for p in pupils),
        )

    def sheet(self, search: Search) -> Sheet:
        return Sheet.of(self.journal.find(search, PAGE), self.journal.count(search))

    def report(self, school_class: SchoolClass, search: Search) -> PupilReport:
        pupil = self.roster.pupil(school_class, search.pupil_id or "")
        strong, weak = reports.strong_and_weak(pupil.record)
        whole = self.sheet(search)
        quotable = [each for each in whole.sentences if each.is_quotable]
        return PupilReport(
            nickname=pupil.nickname,
            class_name=school_class.settings.name,
            record=pupil.record,
            strong=strong,
            weak=weak,
            sheet=Sheet.of(quotable, len(quotable) + whole.more),
        )

    def points_csv(self, school_class: SchoolClass) -> bytes:
        return reports.points_spreadsheet(self.register.pupils(class_id=school_class.id), _zone(school_class))

    def sentences_csv(self, school_class: SchoolClass, search: Search) -> bytes:
        if (found := self.journal.count(search)) > MOST_ROWS:
            detail = f"That is {found:,} sentences, and a file has at most {MOST_ROWS:,}. Choose fewer days."
            raise TooLargeError("too-many-sentences", detail)
        oldest_first = reversed(self.journal.find(search, MOST_ROWS))
        return reports.sentences_spreadsheet(
            oldest_first, self.register.pupils(class_id=school_class.id), _zone(school_class)
        )


def _zone(school_class: SchoolClass) -> ZoneInfo:
    return ZoneInfo(school_class.settings.time_zone)
