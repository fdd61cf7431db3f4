"""The OpenAPI description, with errors as this API really answers them."""

import json
import re
from typing import Any

from aws_lambda_powertools.event_handler.openapi.models import HTTPBearer

from grammar_quest.api.problems import PROBLEM_JSON, Problem
from grammar_quest.api.resolver import IDEMPOTENCY_KEY_LIMIT, Api
from grammar_quest.players.tokens import SHORTEST_SECRET_KEY

_REFERENCE = re.compile(r"#/components/schemas/([\w-]+)")
PROBLEM = {
    "description": "The request was refused. `code` and `detail` name the cause.",
    "content": {PROBLEM_JSON: {"schema": {"$ref": "#/components/schemas/Problem"}}},
}
IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Send the same one again to get the first answer, without a second move.",
    "schema": {"type": "string", "maxLength": IDEMPOTENCY_KEY_LIMIT},
}
SECRET_IDEMPOTENCY_KEY = IDEMPOTENCY_KEY | {
    "description": "Send the same one again to get the same token. Make it random, and keep it secret. "
    f"One of under {SHORTEST_SECRET_KEY} characters is ignored."
}
REPEATABLE = ("/turns", "/advance", "/finish", "/assignments")
GIVING_A_TOKEN = ("/v1/pupils", "/v1/learners", "/v1/classes")


def describe(api: Api) -> dict[str, Any]:
    description: dict[str, Any] = json.loads(
        api.get_openapi_json_schema(
            title="Grammar Quest",
            version="1",
            description="Comic quests, adventures, spell extraction and classes.",
            security_schemes={"bearer": HTTPBearer()},
        )
    )
    schemas = description["components"]["schemas"]
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    schemas["Problem"] = Problem.model_json_schema()
    for name in _answers(description):
        schemas[name].pop("additionalProperties", None)  # Answers may gain fields.
    description["servers"] = [{"url": "."}]
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = PROBLEM
            if method == "post" and path.endswith(REPEATABLE):
                operation["parameters"].append(IDEMPOTENCY_KEY)
            elif method == "post" and path in GIVING_A_TOKEN:
                operation.setdefault("parameters", []).append(SECRET_IDEMPOTENCY_KEY)
    return description


def _answers(description: dict[str, Any]) -> set[str]:
    """The names of the schemas that any answer holds, however deep."""
    operations = (operation for path in description["paths"].values() for operation in path.values())
    found: set[str] = set()
    waiting = [operation["responses"] for operation in operations]
    while waiting:
        for name in set(_REFERENCE.findall(json.dumps(waiting.pop()))) - found:
            found.add(name)
            waiting.append(description["components"]["schemas"].get(name))
    return found.intersection(description["components"]["schemas"])
