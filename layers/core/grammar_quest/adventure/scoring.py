"""What things cost, in hit points. An operator sets these as `ADVENTURE__MINOR=2` and so on."""

from pydantic import NonNegativeInt, PositiveInt

from grammar_quest.common.values import Value
from grammar_quest.language.mistakes import MistakeType


class Scoring(Value):
    starting_hp: PositiveInt = 20
    major_types: frozenset[MistakeType] = frozenset({MistakeType.FRAGMENT, MistakeType.RUN_ON})
    major: NonNegativeInt = 2
    minor: NonNegativeInt = 1
    grammar_cap: NonNegativeInt = 5
    out_of_character: NonNegativeInt = 2
    meta_gaming: NonNegativeInt = 1
