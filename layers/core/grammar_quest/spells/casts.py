"""Turns an extractor's findings into the report's casts, and merges those that two chunks both found."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grammar_quest.common.values import Value, digest
from grammar_quest.spells.catalog import Catalog
from grammar_quest.spells.extractor import Finding
from grammar_quest.spells.roster import Party
from grammar_quest.spells.sounds import is_named_in
from grammar_quest.spells.transcripts.segments import Segment
from grammar_quest.spells.words import as_heard, fold

SAME_MOMENT_SECONDS = 30


class SourceRef(Value):
    """A line of the transcript, as a report quotes it."""

    segment: int
    start_seconds: float | None
    speaker: str | None
    text: str
    file: str | None

    @classmethod
    def to(cls, segment: Segment) -> "SourceRef":
        return cls(
            segment=segment.number, **segment.model_dump(include={"start_seconds", "speaker", "text", "file"})
        )


class Cast(Value):
    spell: str
    caster: str
    effect: str
    start_seconds: float | None
    source_refs: tuple[SourceRef, ...]
    catalog_source: str
    """The list or overlay that has this spell."""
    doubtful: bool = False
    """Little shows that it was really cast, so it should be checked first."""
    id: str = ""
    """Unique in its report, and the same when the transcript is read again with more spells."""


def with_ids(casts: Iterable[Cast]) -> tuple[Cast, ...]:
    """An id is the number of the line that names the spell, the spell, and a count, as in `12-bless-1`."""
    seen: Counter[str] = Counter()
    named = []
    for cast in casts:
        spell = as_heard(cast.spell)
        line = next((ref for ref in cast.source_refs if spell in as_heard(ref.text)), cast.source_refs[0])
        stem = f"{line.segment}-{spell if spell.isascii() else digest(spell)[:8]}"
        seen[stem] += 1
        named.append(cast.model_copy(update={"id": f"{stem}-{seen[stem]}"}))
    return tuple(named)


def normalize(finding: Finding, catalog: Catalog, party: Party, segments: Sequence[Segment]) -> Cast:
    """The finding with the spell's display name, the player's character, and the lines that it cites."""
    named = catalog.find(finding.spell)
    spell = named and catalog.find(named.spell)
    assert spell, "Only findings that passed the catalog's validator are normalized."
    refs = tuple(SourceRef.to(segments[number - 1]) for number in sorted(set(finding.segments)))
    return Cast(
        spell=spell.spell,
        caster=party.character_of(" ".join(finding.caster.split())),
        effect=" ".join(finding.effect.split()),
        start_seconds=refs[0].start_seconds,
        source_refs=refs,
        catalog_source=spell.source,
        doubtful=finding.doubtful
        or not is_named_in(" ".join(ref.text for ref in refs), spell.spell, catalog),
    )


class _Account(NamedTuple):
    """One chunk's account of a cast, with what is needed to recognise it in the next."""

    cast: Cast
    caster: str
    clock: float
    cited: frozenset[int]

    @classmethod
    def of(cls, cast: Cast, segments: Sequence[Segment]) -> "_Account":
        cited = frozenset(ref.segment for ref in cast.source_refs)
        return cls(cast, fold(cast.caster), segments[min(cited) - 1].clock, cited)

    def likeness(self, other: "_Account") -> tuple[bool, int]:
        """Whether one caster casts at one moment, and how many segments both cite."""
        at_once = self.caster == other.caster and abs(self.clock - other.clock) <= SAME_MOMENT_SECONDS
        return at_once, len(self.cited & other.cited)


def merge(chunks: Iterable[list[Cast]], segments: Sequence[Segment]) -> list[Cast]:
    """Every chunk's casts in order, with those that neighbouring chunks both found counted once.

    Two casts from one chunk always stay two.
    """
    settled: list[_Account] = []
    earlier: list[_Account] = []
    for casts in chunks:
        later = []
        for cast in casts:
            account = _Account.of(cast, segments)
            rivals = (other for other in earlier if other.cast.spell == cast.spell)
            twin = max(rivals, key=account.likeness, default=None)
            if twin and any(account.likeness(twin)):
                earlier.remove(twin)
                account = _Account.of(_joined(twin.cast, cast), segments)
            later.append(account)
        settled += earlier
        earlier = later
    return [account.cast for account in sorted(settled + earlier, key=lambda account: min(account.cited))]


def _joined(first: Cast, second: Cast) -> Cast:
    """One cast with the lines of both. The wording is from the one that starts first or else ends last."""
    fuller = max(first, second, key=lambda cast: (-cast.source_refs[0].segment, cast.source_refs[-1].segment))
    refs = sorted({*first.source_refs, *second.source_refs}, key=lambda ref: ref.segment)
    joint = {"source_refs": tuple(refs), "start_seconds": refs[0].start_seconds}
    return fuller.model_copy(update=joint | {"doubtful": first.doubtful and second.doubtful})
