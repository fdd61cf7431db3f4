"""Many tests read the same sentences and draw the same things. The networks and resvg do each once."""

from copy import deepcopy
from functools import lru_cache, wraps

from grammar_quest.ink import art
from grammar_quest.language.embedded.encoder import AdaptedEncoder, Encoder
from grammar_quest.language.embedded.entailment import EntailmentModel

COSTLY = [(AdaptedEncoder, "run", 8000), (Encoder, "fit", 8000), (Encoder, "states", 1000)]
COSTLY += [(EntailmentModel, "compare", 8000), (art, "_render", 1000)]
"""Pure functions, and how many answers of each to keep."""


def remember():
    for owner, name, most in COSTLY:
        setattr(owner, name, _remembering(getattr(owner, name), most))


def forget(monkeypatch):
    for owner, name, _ in COSTLY:
        monkeypatch.setattr(owner, name, getattr(owner, name).__wrapped__)


def _remembering(function, most):
    cached = lru_cache(most)(function)

    @wraps(function)
    def remembering(*arguments):
        return deepcopy(cached(*map(_hashable, arguments)))

    return remembering


def _hashable(argument):
    return (
        argument if isinstance(argument, str | bytes) or not hasattr(argument, "__iter__") else (*argument,)
    )
