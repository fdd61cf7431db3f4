"""One client for each provider, made when it is first needed: an SDK takes a second or two to import."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

from grammar_quest.llm.faults import Fault, ModelError
from grammar_quest.llm.models import Model, Provider
from grammar_quest.llm.settings import ModelSettings
from grammar_quest.llm.wires.exchange import Wire

if TYPE_CHECKING:
    from grammar_quest.llm.wires.openai import OpenAIWire

W = TypeVar("W", bound=Wire)


class Wires:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._open: dict[Provider, Wire] = {}
        self._opening = threading.Lock()

    def for_text(self, model: Model) -> Wire:
        if model.provider is not Provider.ANTHROPIC:
            return self.for_media(model)
        from grammar_quest.llm.wires.anthropic import AnthropicWire

        return self._wire(model, AnthropicWire)

    def for_media(self, model: Model) -> "OpenAIWire":
        if model.provider is Provider.ANTHROPIC:
            raise ModelError(Fault.BAD_REQUEST, model, "Anthropic neither paints nor embeds")
        from grammar_quest.llm.wires.openai import OpenAIWire

        return self._wire(model, OpenAIWire)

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
            raise ModelError(Fault.BAD_KEY, model)
        return key
