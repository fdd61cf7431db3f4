"""The embedded models, in this process."""

from grammar_quest.language.embedded.analyzer import analyze
from grammar_quest.language.embedded.parser import parse


class LocalModels:
    analyze = staticmethod(analyze)
    parse = staticmethod(parse)
