"""The empty stage, and the comic of twelve of them that a learner makes for themselves."""

from pathlib import Path

from grammar_quest.art.library import library
from grammar_quest.comic.actors import entity_for
from grammar_quest.comic.edits import Add
from grammar_quest.comic.quests import Meta, Panel, Quest, QuestPackage, Translated
from grammar_quest.common.phrasebook import LANGUAGES, Phrasebook
from grammar_quest.ink.stage import HEIGHT
from grammar_quest.language.analysis import Tense
from grammar_quest.language.levels import Level

OWN_COMIC = "own.comic"
"""Its id as a quest. No author's can have a dot."""
OWN_PANELS = 12
BLANK = "blank"
FLOOR = round(0.93 * HEIGHT)

_PHRASES = Phrasebook(Path(__file__).with_name("content") / "own-comic")


def empty_stage(prompt: str = "first") -> Panel:
    return Panel(
        context="An empty stage, for whatever the learner writes.",
        prompt=_translated(prompt),
        tense=Tense.PRESENT,
        answers=(),
        floor=FLOOR,
        entities=(entity_for(Add(entity_id="stage", item=BLANK, noun="stage"), library()[BLANK]),),
    )


def own_comic() -> QuestPackage:
    meta = Meta(id=OWN_COMIC, title=_translated("title"), summary=_translated("summary"), level=Level.A2)
    panels = (empty_stage(), *[empty_stage("next")] * (OWN_PANELS - 1))
    return QuestPackage(Quest(meta=meta, panels=panels, ending=_translated("ending")), art={})


def _translated(key: str) -> Translated:
    return {language: _PHRASES.say(language, key) for language in LANGUAGES}
