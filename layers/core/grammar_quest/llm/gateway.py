"""The one way to a hosted model. It holds the retry budget, the deadline and the budget."""

import json
import random
import time
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from grammar_quest.llm.allowance import current_allowance
from grammar_quest.llm.breaker import breaker
from grammar_quest.llm.budget import Budget, ModelRequest
from grammar_quest.llm.clients.exchange import Question
from grammar_quest.llm.clients.pool import ProviderClients
from grammar_quest.llm.failures import Failure, ModelError
from grammar_quest.llm.ledger import Ledger
from grammar_quest.llm.meter import metered
from grammar_quest.llm.models import Model
from grammar_quest.llm.schema import parse, strict_schema
from grammar_quest.llm.settings import TEXT_ROLES, ModelSettings

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)

ATTEMPTS = 3
FIRST_BACKOFF_SECONDS = 0.25
FRAMING_TOKENS = 700
"""The most that a provider wraps around a request, such as its preamble about tools."""
PICTURE_TOKENS = 2000


@dataclass(frozen=True)
class Answer(Generic[T]):
    value: T
    model: str
    cost_usd: float
    """Of every attempt that it took."""


class Gateway:
    def __init__(self, settings: ModelSettings, ledger: Ledger) -> None:
        self._settings = settings
        self._ledger = ledger
        self._budget = Budget(ledger, settings.daily_budget_usd)
        self._clients = ProviderClients(settings)

    def model(self, role: str) -> Model:
        model = self._settings.model_for(role)
        if model is None:
            raise ModelError(Failure.NO_MODEL, note=role)
        return model

    def warm_up(self) -> None:
        """Import the SDKs that the text roles need, so that the first player doesn't wait for that."""
        for role in filter(self._settings.is_hosted, TEXT_ROLES):
            with suppress(ModelError):  # A missing key is reported by the first call.
                self._clients.for_text(self.model(role))

    def ask(
        self,
        role: str,
        *,
        system: str,
        user: str,
        reply: type[Shape],
        temperature: float,
        max_tokens: int,
        attempts: int = ATTEMPTS,
    ) -> Answer[Shape]:
        """`max_tokens` is for the reply alone. A model that thinks first gets room for that as well."""
        model = self.model(role)
        client = self._clients.for_text(model)
        schema = strict_schema(reply)
        question = Question(role, system, user, schema, temperature, max_tokens + model.thinking_tokens)
        # Our own English runs at about four bytes a token. What a stranger types can be one.
        ours, theirs = (system + json.dumps(schema)).encode(), user.encode()
        worst_usd = model.cost_usd(FRAMING_TOKENS + len(ours) // 2 + len(theirs), question.max_tokens)
        request = ModelRequest(
            role,
            model,
            worst_usd,
            lambda: client.ask(model, question),
            lambda text: parse(text, reply, model),
        )
        # Work with nothing to fall back on, such as an evaluation, is better off trying.
        guard = breaker(self._ledger, model) if current_allowance().has_fallback else nullcontext()
        with guard, metered() as meter:
            return Answer(self._persist(request, attempts), model.id, meter.cost_usd)

    def paint(
        self,
        prompt: str,
        image_png: bytes,
        temperature: float,
        *,
        aspect_ratio: str | None = None,
        attempts: int = ATTEMPTS,
    ) -> bytes:
        """The picture as the model encoded it, at a size of the model's choosing."""
        model = self.model("painter")
        client = self._clients.for_media(model)
        # A model may paint a draft before the picture, and bills both.
        worst_usd = model.cost_usd(PICTURE_TOKENS + len(prompt.encode()), 0) + 2 * model.image_usd
        send = partial(client.paint, model, prompt, image_png, temperature, aspect_ratio)
        request = ModelRequest("painter", model, worst_usd, send, bytes)
        with breaker(self._ledger, model):
            return self._persist(request, attempts)

    def embed(self, text: str) -> list[float]:
        model = self.model("embedder")
        client = self._clients.for_media(model)
        worst_usd = model.cost_usd(FRAMING_TOKENS + len(text.encode()), 0)
        request = ModelRequest("embedder", model, worst_usd, partial(client.embed, model, text), list[float])
        with breaker(self._ledger, model):
            return self._persist(request, ATTEMPTS)

    def _persist(self, request: ModelRequest[Any, T], attempts: int) -> T:
        allowed = current_allowance()
        for retry in range(attempts - 1):
            try:
                return self._budget.run(request, allowed)
            except ModelError as error:
                wait = error.retry_after or FIRST_BACKOFF_SECONDS * 2**retry * random.uniform(0.5, 1)
                if not error.is_worth_retrying or wait >= allowed.seconds_left:
                    raise
                time.sleep(wait)
        return self._budget.run(request, allowed)
