"""Accepted findings as the reader sees them: under their display names, and each cast once."""

from collections.abc import Iterable, Sequence

from grammar_quest.spells.catalog import Catalog
from grammar_quest.spells.extractor import Finding
from grammar_quest.spells.roster import Party
from grammar_quest.spells.transcripts.segments import Segment
from grammar_quest.spells.words import fold
from grammar_quest.values import Value

SAME_MOMENT_SECONDS = 30


class SourceRef(Value):
    segment: int
    start_seconds: float | None
    speaker: str | None
    text: str
    file: str | None

    @classmethod
    def to(cls, segment: Segment) -> "SourceRef":
        return cls(segment=segment.number, **segment.model_dump(exclude={"number", "clock"}))


class Cast(Value):
    spell: str
    caster: str
    effect: str
    start_seconds: float | None
    source_refs: tuple[SourceRef, ...]
    catalog_source: str
    """The list or overlay that has this spell."""


def normalize(finding: Finding, catalog: Catalog, party: Party, segments: Sequence[Segment]) -> Cast:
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
    )


def merge(chunks: Iterable[list[Cast]], segments: Sequence[Segment]) -> list[Cast]:
    """A cast pairs off with at most one from the chunk before, so two in one chunk always stay two."""
    settled: list[Cast] = []
    earlier: list[Cast] = []
    for casts in chunks:
        later = []
        for cast in casts:
            twin = max(earlier, key=lambda other: _likeness(other, cast, segments), default=None)
            if twin and any(_likeness(twin, cast, segments)):
                earlier.remove(twin)
                later.append(_joined(twin, cast))
            else:
                later.append(cast)
        settled += earlier
        earlier = later
    return sorted(settled + earlier, key=lambda cast: cast.source_refs[0].segment)


def _likeness(first: Cast, second: Cast, segments: Sequence[Segment]) -> tuple[bool, int]:
    """Whether one caster casts it at one moment, and how many segments both cite."""
    if first.spell != second.spell:
        return False, 0
    moments = [segments[cast.source_refs[0].segment - 1].clock for cast in (first, second)]
    at_once = (
        fold(first.caster) == fold(second.caster) and abs(moments[0] - moments[1]) <= SAME_MOMENT_SECONDS
    )
    return at_once, len(
        {ref.segment for ref in first.source_refs} & {ref.segment for ref in second.source_refs}
    )


def _joined(first: Cast, second: Cast) -> Cast:
    """The account with more evidence wins, for a chunk may have ended before the spell took effect."""
    fuller = max(first, second, key=lambda cast: len(cast.source_refs))
    refs = sorted({*first.source_refs, *second.source_refs}, key=lambda ref: ref.segment)
    return fuller.model_copy(update={"source_refs": tuple(refs), "start_seconds": refs[0].start_seconds})
