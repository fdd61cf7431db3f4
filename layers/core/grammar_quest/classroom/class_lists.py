"""Nicknames from a class list: pasted names, or the CSV that Classroom, Teams or Moodle exports.

Of an export only the first name and the start of the family name are kept.
"""

import csv
import io
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Prefix

from grammar_quest.classroom.names import LONGEST_NICKNAME, folded, without_invisible
from grammar_quest.classroom.people import MOST_PUPILS
from grammar_quest.common.errors import InvalidError
from grammar_quest.common.files import decode

Row = Sequence[str]


def _label(cell: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", cell).casefold() if letter.isalpha())


def _labels(listed: str) -> frozenset[str]:
    return frozenset(map(_label, listed.split(",")))


# The platforms translate their headers.
_GIVEN = _labels(
    "First name, Given name, Forename, Prénom, Vorname, Nome próprio, Ім'я, 名, 名字, الاسم الأول"
)
_FAMILY = _labels(
    "Last name, Surname, Family name, Apellido, Apellidos, Sobrenome, Apelido, Nom de famille, Nachname, "
    "Прізвище, 姓, 姓氏, الاسم الأخير, اسم العائلة"
)
_NAME = _labels(
    "Name, Names, Full name, Student, Students, Student name, Pupil, Pupils, Nickname, Nombre, Nome, Nom, "
    "ПІБ, 姓名, الاسم"
)
_ABOUT_THE_WORK = _labels("Points, Date, Class average")
"""Rows that Classroom puts above the pupils."""
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_EMAIL = re.compile(r"<?[^\s@]{1,64}@[^\s@]+\.[^\s@]+")
_LIST_MARKER = re.compile(r"^(?:\d+[.)]|[-*•·])\s+")
_LINES_ABOVE_A_HEADER = 10
_MOST_LINES = 10 * MOST_PUPILS
_LONGEST_CELL = 200
_LONGEST_RUN = 100 * MOST_PUPILS
"""Of names on one line, in characters."""


@dataclass(frozen=True)
class Name:
    given: str
    family: str = ""

    def shortened(self, letters: int) -> str:
        """Ana B., with one."""
        if not self.given:
            return self.family
        start = self.family if letters >= len(self.family) else f"{self.family[:letters].rstrip()}."
        return f"{self.given} {start}".strip()


def text_of(file: bytes) -> str:
    if file.startswith(_SPREADSHEETS):
        detail = (
            "This is a spreadsheet or an archive. Download the list as CSV, or copy the names and paste them."
        )
        raise InvalidError("not-csv", detail)
    return decode(file, "The class list")


def nicknames(text: str) -> list[str]:
    """In the list's order, and all different."""
    names = [name for name in _names(_table(text)) if name.given or name.family]
    if not names:
        raise InvalidError("no-names", "No names were found. Put one pupil on each line.")
    if len(names) > MOST_PUPILS:
        raise _too_many()
    families: dict[str, set[str]] = defaultdict(set)
    for name in names:
        families[folded(name.given)].add(folded(name.family))
    return _numbered([_told_apart(name, families[folded(name.given)]) for name in names])


def _table(text: str) -> list[Row]:
    lines = [line for line in text.removeprefix("\ufeff").splitlines() if not line.startswith("sep=")]
    filled = [line for line in lines if line.strip(" \t,;")]
    if len(filled) > _MOST_LINES or (len(filled) == 1 and len(filled[0]) > _LONGEST_RUN):
        raise _too_many()
    delimiter = max("\t;,|", key=lambda each: sum(each in line for line in lines))
    try:
        rows = csv.reader(
            io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True, strict=True
        )
        return [
            [without_invisible(cell[:_LONGEST_CELL]) for cell in row]
            for row in rows
            if any(map(str.strip, row))
        ]
    except csv.Error as error:
        raise InvalidError(
            "not-csv", f"The list can't be read: {error}. Check its quotation marks."
        ) from error


def _names(rows: list[Row]) -> list[Name]:
    for number, header in enumerate(rows[:_LINES_ABOVE_A_HEADER]):
        if columns := _name_columns(header):
            return _in_columns([row for row in rows[number + 1 :] if row != header], columns)
    if len(rows) > 1 and len(rows[0]) > 2 and not _has_email(rows[0]) and all(map(_has_email, rows[1:])):
        return _in_columns(rows[1:], (0, 1))  # Moodle's order, under a header in a language that we lack.
    lines = [[cell] for cell in rows[0]] if len(rows) == 1 and _is_a_run_of_names(rows[0]) else rows
    return [Name(_as_typed(line)) for line in lines]


def _name_columns(header: Row) -> tuple[int, ...]:
    """The given and the family name's, or the whole name's. `Name` is whichever part has no other column."""
    labels = [_label(cell) for cell in header]
    given, family, name = (
        next((number for number, label in enumerate(labels) if label in known), None)
        for known in (_GIVEN, _FAMILY, _NAME)
    )
    parts = (name if given is None else given, name if family is None else family)
    return tuple(dict.fromkeys(column for column in parts if column is not None))


def _in_columns(rows: list[Row], columns: Sequence[int]) -> list[Name]:
    have_emails = any(map(_has_email, rows))

    def is_a_pupil(row: Row, parts: list[str]) -> bool:
        if _label("".join(parts)) in _ABOUT_THE_WORK:
            return False
        return all(parts) or _has_email(row) or not have_emails

    found = ((row, [_as_typed(row[column : column + 1]) for column in columns]) for row in rows)
    return [Name(*parts) for row, parts in found if is_a_pupil(row, parts)]


def _is_a_run_of_names(row: Row) -> bool:
    """And not one pupil's row, which has a cell for their email address."""
    return not any(_EMAIL.fullmatch(cell) for cell in row)


def _has_email(row: Row) -> bool:
    return any(_EMAIL.search(cell) for cell in row)


def _as_typed(cells: Row) -> str:
    """Without numbering, marks or email addresses."""
    parts = (without_invisible(_LIST_MARKER.sub("", _EMAIL.sub("", cell))) for cell in cells)
    return " ".join(part for part in parts if any(map(str.isalpha, part)))


def _told_apart(name: Name, families: set[str]) -> str:
    """With as few letters of the family name as tell it from the others that go with this first name."""
    own = folded(name.family)
    letters = 1 + max((Prefix.similarity(own, other) for other in families - {own}), default=0)
    return name.shortened(letters)


def _numbered(names: list[str]) -> list[str]:
    taken: set[str] = set()
    times: Counter[str] = Counter()
    distinct = []
    for name in names:
        nickname = name[:LONGEST_NICKNAME].strip()
        while folded(nickname) in taken:
            times[name] += 1
            nickname = f"{name[: LONGEST_NICKNAME - 4].strip()} {times[name] + 1}"
        taken.add(folded(nickname))
        distinct.append(nickname)
    return distinct


def _too_many() -> InvalidError:
    return InvalidError("too-many-names", f"The list is too long: a class has at most {MOST_PUPILS} pupils.")
