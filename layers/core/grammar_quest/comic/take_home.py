"""The comic that a learner saves or prints: each panel that they wrote, over its sentence."""

import json
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grammar_quest.comic.catalogue import Catalogue
from grammar_quest.comic.game import Canvas, Game, Turn
from grammar_quest.comic.quests import Quest, in_language
from grammar_quest.comic.scene import as_told
from grammar_quest.comic.stages import OWN_COMIC
from grammar_quest.comic.views import ComicView
from grammar_quest.common.blobs import COMICS, Blobs
from grammar_quest.common.errors import ConflictError
from grammar_quest.common.phrasebook import Phrasebook, closest
from grammar_quest.common.values import digest
from grammar_quest.ink.queue import DrawingQueue
from grammar_quest.ink.strip import can_letter, strip_jpeg
from grammar_quest.language.mistakes import MistakeType
from grammar_quest.players import visitors

OPENMOJI_CREDIT = "Some drawings by OpenMoji (openmoji.org), CC BY-SA 4.0"

_PHRASES = Phrasebook(Path(__file__).with_name("content") / "take-home")
_PAGE_PHRASES = Path(__file__).parents[1] / "web" / "static" / "locales"


@dataclass(frozen=True)
class TakeHome:
    catalogue: Catalogue
    blobs: Blobs
    queue: DrawingQueue
    admit: visitors.Admission

    def __call__(self, game: Game) -> ComicView:
        """It is drawn once for each state of the game, and kept until the next sweep of pictures."""
        quest = self.catalogue.edition(game.quest_version).quest
        told = [(canvas, turn) for canvas in game.canvases if (turn := game.counted_turn(canvas.panel))]
        if not told:
            raise ConflictError("no-accepted-turn", "Describe a panel before you ask for the comic.")
        state = digest(str(game.revision), *(canvas.picture + turn.id for canvas, turn in told))
        key = f"{COMICS}{game.id}-{state}.jpg"
        try:
            jpeg = self.blobs.get(key)
        except FileNotFoundError:
            self.admit(game, visitors.TAKE_HOME_COMIC)
            jpeg = self._drawn(quest, game, told)
            self.blobs.put(key, jpeg)
        image = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
        return ComicView(title=in_language(quest.meta.title, game.language), image=image)

    def _drawn(self, quest: Quest, game: Game, told: Sequence[tuple[Canvas, Turn]]) -> bytes:
        owes_credit = any(as_told(quest, game, turn.panel).uses_openmoji for _, turn in told)
        return self.queue.run_large(
            strip_jpeg,
            heading(quest, game.language),
            [(self.blobs.get(canvas.picture), turn.text) for canvas, turn in told],
            advice(game.to_practise(), game.language),
            OPENMOJI_CREDIT if owes_credit else "",
        )


def heading(quest: Quest, language: str) -> str:
    """In English if an author's title has letters that the fonts lack."""
    if quest.meta.id == OWN_COMIC:
        return _PHRASES.say(language, "own_title")
    title = in_language(quest.meta.title, language)
    return title if can_letter(title) else quest.meta.title["en"]


def advice(to_practise: Sequence[MistakeType], language: str) -> str:
    """It calls the types what the pages call them."""
    if not to_practise:
        return _PHRASES.say(language, "flawless")
    names = json.loads((_PAGE_PHRASES / f"{closest(language)}.json").read_bytes())
    types = _PHRASES.say(language, "comma").join(names[f"type.{kind}"] for kind in to_practise)
    return _PHRASES.say(language, "practise", types=types)
