"""One transcript, one catalog and one extractor: the chunks to extract, and the report they add up to."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property, partial
from threading import Event

from grammar_quest.common.values import Value, digest
from grammar_quest.spells import chunks, unlisted
from grammar_quest.spells.attempts import Outcome, settle
from grammar_quest.spells.casts import merge, normalize
from grammar_quest.spells.catalog import Catalog
from grammar_quest.spells.checkpoints import Checkpoints, NoCheckpoints
from grammar_quest.spells.extractor import Extractor, Request
from grammar_quest.spells.reports import CatalogSummary, ChunkReport, Report
from grammar_quest.spells.roster import Party, absentees, gather
from grammar_quest.spells.transcripts.segments import Segment, Transcript
from grammar_quest.spells.validators import DEFAULT_CHAIN


class Configuration(Value):
    chunk_characters: int = 16_000
    """About a quarter of an hour of talk."""
    overlap_characters: int = 3_500
    """About three minutes, so that one chunk sees a cast together with its repeats."""
    retries: int = 2


@dataclass(frozen=True)
class Run:
    transcript: Transcript
    catalog: Catalog
    roster: dict[str, str]
    extractor: Extractor
    configuration: Configuration = field(default_factory=Configuration)

    @cached_property
    def id(self) -> str:
        """A digest of all that could change an answer. Checkpoints are kept under it, so none is stale."""
        return digest(
            self.transcript.model_dump_json(),
            self.catalog.digest,
            self.party.model_dump_json(),
            self.extractor.engine,
            self.extractor.version,
            self.configuration.model_dump_json(),
            *(validator.name for validator in DEFAULT_CHAIN),
        )

    @cached_property
    def party(self) -> Party:
        return gather(self.transcript.segments, self.roster)

    @cached_property
    def _own_parties(self) -> dict[str | None, Party]:
        """By file, for any whole table's file in which the overall game master never speaks."""
        files: defaultdict[str | None, list[Segment]] = defaultdict(list)
        for segment in self.transcript.segments:
            files[segment.file].append(segment)
        speakers = {file: {each.speaker for each in segments} for file, segments in files.items()}
        return {
            file: gather(files[file], self.roster)
            for file, names in speakers.items()
            if len(names) > 1 and self.party.game_master not in names
        }

    @cached_property
    def chunks(self) -> dict[int, tuple[Segment, ...]]:
        size, overlap = self.configuration.chunk_characters, self.configuration.overlap_characters
        return dict(enumerate(chunks.cut(self.transcript.segments, size, overlap), 1))

    def extract(self, chunk: int, checkpoints: Checkpoints, stopping: Event | None = None) -> Outcome:
        """Extracts one chunk, from its checkpoint on. Raises `StoppedError` soon after `stopping` is set."""
        segments = self.chunks[chunk]
        party = self._own_parties.get(segments[len(segments) // 2].file, self.party)
        return settle(
            Request(segments, self.catalog, party, stopping or Event()),
            self.extractor,
            checkpoints.load(self.id, chunk) or Outcome(),
            partial(checkpoints.save, self.id, chunk),
            retries=self.configuration.retries,
        )

    def extract_all(self) -> Report:
        return self.report({chunk: self.extract(chunk, NoCheckpoints()) for chunk in self.chunks})

    def report(self, outcomes: dict[int, Outcome]) -> Report:
        segments = self.transcript.segments
        chunk_reports = tuple(ChunkReport.of(n, chunk, outcomes[n]) for n, chunk in self.chunks.items())
        found = (
            [normalize(cast, self.catalog, self.party, segments) for cast in outcomes[n].casts]
            for n in self.chunks
        )
        refused = [name for chunk in chunk_reports if not chunk.accepted for name in chunk.unknown_names]
        strangers = unlisted.find(segments, self.catalog, refused)
        doubts = (warning.message for n in self.chunks for warning in outcomes[n].warnings)
        return Report(
            run_id=self.id,
            engine=self.extractor.engine,
            complete=all(chunk.accepted for chunk in chunk_reports),
            casts=tuple(merge(found, segments)),
            unlisted=tuple(strangers),
            suggested_overlay=unlisted.overlay_for(strangers),
            warnings=(*self.transcript.warnings, *absentees(segments, self.roster), *dict.fromkeys(doubts)),
            catalog=CatalogSummary.of(self.catalog),
            chunks=chunk_reports,
            cost_usd=round(sum(attempt.cost_usd for chunk in chunk_reports for attempt in chunk.attempts), 6),
        )
