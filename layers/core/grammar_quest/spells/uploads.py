"""What a game master hands in, read and checked."""

from collections.abc import Sequence

from grammar_quest.common.errors import TooLargeError
from grammar_quest.common.values import Value
from grammar_quest.spells.catalog import Overlay, effective_catalog, read_overlay
from grammar_quest.spells.extractor import Extractor
from grammar_quest.spells.roster import read_roster
from grammar_quest.spells.runs import Run
from grammar_quest.spells.transcripts.reading import File, read_transcript
from grammar_quest.spells.transcripts.segments import Transcript


class Upload(Value):
    transcript: Transcript
    overlays: tuple[Overlay, ...]
    roster: dict[str, str]
    wizards_names: bool

    @classmethod
    def read(
        cls,
        transcripts: Sequence[File],
        overlays: Sequence[File] = (),
        roster: File | None = None,
        *,
        wizards_names: bool = True,
    ) -> "Upload":
        return cls(
            overlays=tuple(read_overlay(file.data, file.name) for file in overlays),
            roster=read_roster(roster.data, roster.name) if roster else {},
            transcript=read_transcript(transcripts),
            wizards_names=wizards_names,
        )

    def run_by(self, extractor: Extractor) -> Run:
        catalog = effective_catalog(self.overlays, wizards_names=self.wizards_names)
        return Run(self.transcript, catalog, self.roster, extractor)


def require_within(size: int, limit: int) -> None:
    if size > limit:
        detail = f"The files come to {size:,} bytes, and the limit is {limit // 1_000_000} MB."
        raise TooLargeError("transcript-too-large", detail)
