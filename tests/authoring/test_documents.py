import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grammar_quest.common import documents
from grammar_quest.common.errors import InvalidError

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


def read(text):
    return documents.read(text.encode(), "q.yaml")


def test_scalars_mean_what_was_written():
    assert read("on: no\nyear: 1984\ntime: 12:30\nnone:\nword: 'null'").data == {
        "on": "no",
        "year": "1984",
        "time": "12:30",
        "none": None,
        "word": "null",
    }


def test_no_break_spaces_indent_like_plain_ones():
    assert read("a:\n\u00a0\u00a0b:\u00a01").data == {"a": {"b": "1"}}


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a: Look: a dog\nb:\n  - c: And then:\n", {"a": "Look: a dog", "b": [{"c": "And then:"}]}),
        ('a:\n  - "Help!" she cries.', {"a": ['"Help!" she cries.']}),
        ("“Marta”: “Ysolde”\n‘Kofi’: „Bran“", {"Marta": "Ysolde", "Kofi": "Bran"}),
        ("```yaml\r\na: b\r\n```\r\n", {"a": "b"}),
        ("a: “Rex: the return”", {"a": "Rex: the return"}),
        ("a: “Help!” she cries.", {"a": "“Help!” she cries."}),
        (
            "a: 5 # metres\nb: The end. # for now\nc: The Ball  # new",
            {"a": "5", "b": "The end.", "c": "The Ball"},
        ),
    ],
)
def test_text_is_read_as_it_was_meant(text, data):
    assert (read(text).data, read(text).warnings) == (data, ())


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("prompt: Picture #1 shows a sunny day.", "`#` starts a comment, so this reads “Picture”"),
        ("prompt: Press the # key.", "this reads “Press the”"),
        ("prompt: “Who is there?”", "Curly quotes"),
        ("words: [“one, two”]", "Curly quotes"),
    ],
)
def test_text_that_may_have_been_misread_gets_a_warning(line, told):
    [warning] = read(f"a: b\n{line}").warnings
    assert str(warning).startswith("q.yaml:2: warning: ")
    assert told in warning.cause


def test_aliases_and_merges_save_typing():
    assert read("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}").data["b"] == {"x": "1", "y": "3"}


def test_a_fault_in_something_absent_is_on_the_line_of_what_should_hold_it():
    assert read("a:\n  - b: 1\n  - c: 2").fault(("a", 1, "b"), "cause").line == 3


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "q.yaml:1: The file is empty"),
        ("a: 1\nb: 2\na: 3", "q.yaml:3: `a` is given twice, first on line 1"),
        ("a:\n\tb: 1", "q.yaml:2: .* not tabs"),
        ("a: 1\n  b: 2", "q.yaml:2: .* indentation"),
        pytest.param("".join(f"a{n}: b: c\n" for n in range(9000)), "in quotes", id="endless mending"),
        ('a: 1\nb: "open\nc: 2\nd: 3', "q.yaml:2: .* quotes"),
        ("a: é\nb: \x07", "q.yaml:2: .* control character"),
        ('a: "\\0"', "q.yaml:1: .* control character"),
        ("a: 1\n---\nb: 2", "q.yaml:3: A second document"),
        ("a: &a [*a]", "q.yaml:1: `\\*a` names no complete"),
        pytest.param(BOMB, "q.yaml:14: With aliases written out", id="alias bomb"),
        pytest.param("[" * 50 + "]" * 50, "nested more than 20 deep", id="deep"),
        pytest.param("#" * 600_000, "larger than 500 kB", id="large"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_line_and_cause(text, told):
    with pytest.raises(documents.DocumentError, match=told):
        read(text)


@given(st.text("ab:-[]{},&*!?|>'\"#%<\\ \n\t\r\u2028", max_size=30))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(InvalidError):
        assert read(text).fault((), "cause").line == 1
