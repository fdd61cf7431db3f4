"""What a teacher takes away from the records."""

import json
from collections.abc import Sequence

from grammar_quest.classroom.people import Pupil
from grammar_quest.classroom.records import Record, Tally, Writing
from grammar_quest.classroom.views import Weakness
from grammar_quest.common.spreadsheets import Cell, to_csv
from grammar_quest.language.mistakes import MistakeType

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
    )
    return "".join(f"{json.dumps(case)}\n" for case in cases)
