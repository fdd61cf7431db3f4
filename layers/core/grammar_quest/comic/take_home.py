"""The comic that a learner saves or prints: each panel that they wrote, over its sentence."""

import json
from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image

from grammar_quest.comic.game import Game
from grammar_quest.comic.quests import Quest, in_language
from grammar_quest.comic.scene import as_told
from grammar_quest.comic.stages import OWN_COMIC
from grammar_quest.comic.views import ComicView
from grammar_quest.common.blobs import Blobs
from grammar_quest.common.errors import ConflictError
from grammar_quest.common.phrasebook import Phrasebook, closest
from grammar_quest.ink.strip import can_letter, strip
from grammar_quest.language.mistakes import MistakeType

OPENMOJI_CREDIT = "Some drawings by OpenMoji (openmoji.org), CC BY-SA 4.0"

_PHRASES = Phrasebook(Path(__file__).with_name("content") / "take-home")
_PAGE_PHRASES = Path(__file__).parents[1] / "web" / "static" / "locales"


def take_home(quest: Quest, game: Game, blobs: Blobs) -> ComicView:
    told = [(canvas, turn) for canvas in game.canvases if (turn := game.counted_turn(canvas.panel))]
    if not told:
        raise ConflictError("no-accepted-turn", "Describe a panel before you ask for the comic.")
    page = strip(
        heading(quest, game.language),
        [(Image.open(BytesIO(blobs.get(canvas.picture))), turn.text) for canvas, turn in told],
        advice(game.to_practise(), game.language),
        OPENMOJI_CREDIT if any(as_told(quest, game, turn.panel).uses_openmoji for _, turn in told) else "",
    )
    jpeg = BytesIO()
    page.save(jpeg, "JPEG", quality=85)
    image = f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"
    return ComicView(title=in_language(quest.meta.title, game.language), image=image)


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
