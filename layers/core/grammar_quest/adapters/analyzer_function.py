"""The embedded models in their own Lambda function, since they don't fit in 250 MB beside the rest."""

from collections.abc import Sequence

import boto3
from botocore.config import Config
from pydantic import TypeAdapter

from grammar_quest.adapters.outages import BRISK, reaching
from grammar_quest.common.concurrency import within
from grammar_quest.common.errors import UnavailableError
from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Analysis, Passage
from grammar_quest.language.models import Inference, InferenceRequest, ParseRequest, ScreeningRequest
from grammar_quest.language.parse import Parse
from grammar_quest.language.safety import Concern
from grammar_quest.llm.allowance import current_allowance

# Long enough for a cold start.
PATIENT = Config(read_timeout=9, retries={"mode": "standard", "total_max_attempts": 1})
_CONCERN: TypeAdapter[Concern | None] = TypeAdapter(Concern | None)
_PARSES = TypeAdapter(tuple[Parse, ...])
_INFERENCES = TypeAdapter(tuple[Inference, ...])


class RemoteModels:
    def __init__(self, function_name: str) -> None:
        self._function_name = function_name
        self._client = boto3.client("lambda", config=BRISK.merge(PATIENT))

    def screen(self, text: str, cast: Sequence[str]) -> Concern | None:
        return _CONCERN.validate_json(self._ask(ScreeningRequest(screen=text, cast=tuple(cast))))

    def analyze(self, passage: Passage) -> Analysis:
        return Analysis.model_validate_json(self._ask(passage))

    def parse(self, text: str) -> tuple[Parse, ...]:
        return _PARSES.validate_json(self._ask(ParseRequest(parse=text)))

    def infer(self, premise: str, hypotheses: Sequence[str]) -> tuple[Inference, ...]:
        request = InferenceRequest(premise=premise, hypotheses=tuple(hypotheses))
        return _INFERENCES.validate_json(self._ask(request))

    def _ask(self, request: Value) -> bytes:
        """A hosted model that stalled may have used most of the turn's time already."""
        try:
            return within(current_allowance().seconds_left, lambda: self._invoke(request))
        except TimeoutError:
            raise UnavailableError("analyzer-unavailable", "The analyzer did not answer in time.") from None

    def _invoke(self, request: Value) -> bytes:
        with reaching("analyzer"):
            response = self._client.invoke(
                FunctionName=self._function_name, Payload=request.model_dump_json()
            )
            answer = response["Payload"].read()
        if "FunctionError" in response:
            raise UnavailableError("analyzer-unavailable", "The analyzer failed. Its log has the cause.")
        return answer
