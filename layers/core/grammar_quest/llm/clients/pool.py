"""One client for each provider, made when it is first needed: an SDK takes a second or two to import."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

from grammar_quest.llm.clients.exchange import Client
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.models import Model, Provider
from grammar_quest.llm.settings import ModelSettings

if TYPE_CHECKING:
    from grammar_quest.llm.clients.openai import OpenAIClient

W = TypeVar("W", bound=Client)


class ProviderClients:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._open: dict[Provider, Client] = {}
        self._opening = threading.Lock()

    def for_text(self, model: Model) -> Client:
        if model.provider is not Provider.ANTHROPIC:
            return self.for_media(model)
        from grammar_quest.llm.clients.anthropic import AnthropicClient

        return self._wire(model, AnthropicClient)

    def for_media(self, model: Model) -> "OpenAIClient":
        if model.provider is Provider.ANTHROPIC:
            raise ModelError(Failure.BAD_REQUEST, model, "Anthropic neither paints nor embeds")
        from grammar_quest.llm.clients.openai import OpenAIClient

        return self._wire(model, OpenAIClient)

    def _wire(self, model: Model, connect: Callable[[str, str], W]) -> W:
        with self._opening:
            if model.provider not in self._open:
                self._open[model.provider] = connect(
                    self._settings.base_url(model.provider), self._key(model)
                )
            return cast(W, self._open[model.provider])

    def _key(self, model: Model) -> str:
        secret = self._settings.api_key(model.provider)
        key = secret.get_secret_value() if secret else ""
        # An HTTP library would quote a key that can't be a header in its own error.
        if not (key and key.isascii() and key.isprintable()):
            raise ModelError(Failure.BAD_KEY, model)
        return key
