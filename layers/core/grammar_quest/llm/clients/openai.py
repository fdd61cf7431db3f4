"""OpenAI's protocol, as Cerebras, OpenRouter and a school's own server speak it."""

import base64
import re
from contextlib import AbstractAsyncContextManager
from typing import Any

import httpx2
import openai
from pydantic import BaseModel, Field, FiniteFloat, NonNegativeInt, ValidationError

from grammar_quest.llm.clients.exchange import (
    CONNECT_SECONDS,
    ProviderReply,
    Question,
    Usage,
    close_with,
    receive,
    status_error,
)
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.models import Model, Provider

_FINISH_FAULTS = {"length": Failure.TRUNCATED, "content_filter": Failure.REFUSED, "error": Failure.DOWN}
_UNAVAILABLE = {
    "model_not_found": Failure.UNKNOWN_MODEL,
    "region_restricted": Failure.REGION,
    "privacy_restricted": Failure.DATA_POLICY,
    "constraint_filtered": Failure.NO_ENDPOINT,
}
"""OpenRouter's codes for a model that this account can't have."""
_OVER_LIMIT = re.compile(r"[\w ]*\b(limit|budget)\b[\w $.,]* exceeded", re.IGNORECASE)
"""A spending cap has no code. Only a message's opening is read, since the rest may quote a learner."""


class _Availability(BaseModel):
    code: str = ""


class _Error(BaseModel):
    code: int | str | None = None
    message: str = ""
    availability: _Availability | None = None
    metadata: dict[str, Any] | None = None


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt = Field(lt=10**8)
    completion_tokens: NonNegativeInt = Field(default=0, lt=10**8)
    cost: FiniteFloat | None = Field(default=None, ge=0)


class _Url(BaseModel):
    url: str


class _Image(BaseModel):
    image_url: _Url


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None
    images: list[_Image] | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None
    error: _Error | None = None

    @property
    def fault(self) -> Failure | None:
        return Failure.REFUSED if self.message.refusal else _FINISH_FAULTS.get(self.finish_reason or "")


class _Embedding(BaseModel):
    embedding: list[FiniteFloat]


class _Body(BaseModel):
    choices: list[_Choice] | None = None
    data: list[_Embedding] | None = None
    error: _Error | None = None
    usage: _Usage | None = None

    @property
    def choice(self) -> _Choice:
        return self.choices[0] if self.choices else _Choice(finish_reason="error")

    @property
    def billed(self) -> Usage | None:
        usage = self.usage
        return Usage(usage.prompt_tokens, usage.completion_tokens, usage.cost) if usage else None


class OpenAIClient:
    def __init__(self, base_url: str, api_key: str) -> None:
        timeout = openai.Timeout(None, connect=CONNECT_SECONDS)
        client = openai.AsyncOpenAI(base_url=base_url, api_key=api_key, max_retries=0, timeout=timeout)
        close_with(self, client.close)
        self._chat = client.chat.completions.with_streaming_response
        self._embeddings = client.embeddings.with_streaming_response

    async def ask(self, model: Model, question: Question) -> ProviderReply[str]:
        request = self._chat.create(
            model=model.id,
            messages=[
                {"role": "system", "content": question.system},
                {"role": "user", "content": question.user},
            ],
            response_format={
                "type": "json_schema",
                "json_schema": {"name": question.role, "strict": True, "schema": question.schema},
            },
            temperature=_temperature(question.temperature, model),
            reasoning_effort=model.effort or openai.omit,
            extra_body={model.length_parameter: question.max_tokens, **model.extra_body},
        )
        body = await _send(request, model)
        return ProviderReply(body.choice.message.content or "", body.billed, body.choice.fault)

    async def paint(
        self, model: Model, prompt: str, image_png: bytes, temperature: float, aspect_ratio: str | None
    ) -> ProviderReply[bytes]:
        image_url = f"data:image/png;base64,{base64.b64encode(image_png).decode()}"
        shape = {"image_config": {"aspect_ratio": aspect_ratio}} if aspect_ratio else {}
        request = self._chat.create(
            model=model.id,
            messages=[
                {
                    "role": "user",
                    "content": [
                        {"type": "text", "text": prompt},
                        {"type": "image_url", "image_url": {"url": image_url}},
                    ],
                }
            ],
            temperature=_temperature(temperature, model),
            extra_body={"modalities": ["image", "text"], **shape},
        )
        body = await _send(request, model)
        picture = _picture(body.choice.message)
        return ProviderReply(
            picture, body.billed, body.choice.fault or (None if picture else Failure.NO_IMAGE)
        )

    async def embed(self, model: Model, text: str) -> ProviderReply[list[float]]:
        body = await _send(
            self._embeddings.create(model=model.id, input=text, encoding_format="float"), model
        )
        vector = body.data[0].embedding if body.data else []
        return ProviderReply(vector, body.billed, None if any(vector) else Failure.OFF_SCHEMA)


async def _send(request: AbstractAsyncContextManager[openai.AsyncAPIResponse[Any]], model: Model) -> _Body:
    try:
        async with request as response:
            body = await receive(response.iter_bytes(), _Body, model)
    except openai.APIStatusError as error:
        raise _failure(error.status_code, _details(error.body), error.response.headers, model) from None
    except (openai.APIConnectionError, httpx2.HTTPError):
        raise ModelError(Failure.UNREACHABLE, model) from None
    # OpenRouter sends its 200 before the model has begun, so later failures arrive in the body.
    if failure := body.error or body.choice.error:
        status = int(code) if (code := str(failure.code)).isdecimal() else 502
        raise _failure(status, failure, response.headers, model)
    return body


def _details(body: object) -> _Error:
    try:
        return _Error.model_validate(body)
    except ValidationError:
        return _Error()


def _failure(status: int, error: _Error, headers: httpx2.Headers, model: Model) -> ModelError:
    return status_error(status, headers, model, _stated_fault(status, error, model))


def _stated_fault(status: int, error: _Error, model: Model) -> Failure | None:
    if (error.metadata or {}).get("error_type") in ("content_policy_violation", "refusal"):
        return Failure.REFUSED
    if error.availability and error.availability.code in _UNAVAILABLE:
        return _UNAVAILABLE[error.availability.code]
    if status == 403 and model.provider is Provider.OPENROUTER:
        # In doubt it is moderation, so that no learner's sentence can pause the model for everyone.
        return Failure.SPEND_LIMIT if _OVER_LIMIT.match(error.message) else Failure.REFUSED
    return None


def _temperature(wanted: float, model: Model) -> float | openai.Omit:
    return min(wanted, model.max_temperature) if model.takes_temperature else openai.omit


def _picture(message: _Message) -> bytes:
    """Only one that is in the reply itself: an address that a model names is never fetched."""
    url = message.images[-1].image_url.url if message.images else ""
    try:
        return base64.b64decode(url.partition(";base64,")[2]) if url.startswith("data:image/") else b""
    except ValueError:
        return b""
