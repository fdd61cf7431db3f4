"""What a teacher takes away from the records."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from grammar_quest.classroom.mastery import Standing
from grammar_quest.classroom.people import Pupil
from grammar_quest.classroom.records import Record, Tally
from grammar_quest.classroom.views import PointInClass, Weakness
from grammar_quest.classroom.writings import Writing
from grammar_quest.common.spreadsheets import Cell, to_csv
from grammar_quest.language.mistakes import MistakeType, corrected
from grammar_quest.language.points import Point, points
from grammar_quest.language.words import words_of

_LABELLED = {"type", "fragment", "correction", "start", "hint_only"}


def teach_next(records: Sequence[Record]) -> tuple[Weakness, ...]:
    words = sum(record.words for record in records)

    def weakness(kind: MistakeType) -> Weakness:
        tallies = [record.types[kind] for record in records if kind in record.types]
        return Weakness(
            type=kind,
            pupils=sum(tally.mistakes > tally.repaired_unaided for tally in tallies),
            per_100_words=round(100 * sum(tally.mistakes for tally in tallies) / max(words, 1), 1),
        )

    ranked = sorted(map(weakness, MistakeType), key=lambda each: (-each.pupils, -each.per_100_words))
    return tuple(each for each in ranked[:3] if each.pupils)


def by_point(records: Sequence[Record]) -> tuple[PointInClass, ...]:
    def in_class(point: Point) -> PointInClass:
        known = [record.points[point.id] for record in records if point.id in record.points]
        standings = Counter(each.standing for each in known)
        return PointInClass(
            id=point.id,
            level=point.level,
            title=point.title,
            right=sum(each.right for each in known),
            wrong=sum(each.wrong for each in known),
            weak=standings[Standing.WEAK],
            learning=standings[Standing.LEARNING],
            strong=standings[Standing.STRONG],
        )

    return tuple(map(in_class, points().values()))


def points_to_teach(records: Sequence[Record]) -> tuple[PointInClass, ...]:
    """The three in which most pupils are weak. Of equals, the earlier in the course."""
    return tuple(each for each in sorted(by_point(records), key=lambda each: -each.weak)[:3] if each.weak)


def strong_and_weak(record: Record) -> tuple[tuple[str, ...], tuple[str, ...]]:
    def standing_at(standing: Standing) -> tuple[str, ...]:
        return tuple(
            key for key in points() if key in record.points and record.points[key].standing is standing
        )

    return standing_at(Standing.STRONG)[::-1], standing_at(Standing.WEAK)


def words_typed(writing: Writing) -> int:
    return sum(word.text[0].isalnum() for word in words_of(writing.text))


def points_spreadsheet(pupils: Sequence[Pupil], zone: ZoneInfo) -> bytes:
    """A row for each pupil and each point on which they have evidence."""

    def row(pupil: Pupil, point: Point) -> dict[str, Cell]:
        known = pupil.record.points[point.id]
        due = datetime.fromtimestamp(known.due or 0, zone).date().isoformat()
        about = {"nickname": pupil.nickname, "point": point.id, "title": point.title, "level": point.level}
        return {**about, **dict(known), "due": due}

    rows = (
        row(pupil, point)
        for pupil in pupils
        for point in points().values()
        if point.id in pupil.record.points
    )
    return _table("nickname point title level right wrong standing stars due", rows)


def sentences_spreadsheet(writings: Iterable[Writing], pupils: Sequence[Pupil], zone: ZoneInfo) -> bytes:
    nicknames = {pupil.id: pupil.nickname for pupil in pupils}

    def row(writing: Writing) -> dict[str, Cell]:
        evidence = writing.evidence
        return {
            "date": f"{datetime.fromtimestamp(writing.written_at, zone):%Y-%m-%d %H:%M}",
            "nickname": nicknames.get(writing.pupil_id),
            "activity": writing.quest or writing.activity,
            "panel": writing.panel,
            "sentence": writing.text,
            "corrected": corrected(writing.text, writing.mistakes) if writing.mistakes else None,
            "marks": " ".join(mistake.type for mistake in writing.mistakes),
            "left_out": evidence.left_out,
            "words": evidence.words,
            "mistakes": len(evidence.mistakes),
            "repaired_unaided": len(evidence.repaired),
            "points_right": " ".join(evidence.right),
            "points_wrong": " ".join(evidence.wrong),
            "comment": writing.decision.comment if writing.decision else None,
        }

    about = "date nickname activity panel sentence corrected marks"
    counted = "left_out words mistakes repaired_unaided points_right points_wrong"
    return _table(f"{about} {counted} comment", (row(each) for each in writings if each.is_quotable))


def _table(columns: str, rows: Iterable[dict[str, Cell]]) -> bytes:
    header = columns.split()
    return to_csv(header, ([row[column] for column in header] for row in rows))


def spreadsheet(pupils: Sequence[Pupil]) -> bytes:
    """A row for each pupil: the totals, and then the same four columns for each type."""

    def row(pupil: Pupil) -> list[Cell]:
        tallies = [pupil.record.overall, *(pupil.record.types.get(kind, Tally()) for kind in MistakeType)]
        return [pupil.nickname, pupil.record.words, *(cell for tally in tallies for _, cell in tally)]

    by_type = [f"{kind}_{column}" for kind in MistakeType for column in Tally.model_fields]
    return to_csv(["nickname", "words", *Tally.model_fields, *by_type], map(row, pupils))


def analyzer_cases(upheld: Sequence[Writing]) -> str:
    """Lines for the `analyzer` suite. They name nobody, and list the mistakes that the teacher let stand."""
    cases = (
        {
            "id": f"dispute-{writing.turn_id}",
            "text": writing.text,
            "level": writing.level,
            "tense": writing.tense,
            "mistakes": [
                mistake.model_dump(include=_LABELLED, exclude_defaults=True) for mistake in writing.mistakes
            ],
            "tags": ["dispute"],
        }
        for writing in upheld
        if writing.is_quotable
    )
    return "".join(f"{json.dumps(case)}\n" for case in cases)
