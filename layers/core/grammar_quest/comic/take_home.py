"""The comic that a learner saves or prints: each panel so far, over its sentence."""

from base64 import b64encode
from io import BytesIO

from PIL import Image

from grammar_quest.comic.game import Game
from grammar_quest.comic.quests import Quest, in_language
from grammar_quest.comic.scene import as_told
from grammar_quest.comic.views import ComicView
from grammar_quest.common.blobs import Blobs
from grammar_quest.common.errors import ConflictError
from grammar_quest.ink.strip import strip

OPENMOJI_CREDIT = "Some drawings by OpenMoji (openmoji.org), CC BY-SA 4.0"


def take_home(quest: Quest, game: Game, blobs: Blobs) -> ComicView:
    told = [(canvas, turn) for canvas in game.canvases if (turn := game.counted_turn(canvas.panel))]
    if not told:
        raise ConflictError("no-accepted-turn", "Describe a panel before you ask for the comic.")
    panels = [(Image.open(BytesIO(blobs.get(canvas.picture))), turn.text) for canvas, turn in told]
    practise = ", ".join(kind.replace("_", " ") for kind in game.to_practise())
    footer = f"Practise next: {practise}" if practise else "Not one mistake!"
    if any(as_told(quest, game, turn.panel).uses_openmoji for _, turn in told):
        footer += f" {OPENMOJI_CREDIT}"
    jpeg = BytesIO()
    strip(quest.meta.title["en"], panels, footer).convert("RGB").save(jpeg, "JPEG", quality=85)
    image = f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"
    return ComicView(title=in_language(quest.meta.title, game.language), image=image)
