"""What a run found, as the command prints it and the API answers it."""

from collections.abc import Iterable, Sequence

from pydantic import field_validator

from grammar_quest.common.spreadsheets import to_csv
from grammar_quest.common.values import Value
from grammar_quest.spells.attempts import Attempt, Outcome
from grammar_quest.spells.casts import Cast, SourceRef, with_ids
from grammar_quest.spells.catalog import Catalog
from grammar_quest.spells.transcripts.segments import Segment, timestamp
from grammar_quest.spells.unlisted import Unlisted


class ChunkReport(Value):
    number: int
    first_segment: int
    last_segment: int
    start_seconds: float | None
    accepted: bool
    attempts: tuple[Attempt, ...]

    @classmethod
    def of(cls, number: int, segments: Sequence[Segment], outcome: Outcome) -> "ChunkReport":
        return cls(
            number=number,
            first_segment=segments[0].number,
            last_segment=segments[-1].number,
            start_seconds=segments[0].start_seconds,
            accepted=outcome.accepted,
            attempts=outcome.attempts,
        )

    @property
    def unknown_names(self) -> list[str]:
        return [name for attempt in self.attempts for name in attempt.unknown_names]


class CatalogSummary(Value):
    digest: str
    sources: tuple[str, ...]
    attributions: tuple[str, ...]

    @classmethod
    def of(cls, catalog: Catalog) -> "CatalogSummary":
        return cls(
            digest=catalog.digest,
            sources=tuple(source.name for source in catalog.sources),
            attributions=tuple(source.attribution for source in catalog.sources if source.attribution),
        )


class Report(Value):
    run_id: str
    engine: str
    complete: bool
    """False when a chunk was rejected, so that its casts are missing."""
    casts: tuple[Cast, ...]
    unlisted: tuple[Unlisted, ...]
    suggested_overlay: str | None
    """An overlay file that accepts the unlisted names."""
    warnings: tuple[str, ...]
    catalog: CatalogSummary
    chunks: tuple[ChunkReport, ...]
    cost_usd: float

    @field_validator("casts")
    @classmethod
    def _give_ids(cls, casts: tuple[Cast, ...]) -> tuple[Cast, ...]:
        """Both a new report and one that release 1.0 stored come without them."""
        return casts if all(cast.id for cast in casts) else with_ids(casts)


def as_csv(casts: Iterable[Cast]) -> bytes:
    header = ("time", "start_seconds", "spell", "caster", "effect", "segments", "source", "file", "doubtful")
    rows = (
        (
            None if cast.start_seconds is None else timestamp(cast.start_seconds),
            cast.start_seconds,
            cast.spell,
            cast.caster,
            cast.effect,
            " ".join(f"#{ref.segment}" for ref in cast.source_refs),
            "\n".join(map(_quoted, cast.source_refs)),
            cast.source_refs[0].file,
            "yes" if cast.doubtful else None,
        )
        for cast in casts
    )
    return to_csv(header, rows)


def _quoted(ref: SourceRef) -> str:
    return f"{ref.speaker}: {ref.text}" if ref.speaker else ref.text
