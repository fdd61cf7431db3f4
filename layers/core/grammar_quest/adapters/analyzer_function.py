"""The embedded analyzer in its own Lambda function, since it doesn't fit in 250 MB beside the rest."""

import boto3
from botocore.config import Config

from grammar_quest.adapters.outages import BRISK, reaching
from grammar_quest.common.concurrency import within
from grammar_quest.common.errors import UnavailableError
from grammar_quest.language.analysis import Analysis, Analyzer, Passage
from grammar_quest.llm.allowance import current_allowance

# Long enough for a cold start.
PATIENT = Config(read_timeout=9, retries={"mode": "standard", "total_max_attempts": 1})


def remote_analyzer(function_name: str) -> Analyzer:
    client = boto3.client("lambda", config=BRISK.merge(PATIENT))

    def invoke(passage: Passage) -> Analysis:
        with reaching("analyzer"):
            response = client.invoke(FunctionName=function_name, Payload=passage.model_dump_json())
            answer = response["Payload"].read()
        if "FunctionError" in response:
            raise UnavailableError("analyzer-unavailable", "The analyzer failed. Its log has the cause.")
        return Analysis.model_validate_json(answer)

    def analyze(passage: Passage) -> Analysis:
        """A hosted model that stalled may have used most of the turn's time already."""
        try:
            return within(current_allowance().seconds_left, lambda: invoke(passage))
        except TimeoutError:
            raise UnavailableError("analyzer-unavailable", "The analyzer did not answer in time.") from None

    return analyze
