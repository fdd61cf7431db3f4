"""A transcript in overlapping pieces, each small enough for one call."""

from collections.abc import Sequence

from grammar_quest.spells.transcripts.segments import Segment

LABEL_CHARACTERS = 12
"""What a segment's number and speaker add to it, roughly."""


def cut(segments: Sequence[Segment], size: int, overlap: int) -> list[tuple[Segment, ...]]:
    """Each chunk holds about `size` characters, and opens with about `overlap` from the one before."""
    chunks = []
    chunk: list[Segment] = []
    length = 0
    for segment in segments:
        if length >= size:
            chunks.append(tuple(chunk))
            chunk = _tail(chunk, overlap)
            length = sum(map(_length, chunk))
        chunk.append(segment)
        length += _length(segment)
    return [*chunks, tuple(chunk)]


def _tail(chunk: list[Segment], overlap: int) -> list[Segment]:
    start = len(chunk)
    while start > 1 and overlap > 0:
        start -= 1
        overlap -= _length(chunk[start])
    return chunk[start:]


def _length(segment: Segment) -> int:
    return len(segment.text) + LABEL_CHARACTERS
