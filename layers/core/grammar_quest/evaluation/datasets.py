"""A suite's cases, one JSON object a line."""

import json
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from grammar_quest.common.documents import DocumentError, DocumentFault, explain
from grammar_quest.common.errors import NotFoundError, TooLargeError
from grammar_quest.common.files import decode
from grammar_quest.common.values import digest
from grammar_quest.evaluation.suite import C, Case

DATASET = "dataset.jsonl"
MOST_BYTES = 50_000_000
_CHECKOUT = Path(__file__).parent / "../../../.."


def dataset_of(suite: str) -> Path:
    """Under the working directory, or else in the checkout that this code runs from."""
    here = Path("evals", suite, DATASET)
    there = (_CHECKOUT / here).resolve()
    return there if there.is_file() and not here.is_file() else here


def read_cases(path: Path, case: type[C], context: object = None) -> list[C]:
    """Raises `DocumentError` with the line and cause of every broken case. Validators get `context`."""
    path = path / DATASET if path.is_dir() else path
    cases: list[C] = []
    faults: list[DocumentFault] = []
    first_lines: dict[str, int] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            cases.append(case.model_validate_json(line, context=context))
        except ValidationError as error:
            faults += [DocumentFault(str(path), number, cause) for cause in _causes(error)]
            continue
        if (first := first_lines.setdefault(cases[-1].id, number)) != number:
            faults.append(
                DocumentFault(str(path), number, f"The id `{cases[-1].id}` is also on line {first}.")
            )
    if faults or not cases:
        raise DocumentError(faults or [DocumentFault(str(path), 1, "There are no cases.")])
    return cases


def read_text(path: Path) -> str:
    if not path.is_file():
        raise NotFoundError("no-such-file", f"There is no file {path}.")
    if path.stat().st_size > MOST_BYTES:
        raise TooLargeError("too-large", f"{path} is larger than {MOST_BYTES // 1_000_000} MB.")
    return decode(path.read_bytes(), str(path))


def fingerprint(cases: Sequence[Case]) -> str:
    """Of what the cases say. Their order, their notes and how the file was saved don't count."""
    contents = (
        case.model_dump(mode="json", exclude={"note", "tags"}, exclude_defaults=True) for case in cases
    )
    return digest(*sorted(json.dumps(content, sort_keys=True) for content in contents))


def _causes(error: ValidationError) -> list[str]:
    return [
        f"This is not valid JSON: {problem['ctx']['error'].replace('line 1 ', '')}."
        if problem["type"] == "json_invalid"
        else explain(problem)
        for problem in error.errors()
    ]
