"""An author's word that a model answer is right outranks the engines', for whoever writes that answer."""

from grammar_quest.comic.engines import Coverage, Objection
from grammar_quest.comic.quests import Panel
from grammar_quest.language.words import is_stop, words_of
from grammar_quest.players.rulings import Ruling


def rulings_of(panel: Panel) -> list[Ruling]:
    return [Ruling(text=answer, tense=panel.bound_tense) for answer in panel.vouched]


def vouched(coverage: Coverage, text: str, panel: Panel) -> Coverage:
    """What is unfit for class stays so."""
    if coverage.objection is Objection.UNFIT or _gist(text) not in map(_gist, panel.vouched):
        return coverage
    everyone = (*coverage.covered, *coverage.missing)
    ruled = {"answers": True, "untrue": (), "objection": None, "hint": None}
    return coverage.model_copy(update=ruled | {"covered": everyone, "missing": ()})


def _gist(text: str) -> list[str]:
    return [word.text.casefold() for word in words_of(text) if not is_stop(word.text)]
