"""A pydantic model as a schema that every provider accepts, and a reply checked against it."""

import json
import re
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.models import Model

T = TypeVar("T", bound=BaseModel)
Schema = dict[str, Any]

SCHEMA_LIMIT = 5000
"""The most characters of schema that Cerebras takes."""

_FENCE = "```"
_JSON_TYPES = {"object": dict, "array": list, "string": str, "null": type(None), "boolean": bool}


@cache
def strict_schema(reply: type[BaseModel]) -> Schema:
    """Objects closed, fields required, references inlined. Bounds are left for `parse` to enforce."""
    source = reply.model_json_schema()
    schema = _strict(source, source.get("$defs", {}), described=True)
    if len(json.dumps(schema)) > SCHEMA_LIMIT:
        return _strict(source, source.get("$defs", {}), described=False)
    return schema


def _strict(node: Schema, definitions: Schema, described: bool) -> Schema:
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]] | node
    strict = {key: node[key] for key in ("type", "enum") if key in node}
    if described and "description" in node:
        strict["description"] = node["description"]
    if "const" in node:
        strict["enum"] = [node["const"]]
    if branches := node.get("anyOf") or node.get("oneOf"):
        strict["anyOf"] = [_strict(branch, definitions, described) for branch in branches]
    elif "items" in node:
        strict["items"] = _strict(node["items"], definitions, described)
    elif "properties" in node:
        fields = {name: _strict(field, definitions, described) for name, field in node["properties"].items()}
        strict |= {"properties": fields, "required": list(fields), "additionalProperties": False}
    elif node.get("type") in ("object", "array", None):
        raise TypeError("A strict schema has no place for a dictionary, a fixed tuple or `Any`.")
    return strict


def parse(text: str, reply: type[T], model: Model) -> T:
    text = _unfenced(text)
    try:
        data = from_json(text, allow_inf_nan=False)
    except ValueError:
        raise ModelError(Failure.NOT_JSON, model, reply=text) from None
    try:
        return reply.model_validate(_conformed(data, strict_schema(reply), "$"))
    except ValidationError as error:
        first = error.errors()[0]
        note = f"{'.'.join(map(str, ('$', *first['loc'])))}: {first['type']}"
    except _MisfitError as misfit:
        note = str(misfit)
    raise ModelError(Failure.OFF_SCHEMA, model, note, reply=text)


def _unfenced(text: str) -> str:
    if text.lstrip().startswith("{") or _FENCE not in text:
        return text
    inside = text.partition(_FENCE)[2].rpartition(_FENCE)[0]
    return re.sub(r"^\w*", "", inside)


class _MisfitError(Exception):
    """Names the place by the schema's own words, never by the reply's."""


def _conformed(data: Any, schema: Schema, path: str) -> Any:
    """What pydantic would let through: absent fields with defaults, NULs. And what it would not mend."""
    if "anyOf" in schema:
        return _conformed_to_any(data, schema["anyOf"], path)
    kind = schema.get("type", "")
    if kind in ("object", "array") and isinstance(data, str):
        data = _decoded(data, path)
    if not _is_of(kind, data):
        raise _MisfitError(f"{path}: expected {kind}")
    if kind == "object":
        fields = schema["properties"]
        if data.keys() != fields.keys():
            absent = ", ".join(name for name in fields if name not in data)
            raise _MisfitError(f"{path}: missing {absent}" if absent else f"{path}: extra keys")
        return {name: _conformed(data[name], field, f"{path}.{name}") for name, field in fields.items()}
    if kind == "array":
        return [_conformed(item, schema["items"], f"{path}.{index}") for index, item in enumerate(data)]
    return _conformed_string(data, schema.get("enum", ()), path) if kind == "string" else data


def _is_of(kind: str, data: object) -> bool:
    return (
        type(data) in (int, float) if kind in ("integer", "number") else type(data) is _JSON_TYPES.get(kind)
    )


def _conformed_to_any(data: Any, branches: list[Schema], path: str) -> Any:
    for branch in branches[:-1]:
        try:
            return _conformed(data, branch, path)
        except _MisfitError:
            continue
    return _conformed(data, branches[-1], path)


def _conformed_string(text: str, choices: list[str], path: str) -> str:
    if "\0" in text:
        raise _MisfitError(f"{path}: holds a NUL")
    # Claude's capitals can drift even in a strict enum.
    return next((choice for choice in choices if choice.casefold() == text.casefold()), text)


def _decoded(text: str, path: str) -> Any:
    """Tool calls sometimes hold a list as a string of JSON."""
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError:
        raise _MisfitError(f"{path}: expected more than a string") from None
