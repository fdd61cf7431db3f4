"""Transcripts in columns, from Whisper, whisper.cpp or DiscordChatExporter. Any other table is refused."""

import csv
import re
from itertools import islice, pairwise

from grammar_quest.common.documents import DocumentError, DocumentFault
from grammar_quest.common.errors import InvalidError
from grammar_quest.spells.transcripts.segments import Cue
from grammar_quest.spells.transcripts.times import TIME, duration, since_midnight

LONGEST_TITLE = 5
"""The lines that may stand above the names of the columns."""
SHORTEST_ROW_MS = 200

_COLUMN = r' ?"?[A-Za-z][\w ]{0,30}"?'
_HEADER = re.compile(rf"{_COLUMN}(?P<delimiter>[,;\t]){_COLUMN}(?:(?P=delimiter){_COLUMN})*[,;\s]*")
_TIME = re.compile(TIME)
_DISCORD_COLUMNS = {"author": "speaker", "date": "sent", "content": "text"}


def read_table(text: str, name: str) -> list[Cue] | None:
    """A cue for each row, from the columns `text`, `start` and `speaker`. None if the text is no table."""
    lines = text.replace("\ufeff", "").splitlines()
    filled = ((at, line) for at, line in enumerate(lines) if line.strip(" ,;\t"))
    top = list(islice(filled, LONGEST_TITLE + 2))
    for (at, line), (_, below) in pairwise([*top, *top[-1:]] if len(top) == 1 else top):
        if header := _HEADER.fullmatch(line):
            delimiter = header["delimiter"]
            columns = [each.strip(' "\t').lower() for each in line.strip(" ,;\t").split(delimiter)]
            if _DISCORD_COLUMNS.keys() <= {*columns}:
                columns = [_DISCORD_COLUMNS.get(column, column) for column in columns]
            if "text" in columns and {"start", "speaker"} & {*columns}:
                return _cues(lines, at, columns, delimiter, name)
            # A sentence has a space after its commas.
            is_wide = len(columns) > 2 or name.lower().endswith((".csv", ".tsv"))
            if is_wide and delimiter in below and f"{delimiter} " not in line:
                raise InvalidError(
                    "not-a-transcript",
                    f"{name} doesn't look like a transcript: it is a table of {', '.join(columns[:10])}. "
                    "A transcript in columns has `text`, with `start` or `speaker`.",
                )
    return None


def _cues(lines: list[str], header_at: int, columns: list[str], delimiter: str, name: str) -> list[Cue]:
    # Whisper's TSV has no quoting, so a quotation that it never closes must not swallow the next rows.
    is_quoted = delimiter != "\t" or '"' in lines[header_at]
    below = (f"{line}\n" for line in lines[header_at + 1 :])
    rows = csv.reader(
        below,
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
    )
    cues, are_numbers = [], "start" in columns
    try:
        for row in rows:
            cells = dict(zip(columns, (cell.strip() for cell in row), strict=False))
            if columns[-1] == "text":
                cells["text"] = delimiter.join(row[len(columns) - 1 :]).strip(delimiter)
            if cells.get("text", "").strip() and cells["text"].strip() != "text":
                are_numbers = are_numbers and ":" not in cells.get("start", "")
                cues.append(_cue(cells))
    except (csv.Error, ValueError) as error:
        fault = DocumentFault(name, header_at + 1 + rows.line_num, f"This row can't be read: {error}.")
        raise DocumentError([fault]) from None
    return _in_seconds(cues) if are_numbers else cues


def _cue(cells: dict[str, str]) -> Cue:
    speaker = cells.get("speaker") or None
    if "sent" in cells:
        return Cue(cells["text"], since_midnight(cells["sent"]), speaker, "chat")
    return Cue(cells["text"], _start(cells.get("start", "")), speaker)


def _in_seconds(cues: list[Cue]) -> list[Cue]:
    """Whisper counts whole milliseconds. Fractions, or numbers too small for that, are seconds already."""
    starts = [cue.start for cue in cues if cue.start]
    if not all(start.is_integer() for start in starts) or max(starts, default=0) < SHORTEST_ROW_MS * len(
        starts
    ):
        return cues
    return [cue._replace(start=cue.start and cue.start / 1000) for cue in cues]


def _start(cell: str) -> float | None:
    if re.fullmatch(r"\d{1,10}(?:\.\d+)?", cell):
        return float(cell)
    if cell and not _TIME.fullmatch(cell):
        raise ValueError(f"`{cell[:30]}` is not a time such as 62500 (milliseconds) or 0:01:02")
    return duration(cell) if cell else None
