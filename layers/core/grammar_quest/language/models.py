"""What the embedded models offer. On AWS they live in a function of their own."""

from typing import Protocol

from grammar_quest.common.values import Value
from grammar_quest.language.analysis import Analysis, Passage
from grammar_quest.language.parse import Parse


class ParseRequest(Value):
    parse: str


class LanguageModels(Protocol):
    def analyze(self, passage: Passage) -> Analysis: ...

    def parse(self, text: str) -> tuple[Parse, ...]: ...
