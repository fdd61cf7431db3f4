"""Two ways to reach a judge: the API, and `claude -p`, which can use a subscription."""

import json
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from pydantic import BaseModel, JsonValue, ValidationError

from grammar_quest.common.errors import UnavailableError
from grammar_quest.evaluation.suite import Reply
from grammar_quest.llm import meter
from grammar_quest.llm.allowance import allowance
from grammar_quest.llm.gateway import Gateway
from grammar_quest.llm.schema import strict_schema

ROLE = "judge"
PATIENCE_SECONDS = 180
MAX_TOKENS = 2000


class JudgeError(UnavailableError):
    def __init__(self, detail: str) -> None:
        super().__init__("judge-failed", detail)


@dataclass(frozen=True)
class ApiJudge:
    gateway: Gateway
    patience_seconds: float = PATIENCE_SECONDS

    @property
    def name(self) -> str:
        return self.gateway.model(ROLE).id

    def ask(self, *, system: str, user: str, reply: type[Reply]) -> Reply:
        with allowance(self.patience_seconds):
            return self.gateway.ask(
                ROLE, system=system, user=user, reply=reply, temperature=0, max_tokens=MAX_TOKENS
            ).value


class _Printed(BaseModel):
    """What we read of `claude -p --output-format json`."""

    is_error: bool = False
    subtype: str = ""
    result: str | None = None
    structured_output: JsonValue = None
    total_cost_usd: float = 0


@dataclass(frozen=True)
class CommandJudge:
    command: Sequence[str]
    name: str
    """The model's id."""
    patience_seconds: float = PATIENCE_SECONDS

    def ask(self, *, system: str, user: str, reply: type[Reply]) -> Reply:
        started = time.perf_counter()
        printed = self._run(
            ["--system-prompt", system, "--json-schema", json.dumps(strict_schema(reply))], user
        )
        cost, seconds = printed.total_cost_usd, time.perf_counter() - started
        meter.record(
            meter.Call(
                role=ROLE, model=self.name, input_tokens=0, output_tokens=0, cost_usd=cost, seconds=seconds
            )
        )
        # Even a run that calls itself a success can come without its structured output.
        if printed.is_error or printed.structured_output is None:
            raise JudgeError(f"`claude -p` gave no scores: {(printed.result or printed.subtype)[:200]}")
        try:
            return reply.model_validate(printed.structured_output)
        except ValidationError:
            raise JudgeError("The scores of `claude -p` do not fit the schema.") from None

    def _run(self, options: list[str], prompt: str) -> _Printed:
        # With no tools and in an empty folder, neither a case's text nor a project's notes can steer it far.
        arguments = [*self.command, "-p", "--output-format", "json", "--model", self.name, "--tools", ""]
        try:
            with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                finished = subprocess.run(
                    [*arguments, *options],
                    input=prompt.encode(),
                    capture_output=True,
                    cwd=folder,
                    timeout=self.patience_seconds,
                )
            return _Printed.model_validate_json(finished.stdout)
        except subprocess.TimeoutExpired:
            raise JudgeError(f"`claude -p` did not answer in {self.patience_seconds:g} seconds.") from None
        except ValidationError:
            said = (finished.stderr or finished.stdout).decode(errors="replace").strip()[:200]
            raise JudgeError(f"`claude -p` ended with status {finished.returncode}: {said}") from None
