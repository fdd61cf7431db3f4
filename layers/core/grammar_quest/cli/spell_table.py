"""A spell report, for a terminal."""

from collections.abc import Iterator

from rich import box
from rich.console import Console
from rich.table import Column, Table

from grammar_quest.spells.casts import Cast
from grammar_quest.spells.reports import Report
from grammar_quest.spells.transcripts.segments import timestamp


def show(report: Report) -> None:
    # Without markup, a transcript's "[laughs]" is printed and not obeyed.
    console = Console(markup=False, highlight=False, emoji=False)
    headers = ("Time", "Spell", "Caster", "Effect", "Segments")
    table = Table(*(Column(header, overflow="fold") for header in headers), box=box.SIMPLE_HEAD)
    for cast in report.casts:
        cited = ", ".join(str(ref.segment) for ref in cast.source_refs)
        table.add_row(
            _when(cast), f"{cast.spell}{' (?)' if cast.doubtful else ''}", cast.caster, cast.effect, cited
        )
    if report.casts:
        console.print(table)
    count = len(report.casts)
    cost = f", for ${report.cost_usd:.4f}" if report.cost_usd else ""
    console.print(f"{count} {'cast' if count == 1 else 'casts'}. Engine: {report.engine}{cost}.")
    if doubtful := sum(cast.doubtful for cast in report.casts):
        console.print(f"Some may only have been talked about. Check the {doubtful} marked (?) first.")
    if report.suggested_overlay:
        names = ", ".join(
            f"{each.name} ({each.count})" if each.count else each.name for each in report.unlisted
        )
        console.print(f"\nSaid like casts, but not in the catalog: {names}")
        console.print("To accept them, save these lines as spells.yaml and add `--overlay spells.yaml`:\n")
        console.print(report.suggested_overlay, soft_wrap=True, end="")


def remarks(report: Report) -> Iterator[str]:
    """The warnings and the rejected chunks, as lines for standard error."""
    yield from (f"Warning: {warning}" for warning in report.warnings)
    rejected = [chunk for chunk in report.chunks if not chunk.accepted]
    for chunk in rejected:
        yield (
            f"Chunk {chunk.number} (segments {chunk.first_segment} to {chunk.last_segment}) "
            f"was rejected after {len(chunk.attempts)} attempts:"
        )
        yield from dict.fromkeys(f"  {issue}" for attempt in chunk.attempts for issue in attempt.issues)
    if rejected:
        yield (
            f"Incomplete: the casts of {len(rejected)} of {len(report.chunks)} chunks are missing. "
            "The same command tries those chunks again, and does not pay for the others."
        )


def _when(cast: Cast) -> str:
    time = "" if cast.start_seconds is None else timestamp(cast.start_seconds)
    return f"{cast.source_refs[0].file or ''} {time}".strip()
