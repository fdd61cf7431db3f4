"""An analyzer for tests of what comes after analysis. It finds what it was told to, and nothing else."""

import re

from grammar_quest.language.analysis import Analysis
from grammar_quest.language.mistakes import Mistake

SLIPS = {
    "Detective": ("article", "The detective", 0.4),
    "examine": ("agreement", "examines", 0.5),
    "walked": ("tense", "walks", 0.5, "earlier"),
    "will walk": ("tense", "walks", 0.5, "later"),
    "desks": ("number", "desk", 0.4, "more"),
    "dessk": ("spelling", "desk", 0.8),
    "teecup": ("spelling", "teacup", 0.8),
    "blorfs": ("word_choice", None, 0.5),
}
"""One with no correction is a hint."""
HINT = "Which verb says what he does?"


def mark(text, slips=SLIPS):
    found = sorted(
        (match.span(), slip) for word, slip in slips.items() for match in re.finditer(rf"\b{word}\b", text)
    )
    return tuple(_mistake(number, text, *span, *slip) for number, (span, slip) in enumerate(found, 1))


def analyze(passage):
    return Analysis(mistakes=mark(passage.text), engine="marker")


def _mistake(number, text, start, end, kind, correction, severity, direction=None):
    return Mistake(
        id=f"m{number}",
        type=kind,
        start=start,
        end=end,
        fragment=text[start:end],
        correction=text[start:end] if correction is None else correction,
        hint_only=correction is None,
        point="present_simple" if kind == "agreement" else None,
        severity=severity,
        explanation=HINT if correction is None else f"Write {correction}.",
        direction=direction,
    )
