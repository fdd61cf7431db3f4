"""The embedded models, in this process."""

from collections.abc import Sequence

from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.embedded.concerns import chances
from grammar_quest.language.embedded.entailment import entailment
from grammar_quest.language.embedded.parser import parse
from grammar_quest.language.models import Inference
from grammar_quest.language.safety.screen import Screener


class LocalModels:
    screen = staticmethod(Screener(parse, chances))
    analyze = staticmethod(analyze)
    parse = staticmethod(parse)

    def infer(self, premise: str, hypotheses: Sequence[str]) -> tuple[Inference, ...]:
        found = (entailment(premise, hypothesis) for hypothesis in hypotheses)
        return tuple(Inference(entails=each.entails, contradicts=each.contradicts) for each in found)
