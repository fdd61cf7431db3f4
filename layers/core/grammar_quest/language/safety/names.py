"""Whether a nickname can be read aloud in class."""

import re

from grammar_quest.language.screening import is_listed, is_unfit
from grammar_quest.language.words import plain

_BETWEEN_WORDS = re.compile(r"[\W\d_]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def is_unfit_name(name: str) -> bool:
    """Digits and capitals part its words, as in `MrBitch99`. Real names that hold a rude word pass."""
    name = plain(name)
    readings = [" ".join(_BETWEEN_WORDS.split(name))]
    # Any number can be read as letters, so `p155` is no disguise, though `sh1t` is.
    if sum(map(str.isdigit, name)) <= sum(map(str.isalpha, name)):
        readings += [name, name.strip("0123456789")]
    return any(is_unfit(each) or is_listed(each, "never_a_name") for each in readings)
