"""What the embedded models offer. On AWS they live in a function of their own."""

from collections.abc import Sequence
from typing import Protocol

from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Analysis, Passage
from grammar_quest.language.parse import Parse
from grammar_quest.language.safety import Concern


class ParseRequest(Value):
    parse: str


class ScreeningRequest(Value):
    screen: str
    cast: tuple[str, ...] = ()


class InferenceRequest(Value):
    premise: str
    hypotheses: tuple[str, ...]


class Inference(Value):
    """The probabilities that a hypothesis follows from a premise, and that it goes against it."""

    entails: float
    contradicts: float


class LanguageModels(Protocol):
    def screen(self, text: str, cast: Sequence[str]) -> Concern | None: ...

    def analyze(self, passage: Passage) -> Analysis: ...

    def parse(self, text: str) -> tuple[Parse, ...]: ...

    def infer(self, premise: str, hypotheses: Sequence[str]) -> tuple[Inference, ...]: ...
