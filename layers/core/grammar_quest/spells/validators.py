"""The chain that a reply must pass before its casts count. A validator reports, and changes nothing."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from pydantic import ValidationError

from grammar_quest.common.values import Value
from grammar_quest.spells.catalog import LONGEST_NAME
from grammar_quest.spells.extractor import Finding, Findings, Request
from grammar_quest.spells.sounds import is_named_in
from grammar_quest.spells.words import shortened

VALID_JSON = "generic/valid_json"
VALID_JSON_SCHEMA = "generic/valid_json_schema"

MOST_ISSUES = 20
"""From one validator."""
LONGEST_MESSAGE = 200
LONGEST_TEXT = {"spell": LONGEST_NAME, "caster": 120, "effect": 600}
MOST_CITED = 40

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


class Issue(Value):
    validator: str
    field: str
    message: str
    value: str | None = None
    """The name at fault, where the issue is about one."""

    def __str__(self) -> str:
        return f"{self.validator}: {self.field}: {self.message}"


class Verdict(NamedTuple):
    errors: tuple[Issue, ...]
    warnings: tuple[Issue, ...]


class Flaw(NamedTuple):
    field: str
    message: str
    value: str | None = None


@dataclass(frozen=True)
class Validator:
    name: str
    check: Callable[[str, Request], Iterable[Flaw]]
    essential: bool = False
    """The validators after this one can't read a reply that fails it."""
    only_warns: bool = False


def valid_json(reply: str, _: Request) -> Iterator[Flaw]:
    try:
        json.loads(reply)
    except (ValueError, RecursionError) as error:
        yield Flaw("$", f"The reply is not JSON: {error}.")


def valid_json_schema(reply: str, _: Request) -> Iterator[Flaw]:
    try:
        Findings.model_validate_json(reply, strict=True)
    except ValidationError as error:
        for problem in error.errors():
            path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in problem["loc"])
            yield Flaw(path.lstrip(".") or "$", f"{problem['msg']}.")


def shape(reply: str, _: Request) -> Iterator[Flaw]:
    for place, cast in _casts(reply):
        for field, longest in LONGEST_TEXT.items():
            text = getattr(cast, field)
            if not text.strip():
                yield Flaw(f"{place}.{field}", "It is empty.")
            elif len(text) > longest:
                yield Flaw(f"{place}.{field}", f"It is longer than {longest} characters.")
            elif _CONTROL.search(text):
                yield Flaw(f"{place}.{field}", "It holds a control character.")
        if not 1 <= len(cast.segments) <= MOST_CITED:
            yield Flaw(f"{place}.segments", f"A cast cites from 1 to {MOST_CITED} segments.")


def catalog(reply: str, request: Request) -> Iterator[Flaw]:
    for place, cast in _casts(reply):
        if cast.spell.strip() and not request.catalog.find(cast.spell):
            name = _bounded(cast.spell, LONGEST_NAME)
            yield Flaw(f"{place}.spell", f'"{name}" is not in the catalog.', name)


def source_refs(reply: str, request: Request) -> Iterator[Flaw]:
    first, last = request.segments[0].number, request.segments[-1].number
    for place, cast in _casts(reply):
        for at, number in enumerate(cast.segments):
            if not first <= number <= last:
                yield Flaw(f"{place}.segments[{at}]", f"Segment {number} is not among {first} to {last}.")


def source_relatedness(reply: str, request: Request) -> Iterator[Flaw]:
    texts = {segment.number: segment.text for segment in request.segments}
    for place, cast in _casts(reply):
        cited = sorted(texts.keys() & cast.segments)
        said, named = " ".join(texts[number] for number in cited), request.catalog.find(cast.spell)
        if cited and named and not is_named_in(said, named.spell, request.catalog):
            yield Flaw(
                f"{place}.segments", f"The segments cited from {cited[0]} on never mention {named.spell}."
            )


DEFAULT_CHAIN = (
    Validator(VALID_JSON, valid_json, essential=True),
    Validator(VALID_JSON_SCHEMA, valid_json_schema, essential=True),
    Validator("extract/dnd/spells/shape", shape),
    Validator("extract/dnd/spells/catalog", catalog),
    Validator("extract/dnd/spells/source_refs", source_refs),
    Validator("extract/dnd/spells/source_relatedness", source_relatedness, only_warns=True),
)


def validate(reply: str, request: Request, chain: Sequence[Validator] = DEFAULT_CHAIN) -> Verdict:
    errors: list[Issue] = []
    warnings: list[Issue] = []
    for validator in chain:
        issues = _issues(validator, reply, request)
        (warnings if validator.only_warns else errors).extend(issues)
        if issues and validator.essential:
            break
    return Verdict(tuple(errors), tuple(warnings))


def _issues(validator: Validator, reply: str, request: Request) -> list[Issue]:
    try:
        flaws = list(islice(validator.check(reply, request), MOST_ISSUES))
    except Exception as error:  # noqa: BLE001 - a reply that could not be checked costs an attempt, not the run
        flaws = [Flaw("$", f"The validator failed with {type(error).__name__}.")]
    return [
        Issue(
            validator=validator.name,
            field=_bounded(flaw.field, LONGEST_NAME),
            message=_bounded(flaw.message, LONGEST_MESSAGE),
            value=flaw.value,
        )
        for flaw in flaws
    ]


def _casts(reply: str) -> Iterator[tuple[str, Finding]]:
    return ((f"casts[{at}]", cast) for at, cast in enumerate(Findings.model_validate_json(reply).casts))


def _bounded(text: str, most: int) -> str:
    return shortened("".join(filter(str.isprintable, " ".join(text.split()))), most)
