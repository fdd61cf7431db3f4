"""Anthropic's Messages API. It takes no temperature, so a question's is not sent."""

import json
import logging
from typing import Any

import anthropic
import httpx2
from anthropic.types import OutputConfigParam
from pydantic import BaseModel, Field, NonNegativeInt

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
from grammar_quest.llm.models import Model

# At DEBUG the SDK logs whole requests, and so learners' sentences.
logging.getLogger("anthropic").setLevel(logging.WARNING)

_STOP_FAULTS = {
    "max_tokens": Failure.TRUNCATED,
    "model_context_window_exceeded": Failure.TRUNCATED,
    "refusal": Failure.REFUSED,
    "schema_enforcement_failed": Failure.OFF_SCHEMA,
}
_UNPAID = {
    "Your credit balance is too low": Failure.NO_CREDIT,
    "You have reached your specified": Failure.SPEND_LIMIT,
}
"""These come as a plain 400, and only the opening of the message tells them from a fault of ours."""


class _Block(BaseModel):
    type: str
    text: str = ""
    input: Any = None


class _Usage(BaseModel):
    input_tokens: NonNegativeInt = Field(lt=10**8)
    output_tokens: NonNegativeInt = Field(lt=10**8)


class _Message(BaseModel):
    content: list[_Block]
    stop_reason: str | None = None
    usage: _Usage | None = None

    @property
    def json_text(self) -> str:
        tool_inputs = (json.dumps(block.input) for block in self.content if block.type == "tool_use")
        return next(tool_inputs, "".join(block.text for block in self.content))


class AnthropicClient:
    def __init__(self, base_url: str, api_key: str) -> None:
        client = anthropic.AsyncAnthropic(
            base_url=base_url,
            api_key=api_key,
            max_retries=0,
            timeout=anthropic.Timeout(None, connect=CONNECT_SECONDS),
            open_telemetry=False,
        )
        close_with(self, client.close)
        self._messages = client.messages.with_streaming_response

    async def ask(self, model: Model, question: Question) -> ProviderReply[str]:
        request = self._messages.create(
            model=model.id,
            max_tokens=question.max_tokens,
            system=question.system,
            messages=[{"role": "user", "content": question.user}],
            **(_forced_tool(question) if model.forced_tool else _native_output(question, model)),
        )
        try:
            async with request as response:
                message = await receive(response.iter_bytes(), _Message, model)
        except anthropic.APIStatusError as error:
            raise status_error(error.status_code, error.response.headers, model, _unpaid(error)) from None
        except (anthropic.APIConnectionError, httpx2.HTTPError):
            raise ModelError(Failure.UNREACHABLE, model) from None
        usage = Usage(message.usage.input_tokens, message.usage.output_tokens) if message.usage else None
        return ProviderReply(message.json_text, usage, _STOP_FAULTS.get(message.stop_reason or ""))


def _unpaid(error: anthropic.APIStatusError) -> Failure | None:
    match error.body:
        case {"error": {"message": str(message)}}:
            return next((fault for opening, fault in _UNPAID.items() if message.startswith(opening)), None)
    return None


def _forced_tool(question: Question) -> dict[str, Any]:
    tool = {"name": question.role, "description": "Give your reply.", "input_schema": question.schema}
    return {"tools": [tool | {"strict": True}], "tool_choice": {"type": "tool", "name": question.role}}


def _native_output(question: Question, model: Model) -> dict[str, Any]:
    schema = {"title": question.role, **question.schema}
    config: OutputConfigParam = {"format": {"type": "json_schema", "schema": schema}}
    if model.effort:
        config["effort"] = model.effort
    return {"output_config": config}
