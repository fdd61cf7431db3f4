"""The embedded models. Their layer has the weights, and no database, storage or provider."""

from typing import Any

from aws_lambda_powertools import Logger
from aws_lambda_powertools.utilities.typing import LambdaContext
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from grammar_quest.language.analysis import Passage
from grammar_quest.language.embedded.models import LocalModels
from grammar_quest.language.models import InferenceRequest, ParseRequest, ScreeningRequest

Request = ScreeningRequest | Passage | ParseRequest | InferenceRequest
REQUEST: TypeAdapter[Request] = TypeAdapter(Request, config={"hide_input_in_errors": True})

logger = Logger(service="grammar_quest")
models = LocalModels()


@logger.inject_lambda_context(log_event=False)
def lambda_handler(event: dict[str, Any], _context: LambdaContext) -> Any:
    match request := REQUEST.validate_python(event):
        case ScreeningRequest():
            return to_jsonable_python(models.screen(request.screen, request.cast))
        case Passage():
            return to_jsonable_python(models.analyze(request))
        case ParseRequest():
            return to_jsonable_python(models.parse(request.parse))
        case InferenceRequest():
            return to_jsonable_python(models.infer(request.premise, request.hypotheses))
