"""The hosted models, with the prices and quirks that `models.toml` records."""

import tomllib
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, Literal

from grammar_quest.common.values import Value


class Provider(StrEnum):
    CEREBRAS = "cerebras"
    OPENROUTER = "openrouter"
    ANTHROPIC = "anthropic"
    OWN_SERVER = "own_server"


class Model(Value):
    id: str
    provider: Provider
    succeeds: tuple[str, ...] = ()
    """Retired ids, and other spellings, that now mean this model."""
    input_price: float
    output_price: float
    """In dollars for a million tokens."""
    image_usd: float = 0.15
    """About what one picture costs."""
    thinking_tokens: int = 0
    """Added to a request's limit, since thinking counts against it and would leave no answer."""
    effort: Literal["low", "medium", "high"] | None = None
    takes_temperature: bool = True
    max_temperature: float = 2
    length_parameter: str = "max_tokens"
    extra_body: dict[str, Any] = {}
    forced_tool: bool = False
    """Anthropic only: the reply comes as a forced tool call, not as native structured output."""

    @property
    def name(self) -> str:
        return f"{self.provider}:{self.id}"

    def cost_usd(self, input_tokens: int, output_tokens: int) -> float:
        return (input_tokens * self.input_price + output_tokens * self.output_price) / 1_000_000


class Catalog(Value):
    providers: dict[Provider, dict[str, Any]]
    models: dict[str, dict[str, Any]]
    presets: dict[str, dict[str, str]]
    on_request: dict[str, str]

    def find(self, name: str, usual_provider: Provider | None = None) -> Model | None:
        """The model that `id` or `provider:id` names. An unlisted id is the usual provider's."""
        prefix, _, model_id = name.partition(":")
        if prefix in self.providers:
            return self._model(Provider(prefix), model_id)
        for listed, facts in self.models.items():
            if name == listed or name in facts.get("succeeds", ()):
                return self._model(Provider(facts["provider"]), listed)
        return self._model(usual_provider, name) if usual_provider else None

    def _model(self, provider: Provider, model_id: str) -> Model:
        facts = self.models.get(model_id, {})
        own_facts = facts if facts.get("provider") == provider else {"provider": provider}
        return Model(id=model_id, **self.providers[provider] | own_facts)


@cache
def catalog() -> Catalog:
    return Catalog(**tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")))
