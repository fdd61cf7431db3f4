"""What the real providers turn down, and the shapes in which they answer."""

import base64
import json
from dataclasses import dataclass

from pydantic import BaseModel

MODELS = {
    "cerebras": {"gpt-oss-120b"},
    "openrouter": {
        "google/gemini-3.5-flash-lite",
        "google/gemini-nano-banana-2.1",
        "openai/text-embedding-3-small",
        "openai/text-embedding-3-large",
    },
    "anthropic": {
        "claude-haiku-4-5-20251001",
        "claude-opus-4-5-20251101",
        "claude-opus-5-5",
        "claude-sonnet-5-5",
    },
}
KEYWORDS = {"type", "properties", "required", "additionalProperties", "items", "anyOf", "enum"}
ANNOTATIONS = {"title", "description"}
IMAGE_USD = 0.034


@dataclass
class Status:
    code: int
    retry_after: float | str | None = None
    metadata: dict | None = None
    reason: str = "Something went wrong."
    availability: str | None = None


@dataclass
class ErrorIn200:
    code: int
    in_choice: bool = False


@dataclass
class Raw:
    """A 200 with exactly this body."""

    body: bytes


@dataclass
class Truncated:
    text: str | None = None


class Refusal:
    pass


def role_of(path, body):
    if path.endswith("/embeddings"):
        return "embedder"
    if "modalities" in body:
        return "painter"
    if "response_format" in body:
        return body["response_format"]["json_schema"].get("name")
    return body["tool_choice"]["name"] if "tool_choice" in body else _schema_of(body).get("title")


def rejection(request, key):
    if key not in (request.headers.get("x-api-key"), request.headers.get("authorization", "")[7:]):
        return Status(401)
    if request.body["model"] not in MODELS.get(request.provider, {request.body["model"]}):
        return Status(404)
    reason = next(_objections(request.provider, request.role, request.body), None)
    return reason and Status(400, reason=reason)


def _objections(provider, role, body):
    if role == "embedder" and not body["input"]:
        yield "input is empty"
    if not 0 <= body.get("temperature", 0) <= (1.5 if provider == "cerebras" else 2):
        yield "temperature is out of range"
    if role in ("embedder", "painter"):
        return
    schema = _schema_of(body)
    yield from _schema_objections(schema)
    if role is None or schema.get("type") != "object":
        yield "the schema needs a name and an object at its root"
    if provider == "cerebras" and (len(json.dumps(schema)) > 5000 or "max_completion_tokens" not in body):
        yield "the request is too large"
    if provider == "anthropic" and body.keys() & {"temperature", "top_p", "top_k"}:
        yield "sampling parameters are gone"
    if body["model"] in ("claude-opus-5-5", "claude-sonnet-5-5") and "tool_choice" in body:
        yield "this model takes no forced tool"


def _schema_of(body):
    if "tools" in body:
        return body["tools"][0]["input_schema"]
    return (body.get("output_config", {}).get("format") or body["response_format"]["json_schema"])["schema"]


def _schema_objections(node):
    yield from (f"unsupported keyword {keyword}" for keyword in node.keys() - KEYWORDS - ANNOTATIONS)
    fields = node.get("properties", {})
    if isinstance(node.get("type"), list) or len(node.get("anyOf", ())) > 5:
        yield "unsupported union"
    is_strict = node.get("additionalProperties") is False and set(node.get("required", ())) == set(fields)
    if node.get("type") == "object" and not is_strict:
        yield "objects must be closed, with every property required"
    for child in (*fields.values(), *node.get("anyOf", ()), *filter(None, [node.get("items")])):
        yield from _schema_objections(child)


def response(step, request, key):
    """The status, headers and body that carry a step."""
    if isinstance(step, Raw):
        return 200, {}, step.body
    if isinstance(step, Status):
        headers = {} if step.retry_after is None else {"Retry-After": step.retry_after}
        # Real errors quote the key and the flagged text, so ours do.
        message = f"{step.reason} Key: {key}. Input: {request.user}"
        error = {"code": step.code, "message": message, "metadata": step.metadata}
        if step.availability:
            error["availability"] = {"code": step.availability, "retryable": False}
        return step.code, headers, json.dumps({"type": "error", "error": error}).encode()
    if isinstance(step, BaseModel):
        step = step.model_dump(mode="json")
    shape = _anthropic_body if request.provider == "anthropic" else _openai_body
    return 200, {}, json.dumps(shape(step, request)).encode()


def _tokens(value):
    return len(json.dumps(value, ensure_ascii=False, default=str)) // 4 + 1


def _openai_body(step, request):
    message, finish, choice = {"role": "assistant", "content": None}, "stop", {}
    usage = {"prompt_tokens": _tokens(request.user if request.role == "painter" else request.body)}
    match step:
        case list():
            return {"object": "list", "data": [{"index": 0, "embedding": step}], "usage": usage}
        case ErrorIn200(in_choice=False):
            return {"error": {"code": step.code, "message": request.user}}
        case ErrorIn200():
            message["content"], finish, choice = '{"half', "error", {"error": {"code": step.code}}
        case Truncated():
            message["content"], finish = step.text, "length"
        case Refusal():
            message["refusal"] = "I can't help with that."
        case bytes():
            url = f"data:image/png;base64,{base64.b64encode(step).decode()}"
            message["images"] = [{"type": "image_url", "image_url": {"url": url}}]
            usage["cost"] = IMAGE_USD
        case _:
            message["content"] = step if isinstance(step, str) else json.dumps(step)
    usage["completion_tokens"] = _tokens(message["content"])
    choices = [{"index": 0, "message": message, "finish_reason": finish, **choice}]
    return {"id": "c1", "object": "chat.completion", "choices": choices, "usage": usage}


def _anthropic_body(step, request):
    match step:
        case ErrorIn200():
            return {"type": "error", "error": {"type": "overloaded_error"}}
        case Truncated():
            content, stop = [{"type": "text", "text": step.text or ""}], "max_tokens"
        case Refusal():
            content, stop = [], "refusal"
        case dict() if "tools" in request.body:
            content, stop = (
                [{"type": "tool_use", "id": "t1", "name": request.role, "input": step}],
                "tool_use",
            )
        case _:
            text = step if isinstance(step, str) else json.dumps(step)
            content, stop = (
                [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": text}],
                "end_turn",
            )
    usage = {"input_tokens": _tokens(request.body), "output_tokens": _tokens(content)}
    return {
        "id": "m1",
        "type": "message",
        "role": "assistant",
        "content": content,
        "stop_reason": stop,
        "usage": usage,
    }
