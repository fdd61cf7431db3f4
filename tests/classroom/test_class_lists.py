"""Class lists as teachers paste them, and as platforms export them."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from grammar_quest.classroom.class_lists import nicknames, text_of
from grammar_quest.classroom.names import Nickname, folded
from grammar_quest.common.errors import InvalidError

PUPILS = [("Zoë", "Müller"), ("Ana", "Berg"), ("Ana", "Búzio"), ("Jean-Luc", "O'Neil, Jr")]
SHORTENED = ["Zoë M.", "Ana Be.", "Ana Bú.", "Jean-Luc O."]
MOODLE = [[first, last, f"p{number}@school.test", ""] for number, (first, last) in enumerate(PUPILS)]
CLASSROOM = [[last, first, email, "87"] for first, last, email, _ in MOODLE]

EXPORTS = {
    "Moodle": [["First name", "Last name", "Email address", "Groups"], *MOODLE],
    "older Moodle": [["First name", "Surname", "Email address", "Groups"], *MOODLE],
    "French Moodle": [["Prénom", "Nom", "Adresse de courriel", "Groupes"], *MOODLE],
    "Spanish Moodle": [["Nombre", "Apellido(s)", "Dirección de correo", "Grupos"], *MOODLE],
    "Finnish Moodle": [["Etunimi", "Sukunimi", "Sähköposti", "Ryhmät"], *MOODLE],
    "Classroom": [
        ["Last Name", "First Name", "Email Address", "Essay"],
        ["Date", "", "", "Jan 5"],
        ["Points", "", "", "100"],
        *CLASSROOM,
    ],
    "a school's own": [["Klasse 7b"], [], ["Name", "Vorname"], *(row[:2] for row in CLASSROOM), ["", ""]],
}


@pytest.mark.parametrize("platform", EXPORTS)
@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")])
def test_an_export_gives_first_names_and_as_little_more_as_tells_them_apart(platform, delimiter, encoding):
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows(EXPORTS[platform])
    assert nicknames(text_of(saved.getvalue().encode(encoding))) == SHORTENED


@pytest.mark.parametrize(
    "pasted",
    [
        "Ana Berg\n\n  Bo \r\n小明\n",
        "Name\nAna Berg\nBo\n小明",
        "1. Ana\u00a0Berg\n2. \u200eBo\n3. 小明",
        "Ana Berg, Bo, 小明",
        "1\tAna\tBerg\tana@school.test\n2\tBo\t\tbo@school.test\n3\t小明\t\t",
        "Ana Berg <ana@school.test>; Bo <bo@school.test>; 小明 <ming@school.test>",
    ],
)
def test_pasted_names_stay_as_they_were_typed(pasted):
    assert nicknames(pasted) == ["Ana Berg", "Bo", "小明"]


def test_namesakes_are_numbered():
    assert nicknames("Ana\nana\nAna 2") == ["Ana", "ana 2", "Ana 2 2"]


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (b"PK\x03\x04 a workbook", "not-csv"),
        (b'Ana\n"Bo\nCy\nDee', "not-csv"),
        (b"First name,Last name\n", "no-names"),
        (b"ana@school.test\nbo@school.test", "no-names"),
        (b"Ana\n" * 501, "too-many-names"),
        (b"Ana," * 200_000, "too-many-names"),
    ],
    ids=range(6),
)
def test_what_is_no_class_list_is_refused_with_the_cause(file, code):
    with pytest.raises(InvalidError) as refusal:
        nicknames(text_of(file))
    assert refusal.value.code == code


@settings(max_examples=150)
@given(st.lists(st.text(max_size=60) | st.sampled_from(["Ana", "Name", "\u3164", "First name,Surname"])))
def test_whatever_is_read_can_be_added(lines):
    try:
        found = nicknames("\n".join(lines))
    except InvalidError:
        return
    assert TypeAdapter(list[Nickname]).validate_python(found) == found
    assert len(set(map(folded, found))) == len(found)
