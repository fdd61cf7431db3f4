"""CSV that a spreadsheet opens as it was meant: in UTF-8, and with users' text left as text."""

import csv
import io
from collections.abc import Iterable, Sequence

Cell = str | int | float | None

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def to_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows([_inert(cell) for cell in row] for row in (header, *rows))
    # Without the byte-order mark, Excel reads the file in the computer's own code page.
    return sheet.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS):
        return f"'{cell}"
    return cell
