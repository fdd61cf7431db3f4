"""A verb in another tense, or for another subject."""

from grammar_quest.language.analysis import Tense
from grammar_quest.language.lexicon import lexicon

_HELPERS = (
    # The present with and without -s, then the past of each.
    ("is", "are", "was", "were"),
    ("isn't", "aren't", "wasn't", "weren't"),
    ("doesn't", "don't", "didn't", "didn't"),
    ("hasn't", "haven't", "hadn't", "hadn't"),
    ("can", "can", "could", "could"),
    ("cannot", "cannot", "could not", "could not"),
    ("can't", "can't", "couldn't", "couldn't"),
)


def conjugate(verb: str, tense: Tense, takes_s: bool, *, for_i: bool = False) -> str | None:
    verb = {"am": "is", "be": "is"}.get(verb, verb)
    forms = next((forms for forms in _HELPERS if verb in forms), None)
    if tense is Tense.FUTURE:
        if forms:
            return {"is": "will be", "isn't": "won't be", "doesn't": "won't"}.get(forms[0])
        return (base := lexicon().form(verb, "VB")) and f"will {base}"
    if forms is None:
        return lexicon().form(verb, "VBD" if tense is Tense.PAST else "VBZ" if takes_s else "VB")
    if for_i and forms[0] in ("is", "isn't"):
        return forms[2] if tense is Tense.PAST else forms[0].replace("is", "am").replace("n't", " not")
    return forms[(2 if tense is Tense.PAST else 0) + (not takes_s)]
