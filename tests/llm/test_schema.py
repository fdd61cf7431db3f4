import json
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from grammar_quest.language.mistakes import MistakeType
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.models import catalog
from grammar_quest.llm.schema import SCHEMA_LIMIT, parse, strict_schema

MODEL = catalog().find("gpt-oss-120b")


class Note(BaseModel):
    type: MistakeType
    title: str = "untitled"


class Notes(BaseModel):
    kind: Literal["notes"] = "notes"
    notes: list[Note] | None = None
    weight: float = Field(default=0, ge=0)


GOOD = {"kind": "notes", "notes": [{"type": "tense", "title": "```"}], "weight": 1}


@pytest.mark.parametrize(
    "wrapping", ["{}", "```json\n{}\n```", "```\n{}```", "Here it is:\n```JSON\r\n{}\r\n```\nBye"]
)
def test_json_may_come_in_a_markdown_fence(wrapping):
    assert parse(wrapping.format(json.dumps(GOOD)), Notes, MODEL) == Notes(**GOOD)


@pytest.mark.parametrize(
    "change",
    [
        {"notes": [{"type": "tense"}]},
        {"notes": [{"type": "tense", "title": "", "more": 1}]},
        {"notes": [{"type": "style", "title": ""}]},
        {"notes": "tense"},
        {"weight": "1"},
        {"weight": -1},
    ],
)
def test_a_missing_key_an_extra_one_and_a_wrong_value_are_errors(change):
    with pytest.raises(ModelError) as caught:
        parse(json.dumps(GOOD | change), Notes, MODEL)
    assert caught.value.fault is Failure.OFF_SCHEMA
    assert json.loads(caught.value.reply) == GOOD | change


@pytest.mark.parametrize(
    "text", ["", "[" * 100_000, json.dumps(GOOD | {"weight": float("nan")}), '"\\ud83d"'], ids=len
)
def test_what_no_database_could_store_is_not_json(text):
    with pytest.raises(ModelError) as caught:
        parse(text, Notes, MODEL)
    assert caught.value.fault is Failure.NOT_JSON


def test_the_capitals_of_a_choice_may_drift():
    reply = GOOD | {"notes": [{"type": "Word_Order", "title": "Kept"}]}
    assert parse(json.dumps(reply), Notes, MODEL).notes == [Note(type="word_order", title="Kept")]


def test_a_long_schema_gives_up_its_descriptions():
    class Wordy(BaseModel):
        description: str = Field(description="x" * SCHEMA_LIMIT)

    assert strict_schema(Wordy)["properties"] == {"description": {"type": "string"}}


def test_an_open_dictionary_has_no_strict_schema():
    class Open(BaseModel):
        counts: dict[str, int]

    with pytest.raises(TypeError):
        strict_schema(Open)


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.fixed_dictionaries({"type": inner, "title": inner}),
    max_leaves=5,
)


@given(st.sampled_from(list(GOOD)), anything)
def test_any_reply_is_a_storable_value_or_a_model_error(key, value):
    try:
        stored = parse(json.dumps(GOOD | {key: value}), Notes, MODEL).model_dump_json()
    except ModelError:
        return
    assert "\\u0000" not in stored
