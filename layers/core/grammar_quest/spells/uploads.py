"""What a game master hands in: transcripts, lists of further spells and a roster, read and checked."""

import gzip
from collections.abc import Sequence

from grammar_quest.common.errors import InvalidError, TooLargeError
from grammar_quest.common.values import Value
from grammar_quest.spells.catalog import Catalog, Overlay, effective_catalog
from grammar_quest.spells.extractor import Extractor
from grammar_quest.spells.homebrew import read_homebrew
from grammar_quest.spells.roster import read_roster
from grammar_quest.spells.runs import Run
from grammar_quest.spells.sounds import count_names
from grammar_quest.spells.transcripts.reading import File, read_transcript
from grammar_quest.spells.transcripts.segments import Transcript

MOST_OVERLAYS = 50
"""Reading a transcript again with more spells adds one each time."""
NAMES_ALWAYS_READ = 1000
CHARACTERS_A_NAME = 200
"""Each name takes time to weigh. Past `NAMES_ALWAYS_READ`, a transcript needs this much talk for each."""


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
            overlays=tuple(read_homebrew(file.data, file.name) for file in overlays),
            roster=read_roster(roster.data, roster.name) if roster else {},
            transcript=read_transcript(transcripts),
            wizards_names=wizards_names,
        )._checked()

    def extended(self, overlays: Sequence[File], roster: File | None = None) -> "Upload":
        """The same transcript with further spells, and with another roster if one is given."""
        if len(self.overlays) + len(overlays) > MOST_OVERLAYS:
            raise InvalidError("too-many-overlays", f"A transcript may have {MOST_OVERLAYS} lists of spells.")
        changes = {
            "overlays": (*self.overlays, *(read_homebrew(file.data, file.name) for file in overlays)),
            "roster": read_roster(roster.data, roster.name) if roster else self.roster,
        }
        return self.model_copy(update=changes)._checked()

    def run_by(self, extractor: Extractor) -> Run:
        return Run(self.transcript, self._catalog(), self.roster, extractor)

    def packed(self) -> bytes:
        """For storage: JSON, compressed with gzip."""
        return gzip.compress(self.model_dump_json(exclude_defaults=True).encode(), compresslevel=6)

    @classmethod
    def unpacked(cls, stored: bytes) -> "Upload":
        """Release 1.0 stored the JSON without compressing it."""
        return cls.model_validate_json(stored if stored.startswith(b"{") else gzip.decompress(stored))

    def count_names(self) -> int:
        return count_names(self._talk(), self._catalog())

    def _talk(self) -> str:
        return " ".join(segment.text for segment in self.transcript.segments)

    def _catalog(self) -> Catalog:
        return effective_catalog(self.overlays, wizards_names=self.wizards_names)

    def _checked(self) -> "Upload":
        talk, names = self._talk(), self.count_names()
        if names > max(NAMES_ALWAYS_READ, len(talk) / CHARACTERS_A_NAME):
            raise TooLargeError(
                "too-many-casts",
                f"This names a spell {names:,} times, once in every {len(talk) // names} characters, "
                f"far more often than a game does. Send it in parts of up to {NAMES_ALWAYS_READ:,} names.",
            )
        return self


def require_within(size: int, limit: int) -> None:
    if size > limit:
        detail = f"The files come to {size:,} bytes, and the limit is {limit // 1_000_000} MB."
        raise TooLargeError("transcript-too-large", detail)
