import io
import json
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from grammar_quest.cli import lines
from grammar_quest.cli.main import app
from grammar_quest.common.errors import GrammarQuestError
from grammar_quest.wiring.engines import Engines
from tests.support import marker

LINES = ["She have a café.", "", "He doesn’t move."]
WORD = """<w:document xmlns:w="urn:word"><w:body>
<w:p><w:r><w:t>She ha</w:t></w:r><w:del><w:r><w:delText>d</w:delText></w:r></w:del><w:r
><w:t>ve a café.</w:t></w:r></w:p>
<w:p/><w:tbl><w:p><w:r><w:t>He doesn’t</w:t><w:tab/><w:t>move.</w:t></w:r></w:p></w:tbl>
</w:body></w:document>"""
WRITER = """<o:document-content xmlns:o="urn:office" xmlns:t="urn:text"><o:body>
<t:h>She <t:span>have</t:span> a café.</t:h><t:p/>
<t:p>He<t:s/>doesn’t move.<o:annotation><t:p>Good!</t:p></o:annotation></t:p></o:body></o:document-content>"""


def zipped(name, content):
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        archive.writestr(name, content)
    return data.getvalue()


def check(*arguments, text=None):
    return CliRunner().invoke(app, ["check", *map(str, arguments)], input=text, catch_exceptions=False).stdout


def results(*arguments, text=None):
    return [json.loads(line) for line in check("--json", *arguments, text=text).splitlines()]


@pytest.mark.parametrize(
    "data",
    [
        "\n".join(LINES).encode(),
        "\r".join(LINES).encode(),
        *(("\r\n".join(LINES) + "\r\n").encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        zipped("word/document.xml", WORD),
        zipped("content.xml", WRITER),
    ],
    ids=["unix", "old-mac", "notepad", "utf-16", "ansi", "docx", "odt"],
)
def test_a_file_gives_one_object_a_line_however_it_was_saved(tmp_path, data):
    (tmp_path / "my essay").write_bytes(data)
    checked = results(tmp_path / "my essay")
    assert [each["text"] for each in checked] == LINES
    assert [each["corrected"] for each in checked] == ["She has a café.", *LINES[1:]]
    assert [len(each["mistakes"]) for each in checked] == [1, 0, 0]


def test_level_tense_and_language_reach_the_analyzer():
    assert results(text="He opened it")[0]["corrected"] == "He opened it."
    (checked,) = results("--level", "a2", "--tense", "present", "--language", "de", text="He opened it")
    assert checked["corrected"] == "He opens it"
    assert "Gegenwart" in checked["mistakes"][0]["explanation"]


def test_people_see_each_mistake_in_its_line_with_the_reason():
    shown = check(text="All is well.\nShe have a [bold] plan.\x1b[2J\n")
    assert "2: She [have → has] a [bold] plan." in shown
    assert "agreement: When one person" in shown
    assert "All is well" not in shown
    assert "\x1b" not in shown
    assert shown.endswith(" in 2 lines.\n")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"{\\rtf1 Hello}", "an RTF file"),
        (b"%PDF-1.7", "a PDF"),
        (zipped("photo.png", "x"), "not a .docx or .odt document"),
        (zipped("word/document.xml", WORD)[:-30], "damaged"),
        (zipped("content.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "damaged"),
        (b"x" * 2001, "larger than"),
        (b"Fine.\n" + b"x" * 1001, "Line 2 is too long"),
    ],
    ids=["rtf", "pdf", "other-zip", "cut-short", "entities", "huge", "one-line"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(tmp_path, monkeypatch, data, cause):
    monkeypatch.setattr(lines, "MOST_BYTES", 2000)
    monkeypatch.setattr(lines, "LONGEST_TEXT", 1000)
    (tmp_path / "essay").write_bytes(data)
    with pytest.raises(GrammarQuestError, match=cause):
        check(tmp_path / "essay")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("All is well.\nThe detective opens\nthe door and looks\nat the garden.\n", 2),
        ("When it rains,\nTom stays in.\n", 1),
        ("My holiday\nWe went to Rome\n\nit was hot.\nwe swam.\n", None),
        ("Choose one\na) The cat sleeps\nb) The dog runs\n", None),
    ],
)
def test_a_wrapped_sentence_gets_one_warning_and_still_an_object_a_line(text, line):
    result = CliRunner().invoke(app, ["check", "--json"], input=text, catch_exceptions=False)
    assert [json.loads(each)["text"] for each in result.stdout.splitlines()] == text.splitlines()
    assert result.stderr.count("Warning") == bool(line)
    assert not line or f"line {line} seems to go on" in result.stderr


@pytest.mark.parametrize("command", ["check", "draw"])
def test_a_hint_is_shown_without_an_arrow(monkeypatch, command):
    monkeypatch.setattr(Engines, "analyzer", staticmethod(marker.analyze))
    shown = (
        CliRunner().invoke(app, [command], input="The cat blorfs the dessk.", catch_exceptions=False).stdout
    )
    assert shown.count("→") == 1
    assert "dessk → desk" in shown
    assert marker.HINT in shown
